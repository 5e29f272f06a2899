"""Thinc architectures and shims."""
