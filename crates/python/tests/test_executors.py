import multiprocessing
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import psutil
import pytest
from distributed import Client, LocalCluster
from helpers import ROOT, by_lot, by_lot_until_killed, kept_games, random_game

from kinrow import Bot, Chain, InputError, arena, solve_many

POSITIONS = [random_game("connect4", seed, most_moves=18) for seed in range(600)]
EXECUTORS = [
    partial(ThreadPoolExecutor, 3),
    partial(ProcessPoolExecutor, 2, multiprocessing.get_context("spawn")),
]


@pytest.fixture(scope="module", params=EXECUTORS, ids=["threads", "processes"])
def executor(request: pytest.FixtureRequest) -> Iterator[Executor]:
    make: Callable[[], Executor] = request.param
    with make() as executor:
        yield executor


def test_an_executor_plays_the_same_match(executor: Executor) -> None:
    bots: list[Any] = [Bot("best", nodes=200), Chain("win", by_lot, "random"), by_lot]
    play = partial(arena, "connect4", bots, games=101, seed=3)
    assert play(executor=executor) == play()


def test_an_executor_ends_the_sequential_test_at_the_same_game(executor: Executor) -> None:
    play = partial(arena, "connect4", ["level:3", "level:2"], sprt=(0, 30), seed=3)
    assert play(executor=executor) == play()


def test_an_executor_goes_on_from_a_folder(executor: Executor, tmp_path: Path) -> None:
    play = partial(arena, "tictactoe", ["maps", "random"], seed=3)
    play(games=15, out=tmp_path)
    assert play(games=40, out=tmp_path, executor=executor) == play(games=40)
    assert [number for number, _ in kept_games(tmp_path)] == list(range(40))


def test_an_executor_solves_in_order(executor: Executor) -> None:
    assert solve_many(POSITIONS, executor=executor, threads=8) == solve_many(POSITIONS)


def test_a_workers_error_comes_back_as_it_is(executor: Executor) -> None:
    with pytest.raises(InputError, match='unknown bot "rnadom"'):
        arena("connect4", ["random", "rnadom"], executor=executor)


@pytest.fixture(scope="module")
def client() -> Iterator[Client]:
    settings: dict[str, Any] = {"host": "127.0.0.1", "dashboard_address": None}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster,
        Client(cluster) as client,
    ):
        yield client


def test_the_cluster_listens_on_loopback_only(client: Client) -> None:
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    sockets = [each for process in family for each in process.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


def test_a_dask_worker_killed_in_mid_game_loses_and_repeats_nothing(
    client: Client, tmp_path: Path
) -> None:
    doomed = Bot(partial(by_lot_until_killed, tmp_path), name="by_lot")
    play = partial(arena, "connect4", games=600, seed=7)
    spread = play([doomed, "level:3"], out=tmp_path / "match", executor=client.get_executor())
    alone = play([by_lot, "level:3"], out=tmp_path / "alone")

    assert (tmp_path / "killed").exists()
    assert len(list(tmp_path.glob("worker-*"))) >= 2
    assert (spread, spread.games, spread.forfeits) == (alone, 600, 0)
    assert kept_games(tmp_path / "match") == kept_games(tmp_path / "alone")


def test_dask_takes_lambdas_and_batches_and_ends_a_test_quietly(
    client: Client, caplog: pytest.LogCaptureFixture
) -> None:
    bots: list[Any] = ["level:2", lambda position: position.legal[0]]
    play = partial(arena, "connect4", bots, sprt=(0, 100), seed=1)
    executor = client.get_executor()
    assert play(executor=client) == play(executor=executor) == play()
    assert solve_many(POSITIONS, executor=executor) == solve_many(POSITIONS)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


def test_the_example_starts_a_cluster_and_plays_on_it() -> None:
    example = [sys.executable, f"{ROOT}/crates/python/examples/dask_cluster.py", "--games=40"]
    ended = subprocess.run(example, capture_output=True, text=True, check=True)
    assert "connect4: 40 games" in ended.stdout
    assert "Traceback" not in ended.stderr
