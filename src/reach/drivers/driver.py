"""Calls one function of a Python source for puzzlesat, and prints what comes of it.

Usage: driver.py SOURCE REQUEST CUE. Each byte on the descriptor CUE means that the file REQUEST
holds [size, name, arguments for the class, arguments, which variable to show]. Size 0 asks for the
list of functions. The source is loaded anew for each call, without its demonstration. The Python
package and the page call `answer` themselves.
"""
import ast
import contextlib
import copy
import functools
import inspect
import io
import json
import os
import re
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from typing import Any, Protocol

IS_DRIVER = True
# Coding sites provide these without an import.
PROVIDED = "from typing import *; from collections import *; import collections, itertools, math"
SIZE_NAME = re.compile(r"(?i)_*(n|size|dim|((board|grid)_?size)|(n|num)?_?queens)")
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def is_kept(statement: ast.stmt, own_names: set[str]) -> bool:
    if isinstance(statement, ast.Try):
        return all(isinstance(inner, DEFINITIONS) for inner in statement.body)
    if isinstance(statement, ast.Expr):
        return "setrecursionlimit" in ast.dump(statement)
    if not isinstance(statement, (ast.Assign, ast.AnnAssign)):
        return isinstance(statement, DEFINITIONS)
    return not any(isinstance(node, ast.Call) and getattr(node.func, "id", "") in own_names
                   for node in ast.walk(statement))


class Source(Protocol):
    own: list[str]

    def load(self, size: int) -> dict[str, Any]: ...


class SourceFile:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            text = file.read()
        compile(text, path, "exec")
        tree = ast.parse(text, path)
        self.own = [each.name for each in tree.body
                    if isinstance(each, (ast.FunctionDef, ast.ClassDef))]
        self.sizes = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)
                      and SIZE_NAME.fullmatch(node.id)} - set(self.own)
        self.steps = [compile(ast.Module([each], []), path, "exec")
                      for each in tree.body if is_kept(each, set(self.own))]

    def load(self, size: int) -> dict[str, Any]:
        """A variable for the size is given ours, however the source would have set it."""
        module = sys.modules["__audited__"] = type(sys)("__audited__")
        names = vars(module)
        exec(PROVIDED, names)
        with contextlib.redirect_stdout(io.StringIO()):
            for step in self.steps:
                try:
                    exec(step, names)
                except (ImportError, SyntaxError):
                    raise
                except (Exception, SystemExit):
                    pass  # It belongs to the demonstration.
                names.update((name, size) for name in self.sizes
                             if isinstance(names.get(name, 0), int))
        return names


def parameters(function: Any, skipped: int) -> str:
    """Those that are needed; or else the first, such as the n of solve(n=8)."""
    named = [each for each in list(inspect.signature(function).parameters.values())[skipped:]
             if each.kind <= each.POSITIONAL_OR_KEYWORD]
    needed = [each for each in named if each.default is each.empty]
    return ",".join(each.name for each in needed or named[:1])


def list_functions(source: Source) -> None:
    names = source.load(8)
    for name in source.own:
        found = names.get(name)
        if inspect.isclass(found):
            for method, value in inspect.getmembers(found, inspect.isfunction):
                is_static = isinstance(inspect.getattr_static(found, method), staticmethod)
                if not method.startswith("_"):
                    print(f"{name}.{method}", parameters(getattr(found, "__init__"), 1),
                          parameters(value, 0 if is_static else 1), sep="\t")
        elif callable(found):
            print(name, "", parameters(found, 0), sep="\t")


def plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterator):
        return [plain(each) for each in value]  # Each is copied before the next changes it.
    if isinstance(value, (list, tuple, set, frozenset)):
        return [plain(each) for each in value]
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    is_mute = all(getattr(type(value), name) is getattr(object, name)
                  for name in ("__str__", "__repr__"))
    return [each for each in variables(getattr(value, "__dict__", {})).values()
            if isinstance(each, list)][:1] if is_mute else value


def variables(names: dict[str, Any]) -> dict[str, Any]:
    return {name: plain(value) for name, value in names.items() if not name.startswith("__")
            and (isinstance(value, (int, list, set)) or hasattr(value, "tolist"))
            and not inspect.isclass(value)}


def is_flat(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, int) for each in value)


def show(value: Any) -> None:
    print("\nreturns")
    is_nested = isinstance(value, list) and value and isinstance(value[0], (list, str))
    for each in value if is_nested else [value]:
        print(each)


def call(source: Source, size: int, name: str, first: list[Any], arguments: list[Any],
         shown: int) -> None:
    names = source.load(size)
    owner, _, method = name.rpartition(".")
    instance = names[owner](*first) if owner else None
    state = vars(instance) if hasattr(instance, "__dict__") else names
    given = copy.deepcopy(first + arguments)
    before = variables(state) if shown else {}
    result = plain((getattr(instance, method) if owner else names[method])(*arguments))
    if result is not None and result is not True:
        return show(result)
    if shown:  # Unless it has said that it succeeded, a flat list may hold a dead end.
        changed = [value for key, value in variables(state).items() if value != before.get(key)
                   and (result or not is_flat(value))][shown - 1:shown]
    else:
        changed = [now for now, old in zip(first + arguments, given) if now != old][-1:]
    for each in changed:
        show(plain(each))


def status_of(work: Callable[[], object]) -> int:
    """As if it were a program: an exception is a traceback, without our own frames."""
    try:
        work()
    except SystemExit as stop:
        return int(bool(stop.code))
    except Exception as error:
        trace = error.__traceback__
        while trace and trace.tb_next and trace.tb_frame.f_globals.get("IS_DRIVER"):
            trace = trace.tb_next
        traceback.print_exception(type(error), error,
                                  None if isinstance(error, SyntaxError) else trace)
        return 1
    return 0


def answer(source: Callable[[], Source], request: list[Any]) -> int:
    return status_of(lambda: call(source(), *request) if request[0] else list_functions(source()))


def serve(path: str, request_path: str, cue: int) -> None:
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    sys.argv = [path]
    source = functools.lru_cache(None)(lambda: SourceFile(path))
    while os.read(cue, 1):
        start = time.process_time()
        with open(request_path) as file:
            status = answer(source, json.load(file))
        sys.stderr.flush()
        print(f"\036{status} {int(1e6 * (time.process_time() - start))}", flush=True)


if __name__ == "__main__":
    serve(sys.argv[1], sys.argv[2], int(sys.argv[3]))
