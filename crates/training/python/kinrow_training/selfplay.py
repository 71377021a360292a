"""Games of the teacher against itself. The processor searches while the GPU answers."""

import argparse
import random
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import torch
from torch import Tensor

from ._native import Actors
from .teacher import Teacher

# While the GPU answers one group, another searches and a third stands ready.
GROUPS = 3


def add_arguments(parser: argparse.ArgumentParser, evaluations: int) -> None:
    add = parser.add_argument
    add("--size", type=int, default=15, help="the board's side")
    add("--evaluations", type=int, default=evaluations, help="for each move; fewer make more games")
    add("--at-once", type=int, default=4096, help="games in one batch")


class Step(NamedTuple):
    """The positions that the teacher was asked about, and the samples of the games that ended."""

    asked: Tensor
    answers: Tensor
    records: Tensor
    targets: Tensor


class Group:
    """Games whose positions go to the network in one batch."""

    def __init__(self, games: list[str], size: int, evaluations: int, device: torch.device) -> None:
        self.actors = Actors(games, evaluations, random.getrandbits(32))
        pinned = device.type == "cuda"
        self.records = torch.empty(len(games), size**2 + 4, dtype=torch.int16, pin_memory=pinned)
        self.answers = torch.empty(len(games), size**2 + 1, pin_memory=pinned)
        self.answered = torch.cuda.Event(blocking=True) if pinned else None
        self.device = device

    def start(self) -> "Group":
        self.actors.advance(None, self.records.numpy())
        return self

    def ask(self, teacher: Teacher) -> tuple[Tensor, Tensor]:
        records = self.records.to(self.device, non_blocking=True, copy=True)
        answers = teacher.answer(records)
        self.answers.copy_(answers, non_blocking=True)
        if self.answered:
            self.answered.record()
        return records, answers

    def advance(self) -> "Group":
        if self.answered:
            self.answered.synchronize()
        self.actors.advance(self.answers.numpy(), self.records.numpy())
        return self


class SelfPlay:
    """A batch has a position from one game for each of `rules`."""

    def __init__(self, rules: list[str], size: int, evaluations: int, device: torch.device) -> None:
        games = [f"{rule}:{size}x{size}" for rule in rules]
        self.searcher = ThreadPoolExecutor(1)
        self.waiting: deque[Future[Group]] = deque(
            self.searcher.submit(Group(games, size, evaluations, device).start)
            for _ in range(GROUPS)
        )
        # First's score in every game that has ended.
        self.results: list[float] = []

    def step(self, teacher: Teacher) -> Step:
        group = self.waiting.popleft().result()
        asked, answers = group.ask(teacher)
        (records, targets), results = group.actors.harvest()
        self.results += results
        self.waiting.append(self.searcher.submit(group.advance))
        return Step(asked, answers, torch.from_numpy(records), torch.from_numpy(targets))
