"""Tic-tac-toe against minimax, with the names of CS50's tictactoe.py."""

import copy
import random

X = "X"
O = "O"
EMPTY = None

# Three rows of three cells. An action is (row, column), from 0 at the top left.
Board = list[list[str | None]]
Action = tuple[int, int]


def read_board(diagram: str) -> Board:
    """Makes a board from text such as "X.O/.X./..."."""
    return [[EMPTY if cell == "." else cell for cell in row] for row in diagram.split("/")]


# step: initial_state
def initial_state() -> Board:
    return [[EMPTY] * 3 for _ in range(3)]


# step: player
def player(board: Board) -> str:
    crosses = sum(row.count(X) for row in board)
    circles = sum(row.count(O) for row in board)
    return X if crosses == circles else O


# step: actions
def actions(board: Board) -> set[Action]:
    return {(row, column) for row in range(3) for column in range(3) if board[row][column] is EMPTY}


# step: result
def result(board: Board, action: Action) -> Board:
    if action not in actions(board):
        raise ValueError(f"{action} is not a free cell")
    row, column = action
    after = copy.deepcopy(board)
    after[row][column] = player(board)
    return after


# step: winner
def winner(board: Board) -> str | None:
    columns = [[row[column] for row in board] for column in range(3)]
    falling = [board[i][i] for i in range(3)]
    rising = [board[2 - i][i] for i in range(3)]
    for a, b, c in [*board, *columns, falling, rising]:
        if a is not EMPTY and a == b == c:
            return a
    return None


# step: terminal
def terminal(board: Board) -> bool:
    return winner(board) is not None or not actions(board)


# step: utility
def utility(board: Board) -> int:
    side = winner(board)
    if side == X:
        return 1
    if side == O:
        return -1
    return 0


# step: minimax
def value(board: Board) -> int:
    if terminal(board):
        return utility(board)
    values = [value(result(board, action)) for action in actions(board)]
    return max(values) if player(board) == X else min(values)


def minimax(board: Board) -> Action | None:
    if terminal(board):
        return None
    best = max if player(board) == X else min
    return best(sorted(actions(board)), key=lambda action: value(result(board, action)))


# given
def bot_move(board: Board, last: Action | None, level: int) -> Action | None:
    free = sorted(actions(board))
    # The first search would visit 549,946 positions, to find that every opening is a draw.
    return random.choice(free) if len(free) == 9 else minimax(board)


def show(board: Board) -> None:
    for row in range(3):
        print(*(board[row][column] or 3 * row + column for column in range(3)))


def ask(board: Board) -> Action:
    show(board)
    free = {str(3 * row + column): (row, column) for row, column in sorted(actions(board))}
    while (typed := input("Your cell: ").strip()) not in free:
        print("The free cells are", *free)
    return free[typed]


def main() -> None:
    board = initial_state()
    while not terminal(board):
        action = ask(board) if player(board) == X else bot_move(board, None, 1)
        if action is not None:
            board = result(board, action)
    show(board)
    print({1: "You won.", -1: "The bot won.", 0: "Draw."}[utility(board)])


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print()
