import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from kinrow import Bot, IllegalMoveError
from kinrow.pettingzoo import Environment, env

GAMES = ["tictactoe", "connect4", "gomoku", "standard", "renju", "caro", "caro6", "connect4:9x4:3"]


# The board is empty at the start, and there is no move out of turn, as in PettingZoo's own games.
@pytest.mark.filterwarnings("ignore:(Observation|Action mask) numpy array is all zeros")
@pytest.mark.parametrize("game", GAMES)
def test_every_game_passes_pettingzoos_own_tests(game: str) -> None:
    api_test(env(game), num_cycles=1000)
    seed_test(lambda: env(game), num_cycles=50)


def test_an_agent_sees_its_own_stones_first_and_moves_only_in_turn() -> None:
    game = Environment("tictactoe:4x3")
    game.step(1)
    game.step(6)
    first, second = game.observe("player_0"), game.observe("player_1")
    assert np.argwhere(first["observation"]).tolist() == [[0, 1, 0], [1, 2, 1]]
    assert np.argwhere(second["observation"]).tolist() == [[0, 1, 1], [1, 2, 0]]
    assert first["action_mask"].tolist() == [1, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1]
    assert not second["action_mask"].any()
    for twin in copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
        assert twin.render() == game.render() == str(game.position)
    with pytest.raises(IllegalMoveError):
        game.step(6)


@pytest.mark.parametrize(
    ("start", "rewards"), [("", [0, 0]), ("b2 a2", [1, -1]), ("a1 b2 c3 b3 a3", [-1, 1])]
)
def test_perfect_play_earns_the_positions_value(start: str, rewards: list[int]) -> None:
    game, bot, earned = Environment("tictactoe"), Bot("perfect"), {}
    game.reset(options={"position": start})
    for agent in game.agent_iter():
        _, earned[agent], is_over, _, _ = game.last()
        game.step(None if is_over else game.position.all_moves.index(bot.move(game.position).move))
    assert [earned["player_0"], earned["player_1"]] == rewards


def test_a_forbidden_point_is_masked_and_playing_it_ends_the_game() -> None:
    game = env("renju")
    game.reset(options={"position": "h8 a1 h9 a3 i10 a5 j10 a7"})
    h10, observation = 5 * 15 + 7, game.observe("player_0")
    assert observation is not None
    assert (observation["action_mask"][h10], observation["action_mask"].sum()) == (0, 225 - 9)
    game.step(h10)
    assert game.rewards == {"player_0": -1, "player_1": 0}
