"""Both networks as their papers give them. docs/paper.md lists the repairs."""
