"""Any bot as an agent for Kaggle's ConnectX. This module needs no other package.

env = kaggle_environments.make("connectx")
env.run([kinrow.kaggle.agent("level:10"), "negamax"])
"""

from collections.abc import Callable, Mapping
from typing import Any

from kinrow import Bot, Position
from kinrow._recipes import Source

__all__ = ["agent", "position_of"]

_SHARE_OF_THE_TIME = 0.5
"""Of `actTimeout`. The rest is for a slow or busy machine."""


def agent(
    bot: Source | Bot = "best",
) -> Callable[[Mapping[str, Any], Mapping[str, Any]], int]:
    """A function from an observation and a configuration to a column, counted from 0.

    A bot with no `time` of its own is held to half of the configuration's `actTimeout`.
    """
    player = bot if isinstance(bot, Bot) else Bot(bot)
    has_own_time = player._recipe.limits.time is not None

    def act(observation: Mapping[str, Any], configuration: Mapping[str, Any]) -> int:
        allowed = None if has_own_time else configuration.get("actTimeout")
        time = None if allowed is None else allowed * _SHARE_OF_THE_TIME
        return int(player.move(position_of(observation, configuration), time=time).move) - 1

    return act


def position_of(observation: Mapping[str, Any], configuration: Mapping[str, Any]) -> Position:
    """The position that an agent is shown. Its moves are not known."""
    columns, rows, k = (configuration[key] for key in ("columns", "rows", "inarow"))
    return Position.from_board(f"connect4:{columns}x{rows}:{k}", observation["board"])
