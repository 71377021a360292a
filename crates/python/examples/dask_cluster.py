"""Starts a Dask cluster on this machine, then plays a match and solves positions on it.

    python crates/python/examples/dask_cluster.py

For other machines, give `Client` the address of your scheduler in place of the local cluster.
"""

import argparse
import random
from collections import Counter

from distributed import Client, LocalCluster

import kinrow


def near_the_middle(position: kinrow.Position, dice: random.Random) -> str:
    return min(position.legal, key=lambda move: abs(int(move) - 4) + 2 * dice.random())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()

    cluster = LocalCluster(
        n_workers=options.workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as client:
        mine = kinrow.Chain("win", "block-win", near_the_middle, "random")
        print(kinrow.arena("connect4", [mine, "level:5"], options.games, seed=1, executor=client))

        start = kinrow.Position("connect4")
        openings = [start.after(one).after(two) for one in start.legal for two in start.legal]
        results = Counter(each.result for each in kinrow.solve_many(openings, executor=client))
        print(f"\nFor the first player after two moves: {dict(results)}")


if __name__ == "__main__":
    main()
