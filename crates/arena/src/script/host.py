"""Runs somebody's CS50 module or Kaggle agent for Kinrow: a line of JSON in, and one out.

It judges nothing. Answers are only put into one spelling, so that they can be compared.
"""

from __future__ import annotations

import builtins
import codecs
import contextlib
import io
import itertools
import json
import numbers
import os
import random
import reprlib
import signal
import sys
import time
import traceback
import types
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NoReturn

RULES = ["initial_state", "player", "actions", "result", "winner", "terminal", "utility"]
FUNCTIONS = [*RULES, "minimax"]
CELLS = list(itertools.product(range(3), repeat=2))
MOST_CHARACTERS = 200


class OutOfTime(BaseException):
    """No `Exception`, so that a bot's own handlers let it pass."""


class AskedForInput(BaseException):
    """Raised in place of waiting for a keyboard."""


class Sink(io.RawIOBase):
    """Counts what the bot prints, and keeps none of it."""

    count = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.count += len(data)
        return len(data)

    def fileno(self) -> int:
        return 1


class Alarm:
    """Stops a call that is late, where the system has timers. Kinrow kills one that goes on."""

    is_set = False
    has_rung = False

    def __init__(self) -> None:
        if sys.platform != "win32":
            signal.signal(signal.SIGALRM, self.ring)

    def set(self, seconds: float) -> None:
        self.is_set = seconds > 0
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, seconds, 0.05)

    def ring(self, *_: object) -> None:
        if self.is_set:
            self.has_rung = True
            raise OutOfTime


class Struct(dict):  # type: ignore[type-arg]
    """Kaggle's observation and configuration allow both `.name` and `["name"]`."""

    def __init__(self, **entries: Any) -> None:
        super().__init__(entries)
        self.__dict__.update(entries)

    def __setattr__(self, name: str, value: Any) -> None:
        self.__dict__[name] = self[name] = value


def refuse_input(*_: object) -> NoReturn:
    raise AskedForInput


def cut(text: str) -> str:
    return text[:MOST_CHARACTERS].encode(errors="replace").decode()


def shown(value: object) -> str:
    return cut(reprlib.repr(value))


def is_whole(value: object) -> bool:
    return isinstance(value, numbers.Integral) and not isinstance(value, bool)


def is_sequence(value: Any, length: int) -> bool:
    is_listed = isinstance(value, (list, tuple)) or getattr(value, "ndim", 0) > 0
    return is_listed and len(value) == length


def as_action(value: Any) -> tuple[int, int] | None:
    if is_sequence(value, 2) and all(is_whole(part) and abs(part) < 100 for part in value):
        return int(value[0]), int(value[1])
    return None


def likeness_to_an_agent(name: str, function: object) -> int:
    code = getattr(function, "__code__", None)
    if code is None or code.co_argcount == 0:
        return 0
    takes_observation = code.co_varnames[0].startswith("obs") and code.co_argcount <= 2
    return 3 * ("agent" in name.lower()) + (code.co_argcount if takes_observation else 0)


