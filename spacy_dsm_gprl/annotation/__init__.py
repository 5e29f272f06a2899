"""Batch annotation: a source yields records, an annotator adds spans, and a sink writes them."""
