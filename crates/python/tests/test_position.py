import copy
import itertools
import pickle
import random
import xml.etree.ElementTree as ET
from typing import Any

import numpy as np
import pytest
from helpers import command, random_game, rows_of, winner

from kinrow import IllegalMoveError, InputError, Position

RENJU_WITH_A_FORBIDDEN_POINT = "h8 a1 h9 a3 i10 a5 j10 a7"


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("connect4", "4453"),
        ("connect4", "1212121"),
        ("connect4:12x4", "12,10,1"),
        ("tictactoe", "X.O/.X./..."),
        ("tictactoe:26x2:3", "z2 a1"),
        ("renju", RENJU_WITH_A_FORBIDDEN_POINT),
    ],
)
def test_a_position_has_the_facts_that_show_prints(game: str, text: str) -> None:
    position, shown = Position(game, text), command("show", game, text)
    assert position.notation == shown.pop("position")
    assert {name: getattr(position, name) for name in shown} == shown


@pytest.mark.parametrize("game", ["connect4", "connect4:11x3:3", "tictactoe", "gomoku:7x5:4"])
def test_random_games_follow_plain_rules(game: str) -> None:
    dice = random.Random(game)
    for _ in range(40):
        position = Position(game)
        rows = [[0] * position.width for _ in range(position.height)]
        for stone in itertools.cycle([1, 2]):
            cells = rows[0] if game.startswith("connect4") else list(itertools.chain(*rows))
            assert position.actions == [index for index, cell in enumerate(cells) if not cell]
            assert position.legal == [position.all_moves[action] for action in position.actions]
            action = dice.choice(position.actions)
            row, column = divmod(action, position.width)
            if game.startswith("connect4"):
                row = max(index for index, line in enumerate(rows) if not line[column])
            rows[row][column] = stone
            by_name = position.after(position.all_moves[action])
            position = position.after_action(action)
            assert position.board == by_name.board == rows
            won = winner(rows_of(position), position.k)
            assert (
                position.outcome
                == ["draw" if all(map(all, rows)) else None, "first", "second"][won]
            )
            if position.outcome:
                break
        assert position.legal == []


def test_a_position_never_changes() -> None:
    position = Position("connect4", "4453")
    later = position.after("4")
    position.legal.clear()
    position.to_numpy()[:] = 1
    with pytest.raises(AttributeError):
        position.to_move = "second"  # type: ignore[misc]
    assert (position.notation, len(position.legal), later.notation) == ("4453", 7, "44534")
    assert later.before().moves == ["4", "4", "5", "3"]


def test_positions_are_equal_by_their_stones_and_count_as_tic_tac_toe_does() -> None:
    assert Position("connect4", "1234") == Position("connect4", "3214")
    assert Position("gomoku", "h8") != Position("renju", "h8")
    seen, level = {Position("tictactoe")}, {Position("tictactoe")}
    while level := {position.after(move) for position in level for move in position.legal}:
        seen |= level
    assert len(seen) == len(set(map(hash, seen))) == 5478


@pytest.mark.parametrize(
    "position",
    [
        Position("caro"),
        Position("connect4:12x4", ["12", "1"]),
        Position("tictactoe", "X../.O./...", "c1 c3"),
        Position("tictactoe:3x1:2", "X.."),
        random_game("renju", 1),
    ],
    ids=lambda position: position.game,
)
def test_pickles_copies_and_reprs_keep_the_moves(position: Position) -> None:
    for again in (
        pickle.loads(pickle.dumps(position)),
        copy.deepcopy(position),
        eval(repr(position)),
    ):
        assert (again, hash(again), again.moves) == (position, hash(position), position.moves)


def test_a_stored_pickle_still_loads() -> None:
    stored = b"ckinrow\nPosition\np0\n(Vtictactoe\np1\nVX../.O./...\np2\nVc1\np3\ntp4\nRp5\n."
    assert pickle.loads(stored).diagram == "X../.O./..X"


def test_boards_go_out_and_come_in_as_arrays_and_lists() -> None:
    position = random_game("connect4", 3, most_moves=15)
    array = np.asarray(position)
    assert (array.dtype.name, array.shape, array.tolist()) == ("int8", (6, 7), position.board)
    assert np.array([position, position], np.float32).shape == (2, 6, 7)
    signed = np.where(array == 2, -1, array).astype(np.float32)
    for board in array, array.ravel(), np.asfortranarray(array), signed, position.board:
        assert Position.from_board("connect4", board) == position
    cs50 = [["X", None, "O"], [None, "X", None], [None, None, None]]
    assert Position.from_board("tictactoe", cs50).diagram == "X.O/.X./..."
    assert Position.from_board("tictactoe", ["X.O", ".X.", "..."]).diagram == "X.O/.X./..."
    assert Position.from_board("connect4:1x2", [[0], [1]]).diagram == "./X"


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (np.zeros((7, 6)), "has 7 rows, but connect4 has 6 rows of 7 cells"),
        ([0] * 41, "has 41 cells"),
        ([], "has 0 rows"),
        ([[0] * 7] * 5 + [[0] * 8], r"board\[5\] has 8 cells"),
        ([0] * 41 + [3], 'row 5, column 6 of the board holds "3"'),
        (np.full((6, 7), np.nan), "row 0, column 0"),
        (np.zeros((6, 7, 2)), "row 0, column 0"),
        ([1] + [0] * 41, "a6 has nothing under it"),
    ],
)
def test_a_bad_board_is_refused_with_its_place(board: Any, message: str) -> None:
    with pytest.raises(InputError, match=message):
        Position.from_board("connect4", board)


def test_bad_text_and_illegal_moves_are_told_apart() -> None:
    with pytest.raises(ValueError, match='unknown game "chess"'):
        Position("chess")
    with pytest.raises(InputError, match=r"move 3: .* is not a column") as unreadable:
        Position("connect4", "448")
    assert not isinstance(unreadable.value, IllegalMoveError)
    with pytest.raises(InputError, match='move 2: "44"'):
        Position("connect4", ["4", "44"])
    with pytest.raises(
        IllegalMoveError, match=r"move 7 \(4\) cannot be played: the column is full"
    ):
        Position("connect4", itertools.repeat("4"))
    with pytest.raises(IllegalMoveError, match="double-three"):
        Position("renju", RENJU_WITH_A_FORBIDDEN_POINT).after("h10")
    with pytest.raises(IllegalMoveError, match="no move to take back"):
        Position("tictactoe", "X../.../...").before()
    with pytest.raises(TypeError, match='a move is text such as "1", not int'):
        Position("connect4").after(3)  # type: ignore[arg-type]
    for action in -1, 7:
        with pytest.raises(InputError, match="the actions 0 to 6"):
            Position("connect4").after_action(action)


def test_a_position_is_drawn_in_text_and_for_notebooks() -> None:
    position = Position("tictactoe", "b2 a3")
    assert str(position) == " 3 O . .\n 2 . X .\n 1 . . .\n   a b c\n\nFirst (X) to move."
    picture = ET.fromstring(position._repr_svg_())
    assert (picture.tag, picture.get("width")) == ("{http://www.w3.org/2000/svg}svg", "400")
    assert position._repr_svg_() != position.after("c1")._repr_svg_()
