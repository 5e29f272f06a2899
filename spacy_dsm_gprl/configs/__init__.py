"""A training config for each component, profile and phase."""
