"""Reading game files."""

import os
import warnings
from typing import Literal

from kinrow import _native
from kinrow._errors import RecordError
from kinrow._native import Record


def read_games(
    path: str | os.PathLike[str],
    *,
    game: str | None = None,
    lines: Literal["each", "joined"] | None = None,
    encoding: str | None = None,
    skip_bad: bool = False,
) -> list[Record]:
    """The games in a file of any known format, or in a match's folder.

    `game` is the rule where the file states none, `lines` says whether each line of bare moves is
    a game, and `encoding` is a name such as "gbk". Left out, each is told from the file.

    Raises RecordError at the first game that cannot be read. `skip_bad` makes that a warning, if
    any other game can be read.
    """
    from pathlib import Path  # Slow to import, and the commands start through this package.

    path = Path(path)
    with (path / "games.jsonl" if path.is_dir() else path).open("rb") as file:
        # One byte past the limit is enough for the reader to refuse it.
        data = file.read(_native.MAX_RECORD_BYTES + 1)
    records, faults = _native.read_records(data, path.name, game, lines, encoding, skip_bad)
    return _checked(records, [f"{path}: {fault}" for fault in faults], skip_bad)


def parse_games(
    data: str | bytes,
    *,
    game: str | None = None,
    lines: Literal["each", "joined"] | None = None,
    encoding: str | None = None,
    skip_bad: bool = False,
) -> list[Record]:
    """As `read_games`, for the text or the bytes of a file."""
    if isinstance(data, str):
        data, encoding = data.encode(), "utf-8"
    data = bytes(memoryview(data))
    return _checked(*_native.read_records(data, "", game, lines, encoding, skip_bad), skip_bad)


def _checked(records: list[Record], faults: list[str], skip_bad: bool) -> list[Record]:
    if faults and not (skip_bad and records):
        raise RecordError(faults[0])
    if faults:
        words = f"skipped {len(faults)} of {len(faults) + len(records)} games, the first for this"
        warnings.warn(f"{words}: {faults[0]}", RuntimeWarning, stacklevel=3)
    return records
