"""Python's compile step: check_python.py MAIN BUILD [ORIGIN [LIBRARY...]]

Checks the syntax of MAIN and of the modules of its own that it imports. A module that lies beside
the user's file in ORIGIN is copied to BUILD, so that a run tests one version of it. The standard
library comes first, so a neighbour named queue.py hides nothing. Prints the user's files that were
found, as a rule for Make.
"""
import ast
import importlib.util
import shutil
import sys
import traceback
import warnings
from pathlib import Path
from typing import Iterator, List


def imported_names(file: Path) -> Iterator[str]:
    source = file.read_bytes()
    try:
        compile(source, str(file), "exec")
    except (SyntaxError, ValueError) as error:
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        first_line = source.split(b"\n")[0]
        sys.exit("[Python 2]" if first_line.startswith(b"#!") and b"python2" in first_line else 1)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.split(".")[0]


def module_files(folder: Path, name: str) -> List[Path]:
    single = folder / (name + ".py")
    return [single] if single.is_file() else sorted((folder / name).glob("**/*.py"))


def report(file: Path) -> None:
    print(" " + str(file).replace("$", "$$").replace(" ", "\\ ").replace("#", "\\#"))


def main() -> None:
    warnings.simplefilter("ignore")
    program, build, *elsewhere = map(Path, sys.argv[1:])
    pending = [program]
    seen = {"__main__"}
    while pending:
        for name in sorted(set(imported_names(pending.pop())) - seen):
            seen.add(name)
            own = module_files(program.parent, name)
            pending += own
            if own or importlib.util.find_spec(name):
                continue
            folder = next((each for each in elsewhere if module_files(each, name)), None)
            for file in module_files(folder, name) if folder else []:
                report(file)
                if folder == elsewhere[0]:
                    copy = build / file.relative_to(elsewhere[0])
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(file, copy)
                    pending.append(copy)


if __name__ == "__main__":
    main()
