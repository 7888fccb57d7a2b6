"""Turns a Jupyter notebook into a Python source for puzzlesat.

Usage: notebook.py NOTEBOOK SOURCE. Each line of a cell stays one line. What Python cannot run is
left out, and is named on standard output.
"""
import ast
import importlib.util
import json
import re
import sys

MAGIC = re.compile(r"(?m)^([ \t]*)(?:%time +|(?:%|!(?!=)).*)")
OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture|prun|writefile)")


def is_missing(module: str) -> bool:
    try:
        return importlib.util.find_spec(module) is None
    except (ImportError, ValueError):
        return True


def convert(cell: str) -> tuple[str, str]:
    """The cell as Python, and what was left out of it."""
    if OTHER_LANGUAGE.match(cell):
        return "", "is in another language"
    try:
        tree = ast.parse(cell)
    except SyntaxError:
        cell = MAGIC.sub(lambda use: use[1] + ("" if use[0].endswith("%time ") else "pass"), cell)
        try:
            tree = ast.parse(cell)
        except SyntaxError as error:
            return "", f"is not Python: {error.msg}"
    lines, missing = cell.split("\n"), []
    for each in tree.body:
        names = ([alias.name for alias in each.names] if isinstance(each, ast.Import)
                 else [each.module or ""] if isinstance(each, ast.ImportFrom) else [])
        if len(names) == 1 and is_missing(names[0]):
            missing += names
            for line in range(each.lineno - 1, each.end_lineno or each.lineno):
                lines[line] = ""
    return "\n".join(lines), f"imports {missing[0]}, which is not installed" if missing else ""


def main(path: str, source_path: str) -> None:
    try:
        with open(path, "rb") as file:
            cells = [(each["cell_type"], "".join(each["source"]))
                     for each in json.load(file)["cells"]]
    except (ValueError, LookupError, TypeError) as error:
        sys.exit(f"error: this is no notebook: {error}")
    remarks = []
    with open(source_path, "w", encoding="utf-8") as source:
        for number, (cell_type, cell) in enumerate(cells, 1):
            if cell_type == "code":
                text, remark = convert(cell)
                source.write(f"# %% cell {number}\n{text}\n")
                remarks += [f"cell {number} {remark}"] if remark else []
    print("; ".join(remarks), end="")


if __name__ == "__main__":
    sys.path[0] = "."
    main(*sys.argv[1:])
