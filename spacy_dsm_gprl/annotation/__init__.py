"""Batch annotation of texts."""
