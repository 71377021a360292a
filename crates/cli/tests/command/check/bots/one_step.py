# mypy: ignore-errors
"""A Kaggle agent that wins if it can, blocks if it must, and otherwise draws lots."""

import random

DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def completes(grid, column, mark, config):
    row = max(r for r in range(config.rows) if grid[r][column] == 0)

    def run(down, right):
        r, c, count = row + down, column + right, 0
        while 0 <= r < config.rows and 0 <= c < config.columns and grid[r][c] == mark:
            r, c, count = r + down, c + right, count + 1
        return count

    return any(1 + run(r, c) + run(-r, -c) >= config.inarow for r, c in DIRECTIONS)


def my_agent(obs, config):
    width = config.columns
    grid = [obs.board[r * width : (r + 1) * width] for r in range(config.rows)]
    free = [c for c in range(width) if grid[0][c] == 0]
    for mark in (obs.mark, 3 - obs.mark):
        for column in free:
            if completes(grid, column, mark, config):
                return column
    return random.choice(free)
