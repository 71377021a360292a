# mypy: ignore-errors
"""A CS50 module whose rules lie beside it. It searches in place, and opens from memory."""

from split_rules import EMPTY, O, X, actions, initial_state, player, result, terminal, winner

__all__ = ["EMPTY", "O", "X", "actions", "initial_state", "player", "result", "terminal", "winner"]


def utility(board):
    return {X: 1, O: -1, None: 0}[winner(board)]


def negamax(board, mark, alpha, beta):
    if terminal(board):
        return -abs(utility(board)) * (1 + len(actions(board))), None
    best = None
    for i, j in sorted(actions(board)):
        board[i][j] = mark
        score = -negamax(board, O if mark == X else X, -beta, -alpha)[0]
        board[i][j] = EMPTY
        if score > alpha:
            alpha, best = score, (i, j)
        if alpha >= beta:
            break
    return alpha, best


def minimax(board):
    if board == initial_state():
        return (1, 1)
    return negamax(board, player(board), -99, 99)[1]
