"""The torch models. Nothing here imports spaCy."""
