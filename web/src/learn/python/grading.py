"""Tests a step's code, finds the smallest case that fails, and names the likely mistake."""

import random
from collections.abc import Callable
from typing import Any

from lesson import Code, Json, Position, Tree, Wrong, copied
from running import Output, load
from showing import Viewer, crash

# To be blamed, a known mistake must behave like the student's code on this share of the cases that
# either of them fails, among a sample.
SAMPLE = 16
AGREEMENT = 0.7

# Is told that a case begins, with how many have passed and how many there are.
Progress = Callable[[int, int], None]


class Grader:
    def __init__(self, job: Json, cases: Json, output: Output, progress: Progress) -> None:
        self.job, self.output, self.progress = job, output, progress
        self.viewer = Viewer(cases["width"], len(cases["cells"]))
        self.test = load(job["tests"], "", "tests.py")[f"test_{job['step']}"]
        read_board = load(job["given"], "")["read_board"]
        self.cases: list[Position | Tree] = [
            *(Position(n, facts, cases, read_board) for n, facts in enumerate(cases["positions"])),
            *(Tree(tree["leaves"], tree["root"]["value"]) for tree in cases["trees"]),
        ]
        self.passed = 0

    def grade(self) -> Json:
        total = len(self.cases)
        try:
            self.progress(0, total)
            names = load(self.job["given"], self.job["code"])
        except BaseException as error:
            return {"total": total, "failure": self.at_load(error), **self.output.report()}
        at_start = self.output.text
        for self.passed in range(total):
            before = len(self.output.text)
            if failure := self.failure(names, self.passed):
                if before > len(at_start) and failure["guess"] != "endless":
                    # Only what was printed about this case helps.
                    self.output.text = at_start
                    self.failure(names, self.passed)
                printed = self.output.report()
                failure["mistake"] = self.mistake(names, failure)
                return {"total": total, "failure": failure, **printed}
        return {"total": total, **self.output.report()}

    def at_load(self, error: BaseException) -> Json:
        """Students try the example below their function, but `board` is only a picture there."""
        if isinstance(error, NameError) and error.name == "board" and self.job["board"]:
            return {**crash(error), "guess": "no-board", "name": self.job["board"]}
        return crash(error)

    def failure(self, names: dict[str, Any], index: int) -> Json | None:
        case, code = self.cases[index], Code(names)
        if isinstance(case, Tree):
            case = Tree(copied(case.leaves), case.value)
        random.seed(index)
        try:
            self.progress(self.passed, len(self.cases))
            self.test(code, case)
        except Wrong as wrong:
            found = self.viewer.wrong(wrong, code)
        except BaseException as error:
            found = crash(error)
        else:
            return None
        diagram = case.diagram if isinstance(case, Position) else None
        return {"diagram": diagram, **self.viewer.call(code), **found}

    def mistake(self, names: dict[str, Any], failure: Json) -> str | None:
        """The cause that the test named, or else the known mistake that fails in the same way."""
        if cause := failure.get("cause"):
            if cause != "changed-board":
                return str(cause)
        elif failure["guess"] in ("endless", "not-written", "missing", "memory", "faulty-lesson"):
            return None
        known = {name: load(self.job["given"], code) for name, code in self.job["mistakes"].items()}
        alike = [
            name
            for name, mistaken in known.items()
            if symptom(self.failure(mistaken, self.passed)) == symptom(failure)
        ]
        if not alike:
            return None
        own: dict[int, Json | None] = dict.fromkeys(spread(0, self.passed))
        for index in spread(self.passed, len(self.cases)):
            own[index] = found = self.failure(names, index)
            if found and found["guess"] == "endless":
                break

        def agreement(name: str) -> float:
            pairs = [(mine, self.failure(known[name], index)) for index, mine in own.items()]
            # A second fault of the student's, of another sort, does not speak against this one.
            votes = [
                symptom(mine) == symptom(theirs)
                for mine, theirs in pairs
                if theirs or (mine and sort(mine) == sort(failure))
            ]
            return sum(votes) / max(len(votes), 1)

        share, name = max((agreement(name), name) for name in alike)
        return name if share >= AGREEMENT else None


def spread(start: int, end: int) -> range:
    return range(start, end, 1 + (end - start) // SAMPLE)


def sort(failure: Json) -> object:
    return failure.get("name"), failure.get("form"), failure.get("cause")


def symptom(failure: Json | None) -> object:
    """What two wrong programs have in common if they fail in the same way."""
    if not failure:
        return None
    kind = (failure.get("error") or "").partition(":")[0]
    return failure.get("call"), failure.get("subject"), failure.get("got"), kind
