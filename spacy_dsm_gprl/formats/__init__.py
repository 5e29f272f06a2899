"""Annotation files to records, and records to Docs."""
