"""Gomoku against two maps, or a chain of rules."""

import random
from collections.abc import Callable

X, O, EMPTY = "X", "O", "."
SIZE = 15
# Steps of (down, right) along the four lines through a cell.
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]

# Fifteen rows of fifteen cells. A cell is (row, column), from 0 at the top left.
Board = list[list[str]]
Cell = tuple[int, int]
Maps = dict[str, list[list[int]]]
# From the board, my side and their last stone to the cells that the rule would play.
Rule = Callable[[Board, str, Cell | None], set[Cell]]

CELLS = [(row, column) for row in range(SIZE) for column in range(SIZE)]


def read_board(diagram: str) -> Board:
    """Makes a board from its rows, joined by "/"."""
    return [list(row) for row in diagram.split("/")]


def inside(row: int, column: int) -> bool:
    return 0 <= row < SIZE and 0 <= column < SIZE


def other(side: str) -> str:
    return O if side == X else X


def free_cells(board: Board) -> list[Cell]:
    return [(row, column) for row, column in CELLS if board[row][column] == EMPTY]


# step: reach
def reach(board: Board, row: int, column: int, side: str) -> int:
    if board[row][column] != EMPTY:
        return 0
    longest = 0
    for down, right in DIRECTIONS:
        run = 0
        for sign in (1, -1):
            r, c = row + sign * down, column + sign * right
            while inside(r, c) and board[r][c] == side:
                run += 1
                r, c = r + sign * down, c + sign * right
        longest = max(longest, run)
    return longest


# given
def make_maps(board: Board) -> Maps:
    """Both maps, made afresh."""
    rows = range(SIZE)
    return {side: [[reach(board, r, c, side) for c in rows] for r in rows] for side in (X, O)}


# step: update_maps
def update_maps(maps: Maps, board: Board, row: int, column: int) -> None:
    side = board[row][column]
    maps[X][row][column] = maps[O][row][column] = 0
    for down, right in DIRECTIONS:
        for sign in (1, -1):
            r, c = row + sign * down, column + sign * right
            while inside(r, c) and board[r][c] == side:
                r, c = r + sign * down, c + sign * right
            if inside(r, c):
                maps[side][r][c] = reach(board, r, c, side)


# step: maps_move
def maps_move(maps: Maps, board: Board, me: str) -> Cell:
    cells = free_cells(board)
    best = max(maps[me][row][column] for row, column in cells)
    danger = max(maps[other(me)][row][column] for row, column in cells)
    side, top = (other(me), danger) if danger > best else (me, best)
    return random.choice([(row, column) for row, column in cells if maps[side][row][column] == top])


# step: run_ends
def run_ends(board: Board, side: str, length: int, free_ends: int) -> set[Cell]:
    def holds(row: int, column: int, stone: str) -> bool:
        return inside(row, column) and board[row][column] == stone

    found: set[Cell] = set()
    for row, column in CELLS:
        if board[row][column] != side:
            continue
        for down, right in DIRECTIONS:
            before = row - down, column - right
            run = 1
            while holds(row + run * down, column + run * right, side):
                run += 1
            after = row + run * down, column + run * right
            ends = [end for end in (before, after) if holds(*end, EMPTY)]
            if run == length and not holds(*before, side) and len(ends) >= free_ends:
                found.update(ends)
    return found


# given
def complete_run(board: Board, me: str, last: Cell | None) -> set[Cell]:
    return run_ends(board, me, 4, 1)


def block_run(board: Board, me: str, last: Cell | None) -> set[Cell]:
    return run_ends(board, other(me), 4, 1)


def extend_open_run(board: Board, me: str, last: Cell | None) -> set[Cell]:
    return run_ends(board, me, 3, 2)


def block_open_run(board: Board, me: str, last: Cell | None) -> set[Cell]:
    return run_ends(board, other(me), 3, 2)


# step: near_last
def near_last(board: Board, me: str, last: Cell | None) -> set[Cell]:
    free = set(free_cells(board))
    if last is None:
        return free
    row, column = last
    around = {(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}
    return around & free or free


# given
CLASSIC: list[Rule] = [complete_run, block_run, extend_open_run, block_open_run, near_last]


# step: follow
def follow(chain: list[Rule], board: Board, me: str, last: Cell | None) -> tuple[str, Cell]:
    for rule in chain:
        cells = rule(board, me, last)
        if cells:
            return rule.__name__, random.choice(sorted(cells))
    raise ValueError("the last rule of a chain must always apply")


# step: blind_spots
def win(board: Board, me: str, last: Cell | None) -> set[Cell]:
    return {(row, column) for row, column in CELLS if reach(board, row, column, me) >= 4}


def block_win(board: Board, me: str, last: Cell | None) -> set[Cell]:
    return win(board, other(me), last)


# step: levels
def chain_for(level: int) -> list[Rule]:
    if level == 1:
        return [near_last]
    if level == 2:
        return [complete_run, block_run, near_last]
    if level == 3:
        return CLASSIC
    return [win, block_win, extend_open_run, block_open_run, near_last]


# given
def bot_move(board: Board, last: Cell | None, level: int) -> Cell:
    """Levels 1 to 4 follow a chain, and level 5 plays by the maps."""
    stones = SIZE * SIZE - len(free_cells(board))
    me = X if stones % 2 == 0 else O
    if level == 5:
        return maps_move(make_maps(board), board, me)
    rule, cell = follow(chain_for(level), board, me, last)
    print("Rule:", rule)
    return cell


def name(cell: Cell) -> str:
    return f"{chr(ord('a') + cell[1])}{SIZE - cell[0]}"


def show(board: Board) -> None:
    for row in range(SIZE):
        print(f"{SIZE - row:2}", *board[row])
    print("  ", *(name((0, column))[0] for column in range(SIZE)))


def ask(board: Board) -> Cell:
    show(board)
    free = {name(cell): cell for cell in free_cells(board)}
    while (typed := input("Your cell: ").strip().lower()) not in free:
        print("Type a free cell, such as", random.choice(list(free)))
    return free[typed]


def main(level: int = 4) -> None:
    board = [[EMPTY] * SIZE for _ in range(SIZE)]
    maps, side, last, verdict = make_maps(board), X, None, "Draw."
    while verdict == "Draw." and free_cells(board):
        last = row, column = ask(board) if side == X else bot_move(board, last, level)
        print(side, "plays", name(last))
        if maps[side][row][column] >= 4:
            verdict = "You won." if side == X else "The bot won."
        board[row][column] = side
        update_maps(maps, board, row, column)
        side = other(side)
    show(board)
    print(verdict)


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print()
