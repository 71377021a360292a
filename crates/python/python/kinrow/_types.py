"""The types that many modules use."""

from dataclasses import fields
from datetime import timedelta
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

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


Result = TypeVar("Result")


def from_json(kind: type[Result], json: dict[str, Any], **parts: object) -> Result:
    """The dataclass `kind`, with each field from `parts` or else from a command's `json`."""
    known = json | parts
    return kind(*[known[each.name] for each in fields(kind)])  # type: ignore[arg-type]
