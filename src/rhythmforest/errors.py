"""The one error that users are meant to see."""


class InputError(ValueError):
    """Bad input. The message says where, what, and what to do; it is shown without a traceback."""
