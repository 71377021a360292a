"""Opponents."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from kinrow._choices import Choice, choice_of
from kinrow._errors import BotError
from kinrow._native import Position, Thinker, usual_seed
from kinrow._recipes import Source, recipe_of
from kinrow._types import Limits, Memory, Time


class Bot:
    """An opponent for any game.

    `bot` is a name as the command takes it ("level:7", "perfect", "alphabeta:depth=4",
    "rules:FILE.toml", "cmd:PROGRAM", "py:FILE"), a `Chain`, or a function from a position to a
    move. A function with a second parameter gets a `random.Random` there, made from the seed.

    `time` and `nodes` limit each move; "best" and "perfect" take a second if neither is given.
    `name` stands for the bot in a match. A pickled or copied bot starts again from its seed.
    """

    def __init__(
        self,
        bot: Source = "best",
        *,
        seed: int | None = None,
        time: Time | None = None,
        nodes: int | None = None,
        threads: int | None = None,
        memory: Memory | None = None,
        name: str | None = None,
    ) -> None:
        self._given_name = name
        self._recipe = recipe_of(bot, name, Limits(time, nodes, threads, memory))
        self._seed = usual_seed(None) if seed is None else seed
        self._thinker: Thinker | None = Thinker(self._recipe, self._seed)
        self._turn = threading.RLock()
        self._is_moving = False

    @property
    def name(self) -> str:
        """What it is called in a match."""
        return self._recipe.name

    @property
    def seed(self) -> int:
        """The seed that was given, or the one that it picked."""
        return self._seed

    def move(
        self, position: Position, *, time: Time | None = None, nodes: int | None = None
    ) -> Choice:
        """A legal move and its reason. `time` and `nodes` replace the bot's own for this move.

        Raises IllegalMoveError if the game is over, and BotError if the bot gives no legal move.
        An exception in a function of yours comes through as it is.
        """
        with self._turn:
            if self._thinker is None:
                raise BotError(f"the bot {self.name} is closed")
            if self._is_moving:
                raise BotError(f"the bot {self.name} asks itself for its move")
            self._is_moving = True
            try:
                return choice_of(self._thinker.choose(position, (time, nodes, None, None)))
            finally:
                self._is_moving = False

    def close(self) -> None:
        """Frees its tables and ends its process now, and not when the bot is collected."""
        with self._turn:
            self._thinker = None

    def __enter__(self) -> "Bot":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        given = [f"{key}={value!r}" for key, value in self._keywords().items()]
        return f"Bot({', '.join([repr(self._recipe.source), *given])})"

    def __reduce__(self) -> tuple[Callable[..., "Bot"], tuple[object]]:
        return partial(Bot, **self._keywords()), (self._recipe.source,)

    def _keywords(self) -> dict[str, Any]:
        keywords = {"seed": self._seed, **self._recipe.limits._asdict(), "name": self._given_name}
        return {key: value for key, value in keywords.items() if value is not None}
