"""What a bot answers."""

from dataclasses import dataclass, field
from typing import Any

from kinrow._types import Proven, Side


@dataclass(frozen=True, slots=True)
class Candidate:
    """One of the best moves, as `best:lines=N` gives them."""

    pv: list[str] = field(hash=False)
    """The move, and the play that is expected to follow."""
    proven: Proven | None
    """The result for the mover after it, where that is proven."""
    outlook: int
    """The score that the mover expects, in percent."""


@dataclass(frozen=True, slots=True)
class Choice:
    """A bot's move, and why."""

    move: str
    reason: str
    """An English sentence."""
    rule: str | None
    """The rule that applied, if a chain moved."""
    value: int | Side | None
    """From minimax and alphabeta: first's window score, or the side that can force a win."""
    proven: Proven | None
    """The result for the mover with best play, where the bot proved it."""
    pv: list[str] = field(hash=False)
    """The play that the bot expects, starting with its move."""
    nodes: int
    """The positions that it visited."""
    lines: list[Candidate] = field(hash=False, repr=False)
    """The best moves, this one first, where the gomoku engine chose."""


def choice_of(json: dict[str, Any]) -> Choice:
    return Choice(
        json["move"],
        json["reason"],
        json["rule"],
        json["value"],
        json["proven"],
        json["pv"],
        json["nodes"],
        [Candidate(line["pv"], line["proven"], line["outlook"]) for line in json["lines"]],
    )
