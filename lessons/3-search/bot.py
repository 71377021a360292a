"""Connect Four against alpha-beta."""

import random

X, O, EMPTY = "X", "O", "."
ROWS, COLUMNS = 6, 7
# The worth of a window, by how many stones of one side it holds.
WEIGHTS = [0, 1, 2, 5, 14]
WIN = 1_000_000
INFINITY = 2 * WIN

# Six rows of seven cells, the top row first.
Board = list[list[str]]
Tree = int | list["Tree"]

# The 69 lines of four cells, each cell as (row, column).
WINDOWS = [
    [(row + step * down, column + step * right) for step in range(4)]
    for row in range(ROWS)
    for column in range(COLUMNS)
    for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]
    if row + 3 * down < ROWS and 0 <= column + 3 * right < COLUMNS
]


def read_board(diagram: str) -> Board:
    """Makes a board from its rows, joined by "/"."""
    return [list(row) for row in diagram.split("/")]


def new_board() -> Board:
    return [[EMPTY] * COLUMNS for _ in range(ROWS)]


def to_move(board: Board) -> str:
    return X if sum(row.count(EMPTY) for row in board) % 2 == 0 else O


# step: score
def score(board: Board) -> int:
    total = 0
    for window in WINDOWS:
        stones = [board[row][column] for row, column in window]
        xs, os = stones.count(X), stones.count(O)
        if xs == 0 or os == 0:
            total += WEIGHTS[xs] - WEIGHTS[os]
    return total


# step: moves
def moves(board: Board) -> list[int]:
    return [column for column in range(COLUMNS) if board[0][column] == EMPTY]


# step: play_undo
def play(board: Board, column: int) -> None:
    for row in reversed(range(ROWS)):
        if board[row][column] == EMPTY:
            board[row][column] = to_move(board)
            return


def undo(board: Board, column: int) -> None:
    for row in range(ROWS):
        if board[row][column] != EMPTY:
            board[row][column] = EMPTY
            return


# step: winner
def winner(board: Board) -> str | None:
    for window in WINDOWS:
        top, left = window[0]
        side = board[top][left]
        if side != EMPTY and [board[row][column] for row, column in window] == [side] * 4:
            return side
    return None


def is_draw(board: Board) -> bool:
    return not moves(board) and winner(board) is None


# given
def is_over(board: Board) -> bool:
    return winner(board) is not None or is_draw(board)


def judge(board: Board, depth: int = 0) -> int:
    """The value for X where a search ends. With more depth left, a win came sooner."""
    side = winner(board)
    if side is not None:
        return WIN + depth if side == X else -WIN - depth
    return 0 if is_draw(board) else score(board)


# step: two_ply
def two_ply(board: Board) -> dict[int, int]:
    worst = min if to_move(board) == X else max
    table = {}
    for move in moves(board):
        play(board, move)
        row = []
        for reply in [] if is_over(board) else moves(board):
            play(board, reply)
            row.append(judge(board))
            undo(board, reply)
        table[move] = worst(row) if row else judge(board)
        undo(board, move)
    return table


# step: tree_value
def tree_value(tree: Tree, side: str) -> int:
    if isinstance(tree, int):
        return tree
    values = [tree_value(branch, O if side == X else X) for branch in tree]
    return max(values) if side == X else min(values)


# step: minimax
def minimax(board: Board, depth: int) -> int:
    if depth == 0 or is_over(board):
        return judge(board, depth)
    values = []
    for move in moves(board):
        play(board, move)
        values.append(minimax(board, depth - 1))
        undo(board, move)
    return max(values) if to_move(board) == X else min(values)


# step: alphabeta
def alphabeta(board: Board, depth: int, alpha: int, beta: int) -> int:
    if depth == 0 or is_over(board):
        return judge(board, depth)
    side = to_move(board)
    for move in moves(board):
        play(board, move)
        value = alphabeta(board, depth - 1, alpha, beta)
        undo(board, move)
        if side == X:
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:
            break
    return alpha if side == X else beta


# given
def bot_move(board: Board, last: tuple[int, int] | None, level: int) -> int:
    """One of the best columns, by a search that is `level` plies deep."""
    values = {}
    for move in moves(board):
        play(board, move)
        values[move] = alphabeta(board, level - 1, -INFINITY, INFINITY)
        undo(board, move)
    best = max(values.values()) if to_move(board) == X else min(values.values())
    return random.choice([move for move, value in values.items() if value == best])


def show(board: Board) -> None:
    for row in board:
        print(*row)
    print(*range(1, COLUMNS + 1))


def ask(board: Board) -> int:
    show(board)
    free = {str(move + 1): move for move in moves(board)}
    while (typed := input("Your column: ").strip()) not in free:
        print("The free columns are", *free)
    return free[typed]


def main(level: int = 5) -> None:
    board = new_board()
    while not is_over(board):
        play(board, ask(board) if to_move(board) == X else bot_move(board, None, level))
    show(board)
    print({X: "You won.", O: "The bot won.", None: "Draw."}[winner(board)])


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print()
