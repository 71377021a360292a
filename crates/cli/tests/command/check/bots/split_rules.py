# mypy: ignore-errors
"""The rules of split.py, in marks of its own. Rows that do not change are shared."""

X, O, EMPTY = 1, -1, 0


def initial_state():
    return [[EMPTY] * 3] * 3


def player(board):
    return O if sum(map(sum, board)) else X


def actions(board):
    return frozenset((i, j) for i, row in enumerate(board) for j in range(3) if not row[j])


def result(board, action):
    if action not in actions(board):
        raise KeyError(action)
    i, j = action
    return [*board[:i], [*board[i][:j], player(board), *board[i][j + 1 :]], *board[i + 1 :]]


def winner(board):
    (a, b, c), (d, e, f), (g, h, i) = board
    sums = (a + b + c, d + e + f, g + h + i, a + d + g, b + e + h, c + f + i, a + e + i, c + e + g)
    return X if 3 in sums else O if -3 in sums else None


def terminal(board):
    return winner(board) is not None or all(map(all, board))
