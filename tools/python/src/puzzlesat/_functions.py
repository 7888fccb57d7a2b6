"""A live function or class as a source, for the driver that source files get."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import inspect
import json
import linecache
import re
import sys
import threading
import time
from collections.abc import Callable, Collection
from typing import Any

from . import _capture, _core, _driver

LOOK_SECONDS = 0.02


def _raise_in(thread: int, exception: type[BaseException] | None) -> None:
    """None withdraws an exception that has not been raised yet."""
    raised = exception and ctypes.py_object(exception)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), raised)


def _clock_of_this_thread() -> Callable[[], float]:
    """Another thread can read it. Only Linux has one for each thread."""
    if sys.platform == "linux":
        return functools.partial(
            time.clock_gettime, time.pthread_getcpuclockid(threading.get_ident())
        )
    return time.process_time


def _within(seconds: float, work: Callable[[], int]) -> int:
    """Raises Stop in the work once it has used its CPU time, or has waited far longer."""
    if not seconds:
        return work()
    thread, clock = threading.get_ident(), _clock_of_this_thread()
    cpu_end, end = clock() + seconds, time.monotonic() + 2 * seconds + 1
    is_over, lock = threading.Event(), threading.Lock()

    def watch() -> None:
        while not is_over.wait(LOOK_SECONDS):
            with lock:
                if not is_over.is_set() and (clock() > cpu_end or time.monotonic() > end):
                    _raise_in(thread, _capture.Stop)

    threading.Thread(target=watch, daemon=True).start()
    try:
        return work()
    finally:
        while not is_over.is_set():  # A Stop may arrive even here.
            with contextlib.suppress(_capture.Stop), lock:
                _raise_in(thread, None)
                is_over.set()


class _Live:
    def __init__(self, name: str, solver: Callable[..., object]) -> None:
        self.own, self.runs = [name], False
        self.solver = solver

    def load(self, size: int) -> dict[str, Any]:
        return {self.own[0]: self.solver}

    def interpret(self, text: bytes) -> bytes:
        order = json.loads(text)
        request = json.loads(order["request"])
        reply = _capture.reply_to(
            order, lambda: _within(order["seconds"], lambda: _driver.answer(lambda: self, request))
        )
        return reply.encode()


def source_of(solver: Callable[..., object], taken: Collection[str]) -> _core.Source:
    """Its name as an engine is its own, unless that is taken."""
    if not callable(solver):
        raise TypeError(f"expected a function or a class, not {type(solver).__name__}")
    name = engine = re.sub(r"\W", "", getattr(solver, "__name__", "")) or "solver"
    while engine in taken:
        engine += "_"
    try:
        path = inspect.getfile(solver)
    except (TypeError, OSError):
        path = ""
    file = re.split(r"[/\\]", path)[-1] if path.endswith(".py") else f"{name}.py"
    return engine, file, "".join(linecache.getlines(path)), name, _Live(name, solver).interpret
