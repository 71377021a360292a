"""Tic-tac-toe against a random opponent."""

import random
from collections.abc import Callable

X, O, EMPTY = "X", "O", "."

# Nine cells, row by row from the top left.
Board = list[str]
Player = Callable[[Board], int]

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def read_board(diagram: str) -> Board:
    """Makes a board from text such as "X.O/.X./..."."""
    return list(diagram.replace("/", ""))


# step: coordinates
def to_coordinates(index: int, width: int) -> tuple[int, int]:
    return index // width, index % width


def to_index(row: int, column: int, width: int) -> int:
    return row * width + column


# step: free_cells
def free_cells(board: Board) -> list[int]:
    return [index for index in range(9) if board[index] == EMPTY]


# step: random_move
def random_move(board: Board) -> int:
    return random.choice(free_cells(board))


# step: has_line
def has_line(board: Board, side: str) -> bool:
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] == side:
            return True
    return False


# step: play_game
def play_game(first: Player, second: Player) -> str:
    board = [EMPTY] * 9
    side = X
    while True:
        player = first if side == X else second
        board[player(board)] = side
        if has_line(board, side):
            return side
        if not free_cells(board):
            return "draw"
        side = O if side == X else X


# given
def bot_move(board: Board, last: tuple[int, int] | None, level: int) -> int:
    return random_move(board)


def person(board: Board) -> int:
    for row in range(3):
        cells = [to_index(row, column, 3) for column in range(3)]
        print(*(cell if board[cell] == EMPTY else board[cell] for cell in cells))
    while (typed := input("Your cell: ").strip()) not in map(str, free_cells(board)):
        print("The free cells are", *free_cells(board))
    return int(typed)


def computer(board: Board) -> int:
    index = bot_move(board, None, 1)
    row, column = to_coordinates(index, 3)
    print(f"The bot takes cell {index}: row {row}, column {column}.")
    return index


def main() -> None:
    print({X: "You won.", O: "The bot won.", "draw": "Draw."}[play_game(person, computer)])


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print()
