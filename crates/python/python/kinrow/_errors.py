"""The exceptions. The native module raises them too."""

import os.path


class Error(Exception):
    """The base of Kinrow's own exceptions."""


class InputError(Error, ValueError):
    """A game, position, bot or setting cannot be used. The message says why, and where."""


class IllegalMoveError(InputError):
    """The move can be read, but the rules do not allow it; or the game is over."""


class RecordError(InputError):
    """A game file cannot be read, or a game does not fit the format asked for."""


class BotError(Error, RuntimeError):
    """A bot gave no legal move."""


def in_one_line(error: BaseException) -> str:
    """The reason for a forfeit: the exception, and where it was raised."""
    words, frame = f"{type(error).__name__}: {error}".removesuffix(": "), error.__traceback__
    if frame is None:
        return words
    while frame.tb_next is not None:
        frame = frame.tb_next
    file = os.path.split(frame.tb_frame.f_code.co_filename)[1]
    return f"{words} ({file}, line {frame.tb_lineno})"
