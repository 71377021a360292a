"""Times the package beside OpenSpiel and beside the command, and fails if it is behind.

    python crates/python/benches/peers.py [target/release/kinrow]

The two sides take turns, and the least time of each counts. Their answers must agree.
Neither is charged for the start of its process.
"""

import argparse
import os
import random
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pyspiel

import kinrow

GAMES = 20_000
MOST_SLOWDOWN = 1.1
DATA = Path(os.environ.get("KINROW_DATA", Path(__file__).parents[4] / "shared/data"))
# It times itself, so that it can be told from the start of Python.
BATCH = """
import sys, time
from kinrow import Position, solve_many
start = time.perf_counter(), time.process_time()
positions = [Position("connect4", line.split()[0]) for line in sys.stdin]
solutions = solve_many(positions, threads=int(sys.argv[1]))
print(time.perf_counter() - start[0], time.process_time() - start[1])
print(*(solution.score for solution in solutions))
"""

Run = Callable[[], tuple[float, float, list[int]]]
"""Gives its seconds on the clock and on the CPU, and its answers."""


def games_in_kinrow() -> list[int]:
    choice, start, results = random.Random(1).choice, kinrow.Position("connect4"), []
    for _ in range(GAMES):
        position = start
        while position.outcome is None:
            position = position.after(choice(position.legal))
        results.append({"first": 1, "draw": 0, "second": -1}[position.outcome])
    return results


def games_in_open_spiel() -> list[int]:
    choice, game, results = random.Random(1).choice, pyspiel.load_game("connect_four"), []
    for _ in range(GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
        results.append(int(state.player_return(0)))
    return results


def timed(work: Callable[[], list[int]]) -> Run:
    def run() -> tuple[float, float, list[int]]:
        clock, cpu = time.perf_counter(), time.process_time()
        answers = work()
        return time.perf_counter() - clock, time.process_time() - cpu, answers

    return run


def output_of(words: list[str], file: Path) -> list[str]:
    with file.open() as lines:
        return subprocess.check_output(words, stdin=lines, text=True).split()


def batch_in_python(file: Path, threads: int) -> Run:
    def run() -> tuple[float, float, list[int]]:
        clock, cpu, *scores = output_of([sys.executable, "-c", BATCH, str(threads)], file)
        return float(clock), float(cpu), list(map(int, scores))

    return run


def batch_in_the_command(program: str, file: Path, threads: int) -> Run:
    words = [program, "solve", "connect4", "-", f"--threads={threads}"]

    def run_on(lines: Path) -> tuple[float, float, list[int]]:
        clock, cpu = time.perf_counter(), childrens_cpu()
        scores = output_of(words, lines)[1::2]
        return time.perf_counter() - clock, childrens_cpu() - cpu, list(map(int, scores))

    idle = min(run_on(Path(os.devnull)) for _ in range(10))

    def run() -> tuple[float, float, list[int]]:
        clock, cpu, scores = run_on(file)
        return clock - idle[0], cpu - idle[1], scores

    return run


def childrens_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def race(task: str, ours: Run, peers: Run, rounds: int) -> float:
    """Prints a row, and gives our CPU time over the peer's."""
    clocks, cpus = [float("inf")] * 2, [float("inf")] * 2
    for _ in range(rounds):
        runs = ours(), peers()
        if runs[0][2] != runs[1][2]:
            sys.exit(f"{task}: the answers differ")
        clocks = [min(least, run[0]) for least, run in zip(clocks, runs, strict=True)]
        cpus = [min(least, run[1]) for least, run in zip(cpus, runs, strict=True)]
    cells = [f"{cpu:.3f} s ({clock:.3f} s)" for cpu, clock in zip(cpus, clocks, strict=True)]
    print(f"| {task} | {cells[0]} | {cells[1]} | {cpus[0] / cpus[1]:.2f} |", flush=True)
    return cpus[0] / cpus[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    own = str(Path(sys.executable).with_name("kinrow"))
    parser.add_argument("program", nargs="?", default=own, help="by default, the wheel's command")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()

    print("| Task | The package: CPU (clock) | The peer | Ratio |\n|---|---|---|---|")
    task, behind = f"{GAMES:,} random games, beside OpenSpiel", []
    if race(task, timed(games_in_kinrow), timed(games_in_open_spiel), options.rounds) > 1:
        behind.append(task)
    for name, threads in ("L1_R1", 1), ("L2_R2", 1), ("L1_R2", 2):
        file = DATA / "connect4" / f"Test_{name}"
        if not file.exists():
            print(f"SKIPPED: there is no {file}; KINROW_DATA names the folder")
            continue
        task = f"`{name}` with `threads={threads}`, beside the command"
        ours = batch_in_python(file, threads)
        peers = batch_in_the_command(options.program, file, threads)
        if race(task, ours, peers, options.rounds) > MOST_SLOWDOWN:
            behind.append(task)
    if behind:
        sys.exit("The package is behind in: " + "; ".join(behind))


if __name__ == "__main__":
    main()
