# mypy: ignore-errors
"""A Kaggle agent with one parameter, which searches three moves deep over windows."""

ROWS, COLUMNS = 6, 7
WINDOWS = [
    [(r + n * down) * COLUMNS + c + n * right for n in range(4)]
    for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]
    for r in range(ROWS - 3 * down)
    for c in range(COLUMNS)
    if 0 <= c + 3 * right < COLUMNS
]
THROUGH = [[window for window in WINDOWS if cell in window] for cell in range(ROWS * COLUMNS)]


def score(board, column, mark, depth):
    cell = max(n for n in range(column, ROWS * COLUMNS, COLUMNS) if not board[n])
    after = [*board[:cell], mark, *board[cell + 1 :]]
    if any(after[a] == after[b] == after[c] == after[d] for a, b, c, d in THROUGH[cell]):
        return 1000
    replies = [c for c in range(COLUMNS) if not after[c]]
    if depth == 1 or not replies:
        return 0
    return -max(score(after, reply, 3 - mark, depth - 1) for reply in replies)


def act(observation):
    board, mark = observation["board"], observation["mark"]
    free = [c for c in (3, 2, 4, 1, 5, 0, 6) if not board[c]]
    return max(free, key=lambda column: score(board, column, mark, 3))
