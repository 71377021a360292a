"""The installed command, plain rules to check against, and bots that other processes can import."""

import json
import os
import random
import signal
import subprocess
import sysconfig
from functools import cache
from pathlib import Path
from typing import Any

import kinrow

ROOT = Path(__file__).parents[3]
SCRIPTS = Path(sysconfig.get_path("scripts"))
Rows = tuple[tuple[int, ...], ...]


def command(*words: object) -> Any:
    """What the wheel's `kinrow` prints with `--json`."""
    ended = subprocess.run(
        [SCRIPTS / "kinrow", *map(str, words), "--json"], capture_output=True, check=True
    )
    return json.loads(ended.stdout)


def rows_of(position: kinrow.Position) -> Rows:
    return tuple(map(tuple, position.board))


def winner(rows: Rows, k: int) -> int:
    """The number that stands k in a row, or 0."""
    stones = {(r, c): stone for r, row in enumerate(rows) for c, stone in enumerate(row) if stone}
    for (r, c), stone in stones.items():
        for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
            if all(stones.get((r + down * n, c + right * n)) == stone for n in range(k)):
                return stone
    return 0


@cache
def tic_tac_toe_score(cells: tuple[int, ...]) -> int:
    """The score for the side to move, by plain negamax."""
    free = [index for index, cell in enumerate(cells) if not cell]
    if winner((cells[:3], cells[3:6], cells[6:]), 3):
        return -((len(free) + 2) // 2)
    stone = 1 if len(free) % 2 else 2
    later = ((*cells[:index], stone, *cells[index + 1 :]) for index in free)
    return max((-tic_tac_toe_score(each) for each in later), default=0)


def random_game(game: str, seed: int, most_moves: int = 1000) -> kinrow.Position:
    dice, position = random.Random(seed), kinrow.Position(game)
    while position.outcome is None and len(position.moves) < most_moves:
        position = position.after(dice.choice(position.legal))
    return position


def leftmost(position: kinrow.Position) -> str:
    return position.legal[0]


def by_lot(position: kinrow.Position, dice: random.Random) -> str:
    return dice.choice(position.legal)


def by_lot_until_killed(folder: Path, position: kinrow.Position, dice: random.Random) -> str:
    """As `by_lot`. Once a third of the match is kept, one process is killed in mid-game."""
    (folder / f"worker-{os.getpid()}").touch()
    kept = folder / "match" / "games.jsonl"
    if len(position.moves) > 8 and kept.read_bytes().count(b"\n") >= 200:
        try:
            (folder / "killed").touch(exist_ok=False)
        except FileExistsError:
            pass
        else:
            os.kill(os.getpid(), signal.SIGKILL)
    return by_lot(position, dice)


def kept_games(folder: Path) -> list[tuple[int, list[str]]]:
    """The number and the moves of each line of a match's folder, by number."""
    games = map(json.loads, (folder / "games.jsonl").read_text().splitlines())
    return sorted((game["match"]["number"], game["moves"]) for game in games)
