"""Sharing work out to any `concurrent.futures` executor."""

import queue
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from kinrow._native import Stop

if TYPE_CHECKING:
    from concurrent.futures import Future

Item = TypeVar("Item")
Answer = TypeVar("Answer")

USUAL_TASKS = 256
"""The tasks that are in the executor's hands at once."""
SECONDS_A_TASK = 0.2
"""Long enough to hide a scheduler's cost, and short enough that a lost worker loses little."""
MOST_ITEMS_A_TASK = 1000


class Executor(Protocol):
    """A `concurrent.futures.Executor`, or a Dask client."""

    @property
    def submit(self) -> Callable[..., Any]: ...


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
        if hasattr(executor, "get_executor"):
            # Dask would otherwise hash each task, to reuse the result of an equal one.
            executor = executor.get_executor(pure=False)
        if not hasattr(executor, "submit"):
            raise TypeError(f"an executor has a submit method, unlike {type(executor).__name__}")
        self._executor, self._work, self._stop = executor, work, Stop()
        self._most_tasks = most_tasks or USUAL_TASKS
        self._first_items: dict[Future[tuple[float, list[Answer]]], int] = {}
        self._ended: queue.SimpleQueue[Future[tuple[float, list[Answer]]]] = queue.SimpleQueue()
        self._submitted = self._answered = 0
        self._seconds = 0.0

    def room(self) -> int:
        """How many items the next task should have; 0 if an answer should be taken first."""
        if len(self._first_items) >= self._most_tasks or not self._ended.empty():
            return 0
        fitting = int(SECONDS_A_TASK * self._answered / max(self._seconds, 1e-9))
        # The first answers are the quick ones, so a few of them justify only a small task.
        return max(1, min(fitting, self._answered // 8, MOST_ITEMS_A_TASK))

    def submit(self, items: list[Item]) -> None:
        future = self._executor.submit(partial(_timed, self._work, items, self._stop))
        self._first_items[future] = self._submitted
        self._submitted += len(items)
        future.add_done_callback(self._ended.put)

    def take(self) -> tuple[int, list[Answer]]:
        """Waits for any task. Gives the place of its first item, and its answers."""
        future = None
        while future is None:
            try:
                # On Windows a wait with no end does not hear Ctrl-C.
                future = self._ended.get(timeout=0.2)
            except queue.Empty:
                continue
        first_item = self._first_items.pop(future)
        seconds, answers = future.result()
        self._seconds += seconds
        self._answered += len(answers)
        return first_item, answers

    def map(self, items: list[Item]) -> list[Answer]:
        """The answer to each of `items`, in their order."""
        parts = {}
        while self._answered < len(items):
            if part := items[self._submitted : self._submitted + self.room()]:
                self.submit(part)
            else:
                first_item, parts[first_item] = self.take()
        return [answer for first_item in sorted(parts) for answer in parts[first_item]]

    def __enter__(self) -> "Pool[Item, Answer]":
        return self

    def __exit__(self, *exception: object) -> None:
        for future in self._first_items:
            future.cancel()
        self._stop.cancel()


def _timed(
    work: Callable[[list[Item], Stop], list[Answer]], items: list[Item], stop: Stop
) -> tuple[float, list[Answer]]:
    start = time.perf_counter()
    answers = work(items, stop)
    return time.perf_counter() - start, answers
