"""The one error that users are meant to see."""


class DataError(ValueError):
    """The data or a setting cannot be used. The message says what to change."""
