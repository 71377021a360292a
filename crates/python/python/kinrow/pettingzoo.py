"""Every game as a PettingZoo environment, laid out as PettingZoo's own Connect Four is.

    env = kinrow.pettingzoo.env("gomoku:9x9")

`player_0` begins. An action is a column with gravity, and otherwise row * width + column, from 0
at the top left. A win gives 1, a loss -1 and a draw 0.
"""

import operator
from typing import Any, Literal, TypeAlias

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"{error}; kinrow.pettingzoo needs `pip install pettingzoo`", name=error.name
    ) from None

from kinrow import InputError, Position

__all__ = ["Environment", "env"]

Observation: TypeAlias = dict[str, NDArray[np.int8]]
RenderMode: TypeAlias = Literal["ansi", "human"]

_AGENTS = {"first": "player_0", "second": "player_1"}


def env(
    game: str = "connect4", *, render_mode: RenderMode | None = None
) -> AECEnv[str, Observation, int | None]:
    """The environment in PettingZoo's usual wrappers: an illegal move ends the game, with -1."""
    wrapped = wrappers.TerminateIllegalWrapper(Environment(game, render_mode), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(wrapped))


class Environment(AECEnv[str, Observation, int | None]):
    """The bare environment, in which an illegal move raises IllegalMoveError.

    An observation has `observation`, of height x width x 2, with the agent's own stones and then
    the other's; and `action_mask`, which is all 0 out of turn.
    """

    position: Position
    """The game so far, which any bot takes."""

    def __init__(self, game: str = "connect4", render_mode: RenderMode | None = None) -> None:
        self.position = Position(game)
        self.metadata = {
            "name": f"kinrow_{self.position.game}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        if render_mode is not None and render_mode not in self.metadata["render_modes"]:
            raise InputError(f'render_mode is "ansi", "human" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS.values())
        self._action_count = len(self.position.all_moves)
        self.action_spaces = {agent: self._actions() for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observations() for agent in self.possible_agents}
        self.reset()

    def _actions(self) -> spaces.Space[Any]:
        return spaces.Discrete(self._action_count)

    def _observations(self) -> spaces.Space[Any]:
        planes = spaces.Box(0, 1, (self.position.height, self.position.width, 2), np.int8)
        mask = spaces.Box(0, 1, (self._action_count,), np.int8)
        return spaces.Dict({"observation": planes, "action_mask": mask})

    def action_space(self, agent: str) -> spaces.Space[int | None]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts again, from `options["position"]` if that is given. There is no chance to seed."""
        game, start = self.position.game, (options or {}).get("position", "")
        start = start if isinstance(start, Position) else Position(game, start)
        if start.game != game or start.outcome is not None:
            raise InputError(f"{start!r} is no game of {game} in play")
        self.position = start
        self.agents = self.possible_agents.copy()
        self.agent_selection = _AGENTS[start.to_move]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        own = self.possible_agents.index(agent) + 1
        planes = self.position.to_numpy()[:, :, None] == (own, 3 - own)
        mask = np.zeros(self._action_count, np.int8)
        if agent == _AGENTS[self.position.to_move]:
            mask[self.position.actions] = 1
        return {"observation": planes.view(np.int8), "action_mask": mask}

    def step(self, action: int | None) -> None:
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        if action is None:
            raise InputError(f"{mover} is still playing, so its action cannot be None")
        self.position = self.position.after_action(operator.index(action))
        self.agent_selection = _AGENTS[self.position.to_move]
        if self.position.outcome is not None:
            self.terminations = dict.fromkeys(self.agents, True)
            if self.position.outcome != "draw":
                self.rewards = {agent: 1 if agent == mover else -1 for agent in self.agents}
                self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Prints the board in the mode "human", and otherwise gives it as text."""
        if self.render_mode != "human":
            return str(self.position)
        print(self.position, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""
