"""Words to pieces, windows and batches, and back. Nothing here imports spaCy."""
