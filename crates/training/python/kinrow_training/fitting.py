"""Fits the engine's network to positions and the answers that it should give for them."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from .records import EXCLUDED, dense, losses, size_of
from .student import Student

VALUE_WEIGHT = 8.0
WEIGHT_DECAY = 0.08
# A rare line would learn its few games by heart. A large epsilon keeps its steps small.
REMAINDER_EPSILON = 2e-5
# A share of the policy.
HOPELESS = 3e-4
REPORTS = 5


@dataclass
class Examples:
    """On one size of board. The last few are kept out of training, to measure the loss on."""

    records: Tensor
    targets: Tensor
    is_sparse: bool = False

    @property
    def shown(self) -> int:
        return len(self.records) - min(len(self.records) // 50, 200_000)

    def draw(self, count: int, *, held_out: bool = False) -> tuple[Tensor, Tensor]:
        low, high = (self.shown - 1, len(self.records)) if held_out else (0, self.shown)
        places = torch.randint(low, high, (count,), device=self.records.device)
        records, targets = self.records[places], self.targets[places]
        return records, dense(targets, size_of(records)) if self.is_sparse else targets


def measure(student: Student, records: Tensor, answers: Tensor) -> Tensor:
    logits, values = student(records)
    # A move without a chance then has no gradient, which saves the native code most of its work.
    is_hopeless = (logits.detach().softmax(1) < HOPELESS) & (answers[:, :-1] == 0)
    return losses(logits.masked_fill(is_hopeless, EXCLUDED), values, answers)


def fit(
    student: Student, sets: Sequence[Examples], *, steps: int, batch: int, rate: float, decay: float
) -> None:
    """`decay` is the weight decay of the table's remainders."""
    device = sets[0].records.device
    measured: Callable[..., Tensor] = torch.compile(
        measure, dynamic=False, disable=device.type != "cuda"
    )
    named = dict(student.to(device).named_parameters())
    remainders = [named.pop("table.remainders")]
    groups = [
        {"params": remainders, "weight_decay": decay, "eps": REMAINDER_EPSILON},
        {"params": list(named.values()), "weight_decay": WEIGHT_DECAY},
    ]
    optimiser = torch.optim.AdamW(groups, rate, betas=(0.9, 0.99), eps=1e-7, fused=True)

    def draw(*, held_out: bool = False) -> tuple[Tensor, Tensor]:
        [examples] = random.choices(sets, [len(examples.records) for examples in sets])
        return examples.draw(batch, held_out=held_out)

    warm_up, tries = min(200, steps / 10), min(20, steps // 50 + 1)
    for step in range(1, steps + 1):
        for group in optimiser.param_groups:
            group["lr"] = rate * min(step / warm_up, 1, 1.3 * (1 - (step - 1) / steps))
        optimiser.zero_grad()
        value, policy = measured(student, *draw())
        (VALUE_WEIGHT * value + policy).backward()
        torch.nn.utils.clip_grad_norm_(student.parameters(), 2.0)
        optimiser.step()
        student.keep_in_range()
        if step * REPORTS % steps < REPORTS:
            shown, unseen = (
                torch.stack([measured(student, *draw(held_out=it)).detach() for _ in range(tries)])
                for it in (False, True)
            )
            print(f"step {step}: {told(shown)}; held out: {told(unseen)}", flush=True)


def told(batches: Tensor) -> str:
    value, policy = batches.mean(0).tolist()
    return f"value {value:.4f}, policy {policy:.3f}"


def save(student: Student, path: Path) -> None:
    draft = path.with_suffix(".draft")
    draft.write_bytes(student.write())
    draft.replace(path)
