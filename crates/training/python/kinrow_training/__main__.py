"""The command line: `python -m kinrow_training teach|distil|fit`."""

import argparse
import random
from pathlib import Path

import torch

from . import distil, fitting, teach
from ._native import read_games
from .records import RENJU, RULE
from .student import Student


def add_fitting_arguments(parser: argparse.ArgumentParser, decay: float) -> None:
    add = parser.add_argument
    add("--start", type=Path, help="weights to start from [default: random ones]")
    add("--out", type=Path, required=True, help="where the weights go")
    add("--steps", type=int, required=True)
    add("--batch", type=int, default=1024, help="positions in one step")
    add("--rate", type=float, default=0.001, help="the greatest learning rate")
    add("--decay", type=float, default=decay, help="of the table's remainders; less for more data")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m kinrow_training")
    tasks = parser.add_subparsers(dest="task", required=True)
    teach.add_arguments(tasks.add_parser("teach", help="train the teacher by self-play"))
    from_teacher = tasks.add_parser("distil", help="fit the engine's network to the teacher")
    distil.add_arguments(from_teacher)
    add_fitting_arguments(from_teacher, decay=0.2)
    from_games = tasks.add_parser("fit", help="fit the engine's network to the engine's games")
    from_games.add_argument("games", type=Path, nargs="+", help="from `cargo xtask selfplay`")
    add_fitting_arguments(from_games, decay=3.0)
    for task in tasks.choices.values():
        task.add_argument("--seed", type=int, help="[default: a new one each run]")
    options = parser.parse_args()
    random.seed(options.seed)
    torch.manual_seed(random.getrandbits(63))

    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    if options.task == "teach":
        teach.run(options, device)
        return
    if options.task == "distil":
        sets = [distil.examples(options, device)]
    else:
        sets = []
        for arrays in read_games(options.games):
            records, targets = (torch.from_numpy(part).to(device) for part in arrays)
            sets.append(fitting.Examples(records, targets, is_sparse=True))
    student = Student(has_sides=any((it.records[:, RULE] == RENJU).any() for it in sets))
    if options.start:
        student.read(options.start.read_bytes())
    print(f"{sum(len(examples.records) for examples in sets)} positions", flush=True)
    steps, batch, rate, decay = options.steps, options.batch, options.rate, options.decay
    fitting.fit(student, sets, steps=steps, batch=batch, rate=rate, decay=decay)
    fitting.save(student, options.out)


main()
