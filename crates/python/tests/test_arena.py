import shlex
import threading
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pytest
from helpers import SCRIPTS, by_lot, command, kept_games, leftmost

from kinrow import Bot, Chain, InputError, Position, arena, read_games


def without_timings(match: dict[str, Any]) -> dict[str, Any]:
    for standing in match["standings"]:
        del standing["seconds_per_move"]
    return match


def test_a_match_is_the_one_that_the_command_plays() -> None:
    bots = ["level:3", "random", "level:12"]
    ours = asdict(arena("connect4", bots, games=10, seed=1))
    theirs = command("arena", "connect4", *bots, "--games=10", "--seed=1")
    del ours["_table"], theirs["finished"]
    assert without_timings(ours) == without_timings(theirs)


def test_random_players_score_as_the_theory_says(tmp_path: Path) -> None:
    arena("tictactoe", [by_lot, "random"], games=3000, seed=1, opening_moves=0, out=tmp_path)
    outcomes = [record.outcome for record in read_games(tmp_path)]
    assert outcomes.count("first") / 3000 == pytest.approx(737 / 1260, abs=0.03)
    assert outcomes.count("draw") / 3000 == pytest.approx(8 / 63, abs=0.02)


def test_functions_run_on_the_calling_thread_and_threads_change_nothing() -> None:
    seen = set()

    def watchful(position: Position) -> None:
        seen.add(threading.current_thread())

    bots: list[Any] = [Chain("win", watchful, "random"), by_lot]
    one, three = (arena("connect4", bots, games=40, seed=2, threads=count) for count in (1, 3))
    assert (one, hash(one)) == (three, hash(three))
    assert one.wins > one.losses
    assert seen == {threading.current_thread()}


def test_bots_bring_their_own_limits_and_different_ones_get_different_names() -> None:
    match = arena("gomoku:9x9", [Bot(nodes=5000), Bot(nodes=1, name="hasty")], games=6, seed=1)
    assert (match.bots, match.losses) == (["[nodes=5000] best", "hasty"], 0)
    assert match.wins > 0
    match = arena("connect4", [lambda p: p.legal[0], lambda p: p.legal[-1]], 1, opening_moves=0)
    assert (match.bots, match.wins, match.elo) == (["<lambda>", "<lambda> #2"], 1, None)
    assert "<lambda> #2" in str(match)


def test_a_function_that_raises_forfeits_with_a_warning_that_shows_where() -> None:
    def broken(position: Position) -> str:
        return position.legal[99]

    where = r"broken forfeited 4 of 4 games. First failed: IndexError: .*test_arena.py, line \d+"
    with pytest.warns(RuntimeWarning, match=where):
        match = arena("connect4", [broken, "random"], games=4)
    assert (match.forfeits, match.losses) == (4, 4)


def test_an_interrupted_match_keeps_no_half_game_and_resumes(tmp_path: Path) -> None:
    calls = iter(range(10**6))

    def leftmost(position: Position) -> str:
        if next(calls) == 40:
            raise KeyboardInterrupt
        return position.legal[0]

    with pytest.raises(KeyboardInterrupt):
        arena("connect4", [leftmost, "random"], games=30, out=tmp_path / "cut")
    assert 0 < len(kept_games(tmp_path / "cut")) < 30
    resumed = arena("connect4", [leftmost, "random"], games=30, out=tmp_path / "cut")
    whole = arena("connect4", [leftmost, "random"], 30, seed=resumed.seed, out=tmp_path / "whole")
    assert (resumed, resumed.forfeits) == (whole, 0)
    assert kept_games(tmp_path / "cut") == kept_games(tmp_path / "whole")


def test_openings_come_from_a_list_or_a_file(tmp_path: Path) -> None:
    (file := tmp_path / "openings.txt").write_bytes(b"\xef\xbb\xbf44\r\n17\r\n")
    given: list[str | Position] = ["44", Position("connect4", "17")]
    for name, openings in ("list", given), ("file", file):
        arena("connect4", ["random", "maps"], games=4, openings=openings, out=tmp_path / name)
        starts = ["".join(moves[:2]) for _, moves in kept_games(tmp_path / name)]
        assert starts == ["44", "44", "17", "17"]


def test_an_engine_plays_until_the_test_is_decided() -> None:
    engine = "cmd:" + shlex.quote(str(SCRIPTS / "pbrain-kinrow"))
    match = arena("gomoku", [engine, "random"], sprt=(0, 200), nodes=500, seed=1, tolerance=30)
    assert match.sprt is not None
    assert (match.sprt.accepted, match.losses) == ("H1", 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": ["random"]}, "from 2 to 100 bots"),
        ({"bots": [leftmost, "rnadom"]}, '^unknown bot "rnadom"'),
        ({"bots": ["minimax", "random"]}, "minimax:depth="),
        ({"games": 0}, "games must be from 1"),
        ({"sprt": (10, 0)}, "the bounds of sprt"),
        ({"opening_moves": 30}, "^opening_moves may fill half"),
        ({"openings": ["44", "48"]}, "opening 2: move 2"),
        ({"openings": [Position("gomoku")]}, "opening 1 is of gomoku"),
        ({"openings": "no-such-file"}, "the openings file no-such-file"),
    ],
)
def test_bad_settings_are_refused(arguments: dict[str, Any], message: str) -> None:
    with pytest.raises(InputError, match=message):
        arena("connect4", **{"bots": ["random", "random"], **arguments})
