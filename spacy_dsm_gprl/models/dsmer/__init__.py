"""Boundary detection and semantic matching."""
