"""Reads /api/lessons, and prints for each step what is wrong in its example, and its prediction."""

import doctest
import json
import sys
from typing import Any


def names(program: str, step: dict[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {"__name__": "bot"}
    exec(program, found)
    if step["board"]:
        found["board"] = found["read_board"](step["board"]["diagram"])
    return found


def checked(program: str, step: dict[str, Any]) -> list[str]:
    example = doctest.DocTestParser().get_doctest(step["example"], names(program, step), "", "", 0)
    faults = [] if example.examples else ["there is no example"]
    doctest.DocTestRunner().run(example, out=faults.append)
    before, _, last = step["predict"]["code"].rpartition("\n")
    scope = names(program, step)
    exec(before, scope)
    return [step["name"], "".join(faults), repr(eval(last, scope))]


results = []
for course in json.load(sys.stdin.buffer)["courses"]:
    program, steps = "", iter(course["steps"])
    for part in course["program"]:
        program += part["code"]
        if part["step"]:
            results.append(checked(program, next(steps)))
print(json.dumps(results))