class TicTacToe:
    """Boards in a module's own symbols, and sound functions to stand in for faulty ones."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.x, self.o, self.empty = names.get("X", "X"), names.get("O", "O"), names.get("EMPTY")
        self.marks = {"X": self.x, "O": self.o, ".": self.empty}
        self.collection: Callable[[Any], Any] = set

    def board(self, diagram: str) -> list[list[Any]]:
        return [[self.marks[letter] for letter in row] for row in diagram.split("/")]

    def letter(self, mark: Any) -> str:
        if not isinstance(mark, (list, tuple)) and getattr(mark, "ndim", 0) == 0:
            for letter, known in self.marks.items():
                if mark == known:
                    return letter
        return "?"

    def diagram(self, board: Any) -> str:
        if is_sequence(board, 3) and all(is_sequence(row, 3) for row in board):
            diagram = "/".join("".join(map(self.letter, row)) for row in board)
            if "?" not in diagram:
                return diagram
        return shown(board)

    def spell(self, function: str, value: Any) -> dict[str, Any]:
        if value is None:
            return {"value": "False" if function == "terminal" else "None"}
        if function in ("initial_state", "result"):
            return {"value": self.diagram(value)}
        if function in ("player", "winner") and self.letter(value) != "?":
            return {"value": self.letter(value).replace(".", "None")}
        if function == "terminal":
            return {"value": str(bool(value))}
        if function == "utility" and isinstance(value, numbers.Real) and value in (-1, 0, 1):
            return {"value": str(round(value))}
        if function == "minimax" and as_action(value):
            return {"value": str(as_action(value)), "cells": [as_action(value)]}
        if function == "actions" and isinstance(value, Iterable):
            cells = [as_action(action) for action in itertools.islice(value, 20)]
            if all(cells):
                return {
                    "value": "{" + ", ".join(sorted(set(map(str, cells)))) + "}",
                    "cells": cells,
                }
        return {"value": shown(value)}

    def initial_state(self) -> list[list[Any]]:
        return self.board(".../.../...")

    def player(self, board: Any) -> Any:
        return self.x if sum(board[i][j] == self.empty for i, j in CELLS) % 2 else self.o

    def actions(self, board: Any) -> Any:
        return self.collection((i, j) for i, j in CELLS if board[i][j] == self.empty)

    def result(self, board: Any, action: Any) -> list[list[Any]]:
        i, j = action
        if (i, j) not in CELLS or board[i][j] != self.empty:
            raise ValueError(f"{action} is no free cell")
        after = [list(row) for row in board]
        after[i][j] = self.player(board)
        return after

    def winner(self, board: Any) -> Any:
        diagonals = [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
        columns = [[row[j] for row in board] for j in range(3)]
        for a, b, c in (*board, *columns, *diagonals):
            if a == b == c != self.empty:
                return a
        return None

    def terminal(self, board: Any) -> bool:
        return self.winner(board) is not None or not self.actions(board)

    def utility(self, board: Any) -> int:
        winner = self.winner(board)
        return int(winner == self.x) - int(winner == self.o)


class Host:
    def __init__(self, path: str) -> None:
        self.path, self.folder, stem = path, Path(path).parent, Path(path).stem
        self.name = "bot" if stem in sys.modules or stem == "__main__" else stem
        self.code: types.CodeType | None = None
        self.is_utf16 = False
        self.names: dict[str, Any] = {}
        self.rules = TicTacToe({})
        self.sink, self.alarm = Sink(), Alarm()
        self.standard_modules = set(sys.modules)

    def compile(self) -> types.CodeType:
        source = Path(self.path).read_bytes()
        self.is_utf16 = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        if self.is_utf16:
            source = source.decode("utf-16").encode()
        if b"numpy" in source:
            # Agents import it inside a function, which would be too late to seed it.
            with contextlib.suppress(ImportError):
                __import__("numpy.random")
        return compile(source, self.path, "exec", dont_inherit=True)

    def is_own(self, path: str) -> bool:
        return path.startswith(f"{self.folder}{os.sep}") and "site-packages" not in path

    def load(self, request: dict[str, Any], reply: dict[str, Any]) -> None:
        """Runs the file anew, and the modules beside it, so that nothing is remembered."""
        self.code = self.code or self.compile()
        for name in set(sys.modules) - self.standard_modules:
            if self.is_own(str(getattr(sys.modules[name], "__dict__", {}).get("__file__"))):
                del sys.modules[name]
        random.seed(request["seed"])
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed(request["seed"] % 2**32)
        module = sys.modules[self.name] = types.ModuleType(self.name)
        module.__file__ = self.path
        self.names = vars(module)
        try:
            exec(self.code, self.names)
        finally:
            reply["contents"] = self.contents()
        self.rules = TicTacToe(self.names)
        for function in request["mended"]:
            self.mend(function)
        self.rules.collection = list if request["lists_actions"] else set

    def contents(self) -> dict[str, Any]:
        callables = {name: value for name, value in self.names.items() if callable(value)}

        names = list(callables)
        likeness = {name: likeness_to_an_agent(name, callables[name]) for name in names}
        agent = max(filter(likeness.get, reversed(names)), key=likeness.__getitem__, default=None)
        return {
            "functions": [name for name in FUNCTIONS if name in callables],
            "has_marks": "X" in self.names and "O" in self.names,
            "has_own_marks": shown(list(TicTacToe(self.names).marks.values()))
            != "['X', 'O', None]",
            "is_utf16": self.is_utf16,
            "last_callable": cut(names[-1]) if names else None,
            "is_last_like_an_agent": bool(names and likeness[names[-1]]),
            "likely_agent": agent and cut(agent),
        }

    def mend(self, function: str) -> None:
        """Replaces a function in every module that may look it up."""
        faulty = self.names.get(function)
        homes = [getattr(self.names.get(name), "__globals__", {}) for name in FUNCTIONS]
        for names in (*homes, self.names):
            if names.get(function) is faulty:
                names[function] = getattr(self.rules, function)

    def call(self, request: dict[str, Any], reply: dict[str, Any]) -> None:
        name, diagram, action = request["function"], request["board"], request["action"]
        board = self.rules.board(diagram) if diagram else self.names["initial_state"]()
        arguments = (board, tuple(action)) if action else (board,)
        value = board if name == "initial_state" else self.names[name](*arguments)
        reply.update(self.rules.spell(name, value), type=cut(type(value).__name__))
        if diagram and not (isinstance(board, list) and board == self.rules.board(diagram)):
            reply.update(changed=self.rules.diagram(board), is_same_board=value is board)

    def act(self, request: dict[str, Any], reply: dict[str, Any]) -> None:
        agent = self.names[request["function"]]
        configuration = Struct(**request["configuration"], __raw_path__=self.path)
        arguments = [Struct(**request["observation"]), configuration]
        if hasattr(agent, "__code__"):
            del arguments[agent.__code__.co_argcount :]
        value = agent(*arguments)
        reply.update(value=shown(value), type=cut(type(value).__name__))
        if is_whole(value) and abs(value) < 2**31:
            reply.update(value=str(int(value)), column=int(value), is_int=isinstance(value, int))

    def describe(self, error: BaseException) -> dict[str, Any]:
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames if self.is_own(frame.filename)]
        text = str(error)
        if isinstance(error, SyntaxError):
            places, text = [(error.filename or self.path, error.lineno)], error.msg
            if (error.text or "").startswith(("%", "!")):
                text = "a notebook's command is no Python"
        named = [cut(f"line {line} of {Path(path).name}") for path, line in places if line]
        place = named[-1] if named else None
        return {"type": cut(type(error).__name__), "text": cut(text), "place": place}

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        reply: dict[str, Any] = {}
        self.sink.count, self.alarm.has_rung, start = 0, False, time.perf_counter()
        try:
            try:
                self.alarm.set(request["limit"])
                getattr(self, request["do"])(request, reply)
            finally:
                self.alarm.set(0)
        except BaseException as error:
            self.alarm.set(0)
            reply["raised"] = self.describe(error)
        reply.update(seconds=time.perf_counter() - start, printed=self.sink.count)
        reply["is_late"] = self.alarm.has_rung
        return reply


def main() -> None:
    # The pipes move out of the bot's way, so that nothing it prints or reads is taken for ours.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    host = Host(sys.argv.pop())
    printed = io.TextIOWrapper(host.sink, "utf-8", "replace", write_through=True)  # type: ignore[type-var]
    sys.stdout = sys.stderr = printed
    builtins.input = refuse_input
    sys.argv[0] = host.path
    sys.path.insert(0, str(host.folder))
    os.chdir(host.folder)
    for line in requests:
        if not line.startswith(b"{"):
            break
        replies.write(json.dumps(host.answer(json.loads(line))).encode() + b"\n")
    # Threads that the bot has left must not keep the process.
    os._exit(0)


if __name__ == "__main__":
    main()
