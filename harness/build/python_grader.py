"""Runs a Python grader, _grader.py, with the solution, _solution.py, as the module that it imports.

The solution may have had any name, so it stands for the module that the grader asks for and Python
does not have. The kit adds a last line, which calls run().
"""
from __future__ import annotations

import __future__
import ast
import os
import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec, spec_from_loader
from types import ModuleType

FOLDER = os.path.dirname(os.path.abspath(__file__))
GRADER = os.path.join(FOLDER, "_grader.py")
SOLUTION = os.path.join(FOLDER, "_solution.py")
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
# A trial reads input or a file that is not there, checks a result, or exits.
TRIAL_ENDINGS = (OSError, EOFError, AssertionError, SystemExit)


def parse(path: str) -> ast.Module:
    with open(path, "rb") as file:
        return ast.parse(file.read(), path)


def calls(node: ast.AST, names: set[str]) -> bool:
    """Whether running the node calls one of the names. A lambda or a def only defines a call."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in names:
        return True
    inner = [] if isinstance(node, (ast.Lambda, *DEFINITIONS)) else ast.iter_child_nodes(node)
    return any(calls(each, names) for each in inner)


def names_that_call(builtin: str, module: ast.Module) -> set[str]:
    """The builtin, and the module's functions that come to call it."""
    names = {builtin}
    functions = [each for each in module.body if isinstance(each, ast.FunctionDef)]
    while True:
        more = {each.name for each in functions if any(calls(line, names) for line in each.body)}
        if more <= names:
            return names
        names |= more


def print_error(kind: type[BaseException], error: BaseException, trace: object) -> None:
    """Prints a traceback without the frames of this file, and of the import that it steers."""
    import traceback

    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        frame for frame in report.stack
        if frame.filename != __file__ and not frame.filename.startswith("<frozen")
    ]
    sys.stderr.writelines(report.format())


def unwrapped(body: list[ast.stmt], asking: set[str]) -> Iterator[ast.stmt]:
    """A `try` that asks for input may hold the functions too, so its statements go one by one."""
    for statement in body:
        if isinstance(statement, ast.Try) and calls(statement, asking):
            yield from unwrapped(statement.body, asking)
        else:
            yield statement


def run_without_trials(module: ModuleType) -> None:
    """Runs each statement but those that ask for input, and goes on past a trial that fails.

    Any other failure is the solution's own, as on a judge: a table that is left half filled would
    otherwise pass. Once a trial is cut short, later statements may fail for want of its values.
    """
    tree = parse(SOLUTION)
    asking = names_that_call("input", tree)
    printing = names_that_call("print", tree)
    whole = compile(tree, SOLUTION, "exec", dont_inherit=True)
    flags = whole.co_flags & __future__.annotations.compiler_flag
    is_cut_short = False
    for statement in unwrapped(tree.body, asking):
        if calls(statement, asking):
            is_cut_short = True
            continue
        code = compile(ast.Module([statement], []), SOLUTION, "exec", flags, dont_inherit=True)
        try:
            exec(code, vars(module))
        except (Exception, SystemExit) as error:
            is_cut_short |= isinstance(error, TRIAL_ENDINGS) or calls(statement, printing)
            if isinstance(error, MemoryError):
                raise
            print_error(type(error), error, None)
            if not is_cut_short or isinstance(statement, DEFINITIONS):
                # The kit flags a row by these words.
                sys.exit(f"It fails outside its functions: line {statement.lineno}")


class QuietLoader(SourceFileLoader):
    """Imports a module whose author may have left a trial run among the functions."""

    def exec_module(self, module: ModuleType) -> None:
        sys.stdout.flush()
        streams = [os.dup(0), os.dup(1)]
        # Writing to this does nothing, and reading from it fails.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        try:
            run_without_trials(module)
        finally:
            sys.stdout.flush()
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
                os.close(stream)
            os.close(nowhere)


class SolutionFinder:
    def __init__(self, grader: ast.Module, own_name: str) -> None:
        imported = []
        used = set()
        for node in ast.walk(grader):  # The outermost come first, and so before any in a `try`.
            if isinstance(node, ast.Import):
                imported += [each.name for each in node.names]
                used |= {each.name for each in node.names if each.asname}
            elif isinstance(node, ast.ImportFrom) and node.module:
                imported.append(node.module)
                used.add(node.module)
            elif isinstance(node, ast.Name):
                used.add(node.id)
        missing = [name for name in imported if "." not in name and not find_spec(name)]
        has_own_file = os.path.exists(os.path.join(FOLDER, own_name + ".py"))
        keeps_name = own_name in missing or (has_own_file and own_name in imported) or not missing
        self.name = own_name if keeps_name else missing[0]
        self.is_script = self.name in imported and self.name not in used

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        # A grader that names the module only to import it wants it run as a whole program.
        loader = SourceFileLoader if self.is_script else QuietLoader
        return spec_from_loader(name, loader(name, SOLUTION)) if name == self.name else None


def run(own_name: str) -> None:
    sys.excepthook = print_error
    tree = parse(GRADER)
    finder = SolutionFinder(tree, own_name)
    sys.modules.pop(finder.name, None)
    sys.meta_path.insert(0, finder)
    grader = sys.modules["__main__"] = ModuleType("__main__")
    grader.__file__ = GRADER
    exec(compile(tree, GRADER, "exec", dont_inherit=True), vars(grader))
