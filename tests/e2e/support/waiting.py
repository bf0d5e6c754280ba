"""Waiting on conditions, and on calls that must overlap."""
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

PATIENCE = 45.0  # Seconds. Only a failing test spends them.


def eventually(probe: Callable[[], Any], timeout: float = PATIENCE) -> Any:
    """Returns the first true value that the probe gives."""
    deadline = time.monotonic() + timeout
    pause = 0.01
    while not (value := probe()):
        assert time.monotonic() < deadline, f"still {value!r} after {timeout} s"
        time.sleep(pause)
        pause = min(pause * 1.5, 0.1)
    return value


def in_background(call: Callable[..., T], *arguments: Any, **named: Any) -> Future[T]:
    executor = ThreadPoolExecutor(1)
    future = executor.submit(call, *arguments, **named)
    executor.shutdown(wait=False)
    return future


def at_once(count: int, call: Callable[[int], T]) -> list[T]:
    """Makes that many calls side by side, each with its index."""
    with ThreadPoolExecutor(count) as executor:
        return list(executor.map(call, range(count)))
