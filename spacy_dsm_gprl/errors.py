"""What the package raises and warns. A message gives the place, the value and the remedy."""


class InputError(ValueError):
    """Something that the user supplied cannot be used. Commands print it without a traceback."""


class DataWarning(UserWarning):
    """The work goes on, but part of the data or guideline does not do what its author expects."""
