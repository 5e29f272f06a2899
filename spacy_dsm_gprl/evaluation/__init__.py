"""Error analysis and its report."""
