"""The three things that a pool asks of an executor, or of Dask."""

from collections.abc import Callable
from typing import Any, Protocol


class Executor(Protocol):
    """A `concurrent.futures.Executor`, or a Dask client."""

    @property
    def submit(self) -> Callable[..., Any]: ...


class Workers:
    def __init__(self, executor: Any) -> None:
        self.executor = executor

    def submit(self, task: Callable[[], object]) -> Any:
        return self.executor.submit(task)

    def results(self, futures: list[Any]) -> list[Any]:
        return [future.result() for future in futures]

    def cancel(self, futures: list[Any]) -> None:
        for future in futures:
            future.cancel()


class DaskWorkers(Workers):
    """Goes to the client itself, whose executor logs a traceback for many a cancelled task."""

    def __init__(self, client: Any, settings: dict[str, Any]) -> None:
        super().__init__(client)
        # No two tasks are equal, so none is hashed. They run in order, as a match counts its games.
        self.settings = {**settings, "pure": False, "fifo_timeout": "0 ms"}

    def submit(self, task: Callable[[], object]) -> Any:
        return self.executor.submit(task, **self.settings)

    def results(self, futures: list[Any]) -> list[Any]:
        return list(self.executor.gather(futures))

    def cancel(self, futures: list[Any]) -> None:
        if futures and self.executor.status == "running":
            self.executor.cancel(futures)


def workers_of(executor: Executor) -> Workers:
    if not hasattr(executor, "submit"):
        raise TypeError(f"an executor has a submit method, unlike {type(executor).__name__}")
    # If Dask renames these, its executor still works, as any other does.
    client, settings = getattr(executor, "_client", executor), getattr(executor, "_kwargs", {})
    is_dask = hasattr(client, "get_executor") and hasattr(client, "gather")
    return DaskWorkers(client, settings) if is_dask else Workers(executor)
