"""Carries out an order of psat_register_source within this interpreter, and gives the reply."""
import contextlib
import io
import json
import sys
import time
from collections.abc import Callable
from typing import Any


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
    usual_input, start = sys.stdin, time.perf_counter()
    typed = sys.stdin = io.TextIOWrapper(given)
    try:
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
            reply["status"] = work()
    except stops:
        reply["stopped"] = "output" if output.is_flooded() or errors.is_flooded() else "time"
    finally:
        sys.stdin = usual_input
    reply.update(seconds=time.perf_counter() - start, read_input=typed.closed or given.tell() > 0)
    for name, stream in ("output", output), ("errors", errors):
        reply[name] = stream.getvalue().encode(errors="replace").decode()
    return json.dumps(reply)
