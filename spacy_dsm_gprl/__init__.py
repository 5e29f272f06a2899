"""Guideline-driven and nested named entity recognition for spaCy."""
