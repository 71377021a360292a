import gc
import pickle
import shlex
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from datetime import timedelta
from pathlib import Path
from typing import Any

import pytest
from helpers import SCRIPTS, by_lot, command, leftmost

from kinrow import Bot, BotError, Chain, IllegalMoveError, InputError, Position

START = Position("connect4")
ENGINE = "cmd:" + shlex.quote(str(SCRIPTS / "pbrain-kinrow"))


def first_moves(bot: Bot) -> list[str]:
    return [bot.move(START).move for _ in range(30)]


@pytest.mark.parametrize(
    ("game", "text", "name"),
    [
        ("connect4", "4453", "random"),
        ("connect4", "4453", "level:7"),
        ("connect4", "3344", "alphabeta:depth=4"),
        ("connect4", "4455", "perfect"),
        ("gomoku", "h8i9h9", "rules:sharp"),
        ("gomoku", "h8i9h9", "best:lines=3"),
    ],
)
def test_a_bot_answers_as_the_command_does(game: str, text: str, name: str) -> None:
    choice = Bot(name, seed=5, nodes=20_000).move(Position(game, text))
    assert asdict(choice) == command("move", game, text, "--bot", name, "--seed=5", "--nodes=20000")
    assert {choice} == {pickle.loads(pickle.dumps(choice))}


def test_minimax_visits_the_textbook_number_of_positions() -> None:
    assert Bot("minimax").move(Position("tictactoe")).nodes == 549_946


def test_a_move_can_have_its_own_limit_and_time_has_three_forms() -> None:
    bot, position = Bot("best", nodes=50_000), Position("gomoku", "h8i9")
    assert bot.move(position, nodes=500).nodes <= 500 < bot.move(position).nodes <= 50_000
    for time in 0.01, "10ms", timedelta(milliseconds=10):
        assert "within its budget" in Bot("minimax:depth=30", time=time).move(START).reason


def test_the_seed_decides_and_a_pickled_bot_starts_again_from_it() -> None:
    for bot in Bot("random"), Bot(by_lot, name="mine"), Bot(Chain("win", by_lot, "random")):
        again = pickle.loads(pickle.dumps(bot))
        assert (first_moves(again), repr(again)) == (first_moves(bot), repr(bot))
    assert first_moves(Bot(by_lot, seed=1)) != first_moves(Bot(by_lot, seed=2))


def test_a_function_is_a_bot_and_may_pass_on_another_bots_choice() -> None:
    choice = Bot(leftmost).move(START)
    assert (choice.move, choice.reason) == ("1", "1 is the move of leftmost.")
    assert Bot(Bot("perfect").move).move(START).move == "4"


def test_a_function_is_a_rule_in_its_place_in_the_chain() -> None:
    def edges(position: Position) -> list[str] | None:
        return ["1", "7"] if position.moves else None

    bot = Bot(Chain("win", edges, "random"), seed=1)
    assert bot.move(START).rule == "random"
    assert bot.move(Position("connect4", "445566")).rule == "win"
    assert {bot.move(Position("connect4", "4")).move for _ in range(30)} == {"1", "7"}
    choices = {bot.move(Position("connect4", "111111")) for _ in range(30)}
    assert {(choice.move, choice.rule) for choice in choices} == {("7", "edges")}
    with pytest.raises(InputError, match='the last rule, "edges", may not apply'):
        Bot(Chain("win", edges))


def test_what_goes_wrong_in_a_function_comes_through() -> None:
    def broken(position: Position) -> str:
        return position.legal[99]

    for bot in Bot(broken), Bot(Chain(broken, "random")):
        with pytest.raises(IndexError) as caught:
            bot.move(START)
        assert caught.traceback[-1].name == "broken"
    with pytest.raises(BotError, match="<lambda> played 1, but the column is full"):
        Bot(lambda _: "1").move(Position("connect4", "111111"))
    silent: Any = lambda _: None  # noqa: E731
    with pytest.raises(TypeError, match="a move is text"):
        Bot(silent).move(START)


def test_chain_files_and_engines_are_bots(tmp_path: Path) -> None:
    file = tmp_path / "mine.toml"
    file.write_text('rules = [{ name = "cap", pattern = "OO*" }, "random"]', encoding="utf-16")
    assert Bot(f"rules:{file}").move(Position("tictactoe", "a1 c3 a2")).rule == "cap"
    with Bot(ENGINE, time=0.05) as engine:
        assert engine.move(Position("gomoku", "a1 h8 a2 h9 a3 h10 a4 o1")).move == "a5"
    with pytest.raises(BotError, match="closed"):
        engine.move(START)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"bot": "levle:3"}, InputError, 'unknown bot "levle:3"'),
        ({"bot": "cmd:./no-such-engine"}, InputError, "cannot start the engine"),
        ({"bot": 3}, TypeError, "a bot is a name"),
        ({"bot": leftmost, "name": "cmd:ls"}, InputError, "a program to run"),
        ({"seed": -1}, InputError, "seed must be 0 or more"),
        ({"time": float("nan")}, InputError, "time must be finite"),
        ({"time": "100"}, InputError, "with its unit"),
        ({"time": [1]}, TypeError, "time is seconds"),
        ({"nodes": 1.5}, TypeError, "nodes is a whole number"),
        ({"threads": 0}, InputError, "threads must be from 1 to 1024"),
        ({"memory": 64}, InputError, "memory in bytes"),
    ],
)
def test_bad_settings_are_refused(arguments: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        Bot(**arguments)


def test_a_bot_says_why_it_has_no_move() -> None:
    with pytest.raises(IllegalMoveError, match="already over"):
        Bot(leftmost).move(Position("connect4", "1212121"))
    with pytest.raises(BotError, match="minimax:depth="):
        Bot("minimax").move(START)
    circular: Bot = Bot(lambda position: circular.move(position))
    with pytest.raises(BotError, match="asks itself"):
        circular.move(START)


def test_threads_may_share_a_bot() -> None:
    bot = Bot("alphabeta:depth=6")
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(bot.move, [START] * 12)) == {bot.move(START)}


def test_a_bot_made_of_its_owners_method_is_collected() -> None:
    class Learner:
        def __init__(self) -> None:
            self.bot = Bot(self.play)

        def play(self, position: Position) -> str:
            return "1"

    learner = weakref.ref(Learner())
    gc.collect()
    assert learner() is None
