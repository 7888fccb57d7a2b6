"""Calls one function of a Python source for puzzlesat, and prints what comes of it as JSON.

Usage: driver.py SOURCE REQUEST CUE. Each byte on the descriptor CUE means that the file REQUEST
holds [size, name, arguments for the class, arguments]. The size is 0 under the contract. An empty
request asks for the list of functions, and [0] only loads it. The source is loaded anew for each
call, without its demonstration. The Python package and the page call `answer` themselves.
"""
import __future__
import ast
import contextlib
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
from types import CodeType
from typing import Any, Protocol

IS_DRIVER = True
# Coding sites provide these without an import.
PROVIDED = compile(
    "from typing import *; from collections import *; import collections, itertools, math",
    "", "exec")
SIZE_NAME = re.compile(r"(?i)_*(n|size|dim|((board|grid)_?size)|(n|num)?_?queens)")
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def calls(statement: ast.stmt, names: set[str]) -> bool:
    return any(isinstance(node, ast.Call) and getattr(node.func, "id", "") in names
               for node in ast.walk(statement))


def is_kept(statement: ast.stmt, own_names: set[str]) -> bool:
    """Whether it sets the solver up, and is no part of the demonstration."""
    if isinstance(statement, ast.Try):
        return all(isinstance(inner, DEFINITIONS) for inner in statement.body)
    if isinstance(statement, ast.Expr):
        return "setrecursionlimit" in ast.dump(statement)
    if isinstance(statement, (ast.Assign, ast.AnnAssign)):
        return not calls(statement, own_names)
    return isinstance(statement, DEFINITIONS)


class Source(Protocol):
    own: list[str]
    runs: bool

    def load(self, size: int) -> dict[str, Any]: ...


class SourceFile:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            text = file.read()
        flags = compile(text, path, "exec").co_flags & __future__.annotations.compiler_flag
        body = ast.parse(text, path).body
        self.own = [each.name for each in body if isinstance(each, (ast.FunctionDef, ast.ClassDef))]
        self.runs = any(isinstance(node, ast.Call) for each in body
                        if not isinstance(each, DEFINITIONS) for node in ast.walk(each))
        self.sizes = {node.id for each in body for node in ast.walk(each)
                      if isinstance(node, ast.Name) and SIZE_NAME.fullmatch(node.id)} - {*self.own}
        # Under the contract, only what starts the solver or reads input is left out.
        self.steps = [(compile(ast.Module([each], []), path, "exec", flags),
                       is_kept(each, {*self.own}),
                       isinstance(each, DEFINITIONS) or not calls(each, {"solve", "main", "input"}))
                      for each in body]
        self.path, self.package = path, ""
        folder = os.path.dirname(os.path.abspath(path))
        while os.path.exists(os.path.join(folder, "__init__.py")) and folder != os.getcwd():
            folder, name = os.path.split(folder)
            self.package = f"{name}.{self.package}".rstrip(".")
        self.library = set(sys.modules)

    def forget_own_modules(self) -> None:
        for name in set(sys.modules) - self.library:
            if (getattr(sys.modules[name], "__file__", None) or "").startswith(os.getcwd()):
                del sys.modules[name]
            else:
                self.library.add(name)

    def load(self, size: int) -> dict[str, Any]:
        """A variable for the size is given ours, however the source would have set it."""
        self.forget_own_modules()
        module = sys.modules["__audited__"] = type(sys)("__audited__")
        names = vars(module)
        names.update(__file__=self.path, __package__=self.package)
        exec(PROVIDED, names)
        with contextlib.redirect_stdout(io.StringIO()):
            for step, is_setup, is_contracted in self.steps:
                try:
                    if is_setup if size else is_contracted:
                        exec(step, names)
                except (ImportError, SyntaxError):
                    raise
                except (Exception, SystemExit) as error:
                    if not size:  # It may be why solve goes wrong, so it is not passed over.
                        print(f"A top-level statement raised {error!r}", file=sys.stderr)
                names.update((name, size) for name in self.sizes
                             if size and isinstance(names.get(name, 0), int))
        return names


def names_in(code: CodeType) -> set[str]:
    return {*code.co_names}.union(*(names_in(each) for each in code.co_consts
                                    if isinstance(each, CodeType)))


def describe(owner: str, name: str, function: Any, is_static: bool) -> dict[str, Any]:
    """Its parameters are those that are needed; or else the first, such as the n of solve(n=8)."""
    named = [each for each in list(inspect.signature(function).parameters.values())[not is_static:]
             if each.kind <= each.POSITIONAL_OR_KEYWORD]
    needed = [each for each in named if each.default is each.empty]
    code = getattr(inspect.unwrap(function), "__code__", None)
    return {"class": owner, "name": name, "is_static": is_static,
            "parameters": [each.name for each in needed or named[:1]],
            "uses": sorted(names_in(code)) if code else []}


def list_functions(source: Source) -> dict[str, Any]:
    names = source.load(8)
    functions = []
    for name in dict.fromkeys(source.own):
        found = names.get(name)
        if inspect.isclass(found):
            functions += [
                describe(name, name if method == "__init__" else method, value,
                         isinstance(inspect.getattr_static(found, method), staticmethod))
                for method, value in inspect.getmembers(found, inspect.isfunction)
                if method == "__init__" or not method.endswith("__")]
        elif callable(found):
            functions.append(describe("", name, found, True))
    return {"functions": functions, "runs": source.runs}


def plain(value: Any) -> Any:
    """A copy that JSON can hold. An object stands for its first list."""
    if value is None or isinstance(value, (int, str)):
        return value
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if isinstance(value, (list, tuple, set, frozenset, range, Iterator)):
        return [plain(each) for each in value]
    if isinstance(value, dict):
        if all(isinstance(key, str) for key in value):
            return {key: plain(each) for key, each in value.items()}
        return plain(list(value.items()))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return next((each for each in variables(getattr(value, "__dict__", {})).values()
                 if isinstance(each, list)), None) or str(value)


def variables(names: dict[str, Any]) -> dict[str, Any]:
    found = {}
    for name, value in names.items():
        if not name.startswith("__") and not inspect.isclass(value) and (
                isinstance(value, (int, list, set)) or hasattr(value, "tolist")):
            with contextlib.suppress(RecursionError):
                found[name] = plain(value)
    return found


def is_flat(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, int) for each in value)


def call(source: Source, size: int, name: str, first: list[Any], rest: list[Any]) -> dict[str, Any]:
    """What it returns, and then the arguments and the variables that it has changed."""
    names = source.load(size)
    owner, _, method = name.rpartition(".")
    if (owner or method) not in names:
        raise NameError(f"there is no function {name}")
    if not size:
        return {"return": plain(names[method](*rest))}
    arguments = {f"argument {place}": each for place, each in enumerate(first + rest, 1)}
    before = variables(arguments)
    instance = names[owner](*first) if owner else None
    state = getattr(instance, "__dict__", names)
    result = None
    if method != owner:
        before.update(variables(state))
        result = plain((getattr(instance, method) if owner else names[method])(*rest))
    # Unless it has said that it succeeded, a flat list may hold a dead end.
    return {"return": result, **{key: value for key, value in variables(arguments | state).items()
                                 if value != before.get(key) and (result or not is_flat(value))}}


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
    def values() -> object:
        if len(request) == 1:
            return {"names": len(source().load(*request))}
        return call(source(), *request) if request else list_functions(source())

    return status_of(lambda: print("\n\035" + json.dumps(values())))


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
