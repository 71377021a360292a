"""What bots are made from: a name, a function, or a chain of rules."""

import inspect
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from kinrow._choices import Choice
from kinrow._errors import InputError
from kinrow._interpreter import name_this_interpreter
from kinrow._native import Position
from kinrow._types import Limits

_Move: TypeAlias = str | Choice
_Moves: TypeAlias = _Move | Iterable[str] | None
BotFunction: TypeAlias = Callable[[Position], _Move] | Callable[[Position, random.Random], _Move]
Rule: TypeAlias = str | Callable[[Position], _Moves] | Callable[[Position, random.Random], _Moves]


@dataclass(frozen=True, init=False, repr=False)
class Chain:
    """Rules in order, for `Bot` or `arena`. The first that applies decides the move.

    A rule is a built-in name ("win"), a pattern ("_O*OO_") or a function. The function gets the
    position and returns a move, several, or None. Illegal ones are dropped, and the seed picks
    among the rest. The last rule must be "random", "near-last" or "lookahead".
    """

    rules: tuple[Rule, ...]

    def __init__(self, *rules: Rule) -> None:
        for rule in rules:
            if not isinstance(rule, str) and not callable(rule):
                raise TypeError(f"a rule is text or a function, not {type(rule).__name__}")
        object.__setattr__(self, "rules", rules)

    def __repr__(self) -> str:
        return f"Chain({', '.join(map(repr, self.rules))})"


Source: TypeAlias = str | Chain | BotFunction


@dataclass(frozen=True)
class Recipe:
    """How to make a bot anew. It travels to other processes, and the native module reads it."""

    source: Source
    name: str
    limits: Limits

    @property
    def spec(self) -> str | None:
        """What the command calls it; None if it runs Python."""
        if isinstance(self.source, str):
            if self.source.strip().lower().startswith("py"):
                name_this_interpreter()
            return self.source
        if isinstance(self.source, Chain) and all(isinstance(r, str) for r in self.source.rules):
            return _name_of(self.source)
        return None

    def seeded(self, seed: int) -> object:
        """Its function of a position alone, or the links of its chain."""
        if not isinstance(self.source, Chain):
            return _with_dice(self.source, seed)
        return [
            rule if isinstance(rule, str) else (_name_of(rule), _with_dice(rule, seed + place))
            for place, rule in enumerate(self.source.rules)
        ]


def recipe_of(source: Source, name: str | None, limits: Limits) -> Recipe:
    if not isinstance(source, str | Chain) and not callable(source):
        raise TypeError(f"a bot is a name, a function or a Chain, not {type(source).__name__}")
    if name is not None and name.partition(":")[0].strip().lower() in ("cmd", "py"):
        raise InputError(f"the name {name!r} would be taken for a program to run")
    return Recipe(source, name or _name_of(source), limits)


def _name_of(source: object) -> str:
    if isinstance(source, str):
        return source
    if isinstance(source, Chain):
        return "rules:" + ",".join(map(_name_of, source.rules))
    if isinstance(source, partial):
        return _name_of(source.func)
    return str(getattr(source, "__name__", type(source).__name__))


def _with_dice(function: Any, seed: int) -> Any:
    """A function that cannot do without a second argument gets a seeded `random.Random` there."""
    if _takes(function, 1) or not _takes(function, 2):
        return function
    dice = random.Random(seed)
    return lambda position: function(position, dice)


def _takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True
