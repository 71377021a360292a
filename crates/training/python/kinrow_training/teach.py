"""`teach`: the teacher learns from its own games."""

import argparse
import copy
import random
import time
from pathlib import Path

import torch
from torch import Tensor

from . import selfplay
from ._native import read_games
from .records import dense, losses, reordered, size_of, symmetries
from .teacher import Teacher

RULE_SHARES = {"gomoku": 44, "renju": 30, "standard": 12, "caro": 14}
VALUE_WEIGHT = 3.0
# How often each sample is trained on, on average.
REUSE = 5
# The window of samples is the newest of all: so many, and this share of the rest.
LEAST_WINDOW, WINDOW_SHARE = 400_000, 0.25
# Training starts when the samples fill so many batches.
LEAST_BATCHES = 40
# The games are played by a running mean of the weights, which is steadier than their last value.
AVERAGING = 0.01
SECONDS_BETWEEN_SAVES = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("teacher", type=Path, help="its weights; training goes on from them if they exist")
    add("--seconds", type=float, required=True, help="of self-play")
    add("--games", type=Path, nargs="*", default=[], help="the engine's games, to warm up on")
    add("--blocks", type=int, default=6, help="of a new teacher")
    add("--channels", type=int, default=128, help="of a new teacher")
    selfplay.add_arguments(parser, evaluations=48)
    add("--batch", type=int, default=2048, help="samples in one step of training")
    add("--rate", type=float, default=0.0015, help="the greatest learning rate")
    add("--capacity", type=int, default=4_000_000, help="the most samples in the window")


class Window:
    """The latest samples, in a ring."""

    def __init__(self, capacity: int, device: torch.device) -> None:
        self.capacity, self.device, self.total = capacity, device, 0
        self.rings: list[Tensor] = []

    def add(self, *samples: Tensor) -> None:
        new = [part[-self.capacity :] for part in samples]
        if self.device.type == "cuda":
            # From ordinary memory the copy would wait for all that the GPU has yet to do.
            new = [part.pin_memory().to(self.device, non_blocking=True) for part in new]
        self.rings = self.rings or [part.new_empty(self.capacity, part.shape[1]) for part in new]
        places = torch.arange(self.total, self.total + len(new[0]), device=self.device)
        for ring, part in zip(self.rings, new, strict=True):
            ring[places % self.capacity] = part
        self.total += len(places)

    def draw(self, count: int) -> tuple[Tensor, Tensor]:
        span = min(self.total, self.capacity, LEAST_WINDOW + int(WINDOW_SHARE * self.total))
        places = torch.randint(self.total - span, self.total, (count,), device=self.device)
        records, targets = (ring[places % self.capacity] for ring in self.rings)
        return records, targets


class Learner:
    def __init__(self, teacher: Teacher, size: int, device: torch.device) -> None:
        self.teacher, self.mean = teacher.to(device), copy.deepcopy(teacher).to(device)
        self.player = copy.deepcopy(teacher).for_answers(device)
        self.size, self.orders, self.device = size, symmetries(size).to(device), device
        named = dict(teacher.named_parameters())
        matrices = [named.pop(name) for name in list(named) if name.endswith(".matrix")]
        self.optimisers = [
            torch.optim.Muon(matrices, weight_decay=0.15, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(named.values(), betas=(0.9, 0.99), fused=True),
        ]
        self.losses = torch.compile(self.measure, dynamic=False, disable=device.type != "cuda")
        self.steps, self.recent_losses = 0, torch.zeros(2, device=device)

    def measure(self, records: Tensor, answers: Tensor) -> Tensor:
        with torch.autocast("cuda", torch.bfloat16, enabled=self.device.type == "cuda"):
            logits, values = self.teacher(records)
        return losses(logits, values, answers)

    def step(self, records: Tensor, targets: Tensor, rate: float) -> None:
        orders = self.orders[torch.randint(8, (len(records),), device=self.device)]
        both = self.losses(reordered(records, orders), reordered(dense(targets, self.size), orders))
        (VALUE_WEIGHT * both[0] + both[1]).backward()
        torch.nn.utils.clip_grad_norm_(self.teacher.parameters(), 2.0)
        self.steps += 1
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(1, self.steps / 100)
            optimiser.step()
            optimiser.zero_grad()
        with torch.no_grad():
            self.recent_losses.lerp_(both, max(0.01, 1 / self.steps))
            means: list[Tensor] = list(self.mean.parameters())
            share = max(AVERAGING, 5 / (self.steps + 4))
            torch._foreach_lerp_(means, list(self.teacher.parameters()), share)
            torch._foreach_copy_(list(self.player.parameters()), means)

    def recent(self) -> str:
        value, policy = self.recent_losses.tolist()
        return f"loss {value:.4f} (value) {policy:.3f} (policy)"


def warm_up(learner: Learner, options: argparse.Namespace) -> None:
    """One pass over the engine's games."""
    for arrays in read_games(options.games):
        records, targets = (torch.from_numpy(part).to(learner.device) for part in arrays)
        if size_of(records) == options.size:
            order = torch.randperm(len(records), device=learner.device)
            for places in order.split(options.batch)[:-1]:
                learner.step(records[places], targets[places], options.rate)
            print(f"{len(records)} samples of the engine's games: {learner.recent()}", flush=True)


def run(options: argparse.Namespace, device: torch.device) -> None:
    path = options.teacher
    teacher = Teacher.load(path) if path.exists() else Teacher(options.blocks, options.channels)
    learner, window = Learner(teacher, options.size, device), Window(options.capacity, device)
    warm_up(learner, options)

    rules = random.choices(list(RULE_SHARES), list(RULE_SHARES.values()), k=options.at_once)
    play = selfplay.SelfPlay(rules, options.size, options.evaluations, device)
    start, seconds, saved, trained, reported = time.monotonic(), 0.0, 0.0, 0, 0
    while seconds < options.seconds:
        step = play.step(learner.player)
        window.add(step.records, step.targets)
        if trained < REUSE * window.total and window.total >= LEAST_BATCHES * options.batch:
            rate = options.rate * min(1, 0.04 + 1.4 * (1 - seconds / options.seconds))
            learner.step(*window.draw(options.batch), rate=rate)
            trained += options.batch
        seconds = time.monotonic() - start
        if seconds >= min(saved + SECONDS_BETWEEN_SAVES, options.seconds):
            learner.mean.save(path)
            results, reported, saved = play.results[reported:] or [0.5], len(play.results), seconds
            first, drawn = sum(results) / len(results), results.count(0.5) / len(results)
            print(
                f"{seconds:.0f} s: {reported} games, {window.total} samples, First {first:.0%},"
                f" drawn {drawn:.0%}, {learner.recent()}",
                flush=True,
            )
