"""Carries out an order of psat_register_source within this interpreter, and gives the reply."""
import contextlib
import io
import json
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

STREAMS = ("stdin", "stdout", "stderr")
lock = threading.Lock()
captures: dict[int, dict[str, Any]] = {}  # By thread.


class Switch:
    """Stands in for a standard stream, and gives each thread that is being captured its own."""

    def __init__(self, name: str) -> None:
        self.stream_name, self.usual = name, getattr(sys, name)

    def current(self) -> Any:
        return captures.get(threading.get_ident(), {}).get(self.stream_name, self.usual)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.current(), name)

    def __iter__(self) -> Any:
        return iter(self.current())


@contextlib.contextmanager
def capturing(*streams: Any) -> Iterator[None]:
    thread = threading.get_ident()
    with lock:
        for name in STREAMS:
            if not isinstance(getattr(sys, name), Switch):
                setattr(sys, name, Switch(name))
        captures[thread] = dict(zip(STREAMS, streams))
    try:
        yield
    finally:
        with lock:
            del captures[thread]
            for name in STREAMS:
                if not captures and isinstance(getattr(sys, name), Switch):
                    setattr(sys, name, getattr(sys, name).usual)


class Stop(BaseException):
    """Ends the user's code. It is no Exception, so that they do not catch it by mistake."""


class Output(io.StringIO):
    def __init__(self, most: int) -> None:
        super().__init__()
        self.most = most

    def is_flooded(self) -> bool:
        return self.tell() > self.most

    def write(self, text: str) -> int:
        if self.is_flooded():
            raise Stop
        return super().write(text)


def reply_to(order: dict[str, Any], work: Callable[[], int],
             stops: tuple[type[BaseException], ...] = (Stop,)) -> str:
    """`work` gives an exit status, or raises one of `stops` once its time is up."""
    output, errors = Output(order["most_output"]), Output(order["most_output"])
    given = io.BytesIO(order.get("input", "").encode())
    reply: dict[str, Any] = {}
    typed, start = io.TextIOWrapper(given), time.perf_counter()
    try:
        with capturing(typed, output, errors):
            reply["status"] = work()
    except stops:
        reply["stopped"] = "output" if output.is_flooded() or errors.is_flooded() else "time"
    reply.update(seconds=time.perf_counter() - start, read_input=typed.closed or given.tell() > 0)
    for name, stream in ("output", output), ("errors", errors):
        reply[name] = stream.getvalue().encode(errors="replace").decode()
    return json.dumps(reply)
