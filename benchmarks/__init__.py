"""Accuracy and speed beside spaCy's own components. docs/results.md has the method."""
