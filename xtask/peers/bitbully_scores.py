#!/usr/bin/env python3
"""Prints BitBully's `POSITION SCORE` for each Connect Four position on standard input."""

import sys

from bitbully import BitBully, Board


def main() -> None:
    solver = BitBully(opening_book="12-ply-dist")
    for line in sys.stdin:
        moves = line.strip()
        # BitBully counts columns from 0.
        board = Board([int(column) - 1 for column in moves]) if moves else Board()
        print(moves, solver.mtdf(board))


if __name__ == "__main__":
    main()
