from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Task = TypeVar("Task")
Answer = TypeVar("Answer")


def in_order(tasks: Iterable[Task], work: Callable[[Task], Answer], workers: int = 4) -> Generator[Answer, None, None]:
    """Several at a time. Those not yet begun are dropped when the caller stops or one fails."""
    pool = ThreadPoolExecutor(workers)
    try:
        yield from pool.map(work, tasks)
    finally:
        pool.shutdown(cancel_futures=True)
