"""Sharing work out to any `concurrent.futures` executor."""

import queue
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from kinrow._executors import Executor, workers_of
from kinrow._native import Stop

Item = TypeVar("Item")
Answer = TypeVar("Answer")

USUAL_TASKS = 256
"""The tasks that are in the executor's hands at once."""
SECONDS_A_TASK = 0.2
"""Long enough to hide a scheduler's cost, and short enough that a lost worker loses little."""
MOST_ITEMS_A_TASK = 1000


class Pool(Generic[Item, Answer]):
    """Hands items to an executor in tasks, which grow as the items prove quick.

    Leaving it cancels what is unfinished. The executor stays open.
    """

    def __init__(
        self,
        executor: Executor,
        work: Callable[[list[Item], Stop], list[Answer]],
        most_tasks: int | None,
    ) -> None:
        self._workers, self._work, self._stop = workers_of(executor), work, Stop()
        self._most_tasks = most_tasks or USUAL_TASKS
        self._first_item_of_future: dict[object, int] = {}
        self._ended: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._fetched: deque[tuple[int, tuple[float, list[Answer]]]] = deque()
        self._submitted = self._answered = 0
        self._seconds = 0.0

    def room(self) -> int:
        """How many items the next task should have; 0 if answers should be taken first."""
        if self._fetched or len(self._first_item_of_future) >= self._most_tasks:
            return 0
        fitting = int(SECONDS_A_TASK * self._answered / max(self._seconds, 1e-9))
        # The first answers are the quick ones, so a few of them justify only a small task.
        return max(1, min(fitting, self._answered // 8, MOST_ITEMS_A_TASK))

    def submit(self, items: list[Item]) -> None:
        future = self._workers.submit(partial(_timed, self._work, items, self._stop))
        self._first_item_of_future[future] = self._submitted
        self._submitted += len(items)
        future.add_done_callback(self._ended.put)

    def take(self) -> tuple[int, list[Answer]]:
        """Waits for any task. Gives the place of its first item, and its answers."""
        while not self._fetched:
            self._fetch()
        first_item, (seconds, answers) = self._fetched.popleft()
        self._seconds += seconds
        self._answered += len(answers)
        return first_item, answers

    def _fetch(self) -> None:
        futures = []
        with suppress(queue.Empty):
            # On Windows a wait with no end does not hear Ctrl-C.
            futures.append(self._ended.get(timeout=0.2))
            while True:
                futures.append(self._ended.get_nowait())
        if futures:
            first_items = [self._first_item_of_future.pop(future) for future in futures]
            self._fetched.extend(zip(first_items, self._workers.results(futures), strict=True))

    def map(self, items: list[Item]) -> list[Answer]:
        """The answer to each of `items`, in their order."""
        parts = {}
        while self._answered < len(items):
            if part := items[self._submitted : self._submitted + self.room()]:
                self.submit(part)
            else:
                first_item, answers = self.take()
                parts[first_item] = answers
        return [answer for first_item in sorted(parts) for answer in parts[first_item]]

    def __enter__(self) -> "Pool[Item, Answer]":
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop.cancel()
        self._workers.cancel(list(self._first_item_of_future))


def _timed(
    work: Callable[[list[Item], Stop], list[Answer]], items: list[Item], stop: Stop
) -> tuple[float, list[Answer]]:
    start = time.perf_counter()
    answers = work(items, stop)
    return time.perf_counter() - start, answers
