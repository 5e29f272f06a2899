"""Corpora, configs, phases and checkpoints."""
