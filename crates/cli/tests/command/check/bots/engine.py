# mypy: ignore-errors
"""A Gomocup engine that wins if it can, blocks if it must, and otherwise makes its longest run."""

import sys

DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]
stones = {}
size = 0


def longest(x, y, owner):
    def run(dx, dy):
        count = 0
        while stones.get((x + dx * (count + 1), y + dy * (count + 1))) == owner:
            count += 1
        return count

    return max(1 + run(dx, dy) + run(-dx, -dy) for dx, dy in DIRECTIONS)


def move():
    near = {(x + dx, y + dy) for x, y in stones for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    free = [(x, y) for x, y in sorted(near - set(stones)) if 0 <= x < size and 0 <= y < size]

    def worth(cell):
        own, theirs = longest(*cell, 1), longest(*cell, 2)
        return own >= 5, theirs >= 5, own + theirs

    x, y = max(free, key=worth) if stones else (size // 2, size // 2)
    stones[x, y] = 1
    print(f"{x},{y}", flush=True)


for line in sys.stdin:
    word, _, rest = line.strip().partition(" ")
    if word == "START":
        size = int(rest)
        stones.clear()
        print("OK", flush=True)
    elif word[:1].isdigit():
        x, y, owner = map(int, word.split(","))
        stones[x, y] = owner
    elif word == "TURN":
        stones[tuple(map(int, rest.split(",")))] = 2
    elif word == "END":
        break
    if word in ("BEGIN", "DONE", "TURN"):
        move()
