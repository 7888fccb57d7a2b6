"""Runs a Python source within Pyodide: by the driver, or as a program."""
import functools
import json
import linecache
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import capture
import driver

IS_DRIVER = True


def save(file: str, text: str) -> None:
    Path(file).write_text(text, encoding="utf-8")
    linecache.clearcache()


def run_program(file: str, order: dict[str, Any]) -> None:
    Path("puzzle.txt").write_text(order["file"])
    sys.argv = [file, order["argument"]] if "argument" in order else [file]
    exec(compile(order["program"], file, "exec"), {"__name__": "__main__", "__file__": file})


def interpreter(file: str, text: str) -> Callable[[str], str]:
    source = functools.cache(lambda: driver.SourceFile(file))

    def interpret(line: str) -> str:
        order = json.loads(line)
        save(file, order.get("program", text))
        if "request" in order:
            request = json.loads(order["request"])
            return capture.reply_to(order, lambda: driver.answer(source, request))
        return capture.reply_to(order, lambda: driver.status_of(lambda: run_program(file, order)))

    return interpret
