"""The errors that reach a user as a sentence instead of a traceback."""


class TridriveError(Exception):
    """A run could not go on. The message names the cause."""

    exit_status = 1


class InputError(TridriveError):
    """A file, flag or setting is wrong. The message names it and, where there is one, the remedy."""

    exit_status = 2
