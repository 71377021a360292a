"""The engine's network in floating point. `network/mod.rs` describes it, and has the same sizes."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .features import Features, NativeFeatures
from .records import LAST_MOVE, MOVER, OTHER, RENJU, RULE, SIDE, among_candidates, size_of
from .table import CHANNELS, PERSPECTIVE, UNIT, Table

HIDDEN, PRODUCTS = 32, 32
ACCUMULATOR_SCALE = 0.125
ACTIVATION_CAP = 15.0
DISTANCES = 8
# A layer's sums must fit 32 bits.
GREATEST_WEIGHT = 8.0
WEIGHT_UNIT = 1024


class Layer(nn.Linear):
    """Its weights are rounded as the engine's are, and the gradient passes as if they were not."""

    def forward(self, inputs: Tensor) -> Tensor:
        exact = self.weight.detach()
        rounding = (exact * WEIGHT_UNIT).round() / WEIGHT_UNIT - exact
        return functional.linear(inputs, self.weight + rounding, self.bias)


class Head(nn.Module):
    """The layers for one side to move, in the order of the file."""

    def __init__(self) -> None:
        super().__init__()
        self.nearness = nn.Parameter(torch.zeros(2, DISTANCES * DISTANCES))
        self.first = Layer(CHANNELS, HIDDEN)
        self.second = Layer(HIDDEN, 2 * PRODUCTS)
        self.policy = Layer(HIDDEN, CHANNELS)
        self.value = nn.Linear(HIDDEN + PRODUCTS, 1)

    def forward(self, accumulator: Tensor) -> Tensor:
        """The weights that make a cell's features into its logit, and then the value's logit."""
        inputs = (ACCUMULATOR_SCALE * accumulator).clamp(-ACTIVATION_CAP, ACTIVATION_CAP)
        hidden = self.first(inputs).clamp(0, ACTIVATION_CAP)
        gates, factors = self.second(hidden).chunk(2, dim=1)
        value = self.value(torch.cat([hidden, gates.relu() * factors], dim=1))
        return torch.cat([self.policy(hidden), value], dim=1)


class Student(nn.Module):
    """Only renju treats the sides differently. Without `has_sides`, one head serves both.

    With it, games of other rules get a third head, which is not saved. They then teach the table,
    and leave renju's heads alone.
    """

    def __init__(self, *, has_sides: bool) -> None:
        super().__init__()
        self.table, self.has_sides, first = Table(), has_sides, Head()
        self.heads = nn.ModuleList([first, Head(), Head()] if has_sides else [first, first])

    def head_weights(self) -> list[nn.Parameter]:
        """In the order of the file, which always has two heads."""
        return [weights for head in list(self.heads)[:2] for weights in head.parameters()]

    def forward(self, records: Tensor) -> tuple[Tensor, Tensor]:
        """The logits of the moves, and the logit of the mover's expected score."""
        size, chosen = size_of(records), self.head_indexes(records)
        stones = records[:, :RULE] & (MOVER | OTHER)
        with_empty_board = functional.pad(stones, [0, 0, 0, 1]).view(-1, size, size)
        features = (Features if stones.is_cuda else NativeFeatures)(self.table(), with_empty_board)
        sums = features.pool()
        accumulator = sums[:-1] - sums[-1]
        outputs = self.heads[0](accumulator)
        for index in (1, 2) if self.has_sides else ():
            outputs = torch.where(chosen == index, self.heads[index](accumulator), outputs)
        logits = features.rate(functional.pad(outputs[:, :-1], [0, 0, 0, 1]))[:-1]
        return among_candidates(logits + self.nearness(records), records), outputs[:, -1]

    def head_indexes(self, records: Tensor) -> Tensor:
        is_guest = (records[:, RULE, None] != RENJU) & self.has_sides
        return records[:, SIDE, None].long().masked_fill(is_guest, 2)

    def nearness(self, records: Tensor) -> Tensor:
        """What each move gains by its distances from the last two."""
        size = size_of(records)
        cells = torch.arange(size * size, device=records.device)
        # The last row is for a move that was not made.
        lasts = torch.cat([cells, cells[:1] - DISTANCES * size]).unsqueeze(1)
        down, across = (cells // size - lasts // size).abs(), (cells % size - lasts % size).abs()
        further, nearer = torch.maximum(down, across), torch.minimum(down, across)
        far = DISTANCES * DISTANCES - 1
        places = torch.where(further < DISTANCES - 1, further * DISTANCES + nearer, far)
        tables = torch.cat([head.get_parameter("nearness") for head in self.heads])
        bonuses = tables.index_select(1, places.flatten()).view(-1, len(cells))
        table = 2 * self.head_indexes(records) + torch.arange(2, device=records.device)
        other, own = (table * len(lasts) + records[:, LAST_MOVE:] % len(lasts)).T
        return bonuses.index_select(0, other) + bonuses.index_select(0, own)

    @torch.no_grad()
    def keep_in_range(self) -> None:
        """Holds the weights to what the engine's whole numbers can take."""
        for name, weights in self.heads.named_parameters():
            if name.endswith("weight"):
                weights.clamp_(-GREATEST_WEIGHT, GREATEST_WEIGHT)

    @torch.no_grad()
    def write(self) -> bytes:
        """The engine's file: the table as 16-bit whole numbers, and the rest as 32-bit floats."""
        rows = (self.table()[:, :PERSPECTIVE] * UNIT).round().cpu().numpy().astype("<i2")
        rest = nn.utils.parameters_to_vector(self.head_weights()).cpu().numpy().astype("<f4")
        return bytes(rows.tobytes() + rest.tobytes())

    @torch.no_grad()
    def read(self, file: bytes) -> None:
        """Starts from what `write` gave."""
        if len(file) != len(self.write()):
            raise ValueError("the weights are those of a network of another size")
        count = self.table.remainders.numel()
        rows, rest = np.frombuffer(file, "<i2", count), file[2 * count :]
        self.table.start_from(torch.tensor(rows).view(-1, PERSPECTIVE) / UNIT)
        numbers = torch.tensor(np.frombuffer(rest, "<f4"))
        sizes = [weights.numel() for weights in self.head_weights()]
        for weights, part in zip(self.head_weights(), numbers.split(sizes), strict=True):
            weights.copy_(part.view_as(weights))
        if self.has_sides:
            self.heads[2].load_state_dict(self.heads[0].state_dict())
