"""`distil`: the engine's network learns to answer as the teacher does."""

import argparse
from pathlib import Path

import torch

from .fitting import Examples
from .records import RULES
from .selfplay import SelfPlay
from .teacher import Teacher


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--teacher", type=Path, required=True, help="its weights")
    add("--rule", choices=RULES, default="gomoku")
    add("--size", type=int, default=15, help="the board's side")
    add("--positions", type=int, required=True, help="to ask the teacher about")
    add("--evaluations", type=int, default=6, help="for each move; fewer make more games")
    add("--at-once", type=int, default=4096, help="games in one batch")


def examples(options: argparse.Namespace, device: torch.device) -> Examples:
    """The teacher plays itself, and every answer that it gives to its searches is kept."""
    teacher, cells = Teacher.load(options.teacher).for_answers(device), options.size**2
    play = SelfPlay([options.rule] * options.at_once, options.size, options.evaluations, device)
    records = torch.empty(options.positions, cells + 4, dtype=torch.int16, device=device)
    answers = torch.empty(options.positions, cells + 1, dtype=torch.half, device=device)
    for start in range(0, options.positions, options.at_once):
        step, end = play.step(teacher), min(start + options.at_once, options.positions)
        records[start:end] = step.asked[: end - start]
        answers[start:end] = step.answers[: end - start]
    print(f"{len(play.results)} games", flush=True)
    return Examples(records, answers)
