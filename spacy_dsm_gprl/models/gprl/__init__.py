"""Triplet generation with a Gaussian prior."""
