"""Names for the types that many modules use."""

from datetime import timedelta
from typing import Literal, NamedTuple, TypeAlias

Side: TypeAlias = Literal["first", "second"]
Outcome: TypeAlias = Literal["first", "second", "draw"]
Proven: TypeAlias = Literal["win", "draw", "loss"]
Time: TypeAlias = float | timedelta | str
"""Seconds, or text such as "100ms"."""
Memory: TypeAlias = int | str
"""Bytes, or text such as "64MB"."""


class Limits(NamedTuple):
    """What a search may spend, as it was given. The native module reads and checks it."""

    time: Time | None = None
    nodes: int | None = None
    threads: int | None = None
    memory: Memory | None = None
