"""`distil`: the engine's network learns to answer as the teacher does."""

import argparse
from pathlib import Path

import torch

from . import selfplay
from .fitting import Examples
from .records import RULES
from .teacher import Teacher


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--teacher", type=Path, required=True, help="its weights")
    add("--rule", choices=RULES, default="gomoku")
    add("--positions", type=int, required=True, help="to ask the teacher about")
    selfplay.add_arguments(parser, evaluations=6)


def examples(options: argparse.Namespace, device: torch.device) -> Examples:
    """The teacher plays itself, and every answer that it gives to its searches is kept."""
    teacher = Teacher.load(options.teacher).for_answers(device)
    play = selfplay.SelfPlay(
        [options.rule] * options.at_once, options.size, options.evaluations, device
    )
    step = play.step(teacher)
    records = step.asked.new_empty(options.positions, step.asked.shape[1])
    answers = step.answers.new_empty(options.positions, step.answers.shape[1], dtype=torch.half)
    for start in range(0, options.positions, options.at_once):
        end = min(start + options.at_once, options.positions)
        records[start:end] = step.asked[: end - start]
        answers[start:end] = step.answers[: end - start]
        if end < options.positions:
            step = play.step(teacher)
    print(f"{len(play.results)} games", flush=True)
    return Examples(records, answers)
