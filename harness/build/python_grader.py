"""Runs a Python grader, _grader.py, with the solution, _solution.py, as the module that it imports.

The solution may have had any name, so it stands for the first module that the grader asks for and
Python does not have. The kit adds a last line, which calls run().
"""
from __future__ import annotations

import errno
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_loader
from types import ModuleType

FOLDER = os.path.dirname(os.path.abspath(__file__))
GRADER = os.path.join(FOLDER, "_grader.py")


class QuietLoader(SourceFileLoader):
    """Imports a module whose author may have left a trial run below the functions."""

    def exec_module(self, module: ModuleType) -> None:
        sys.stdout.flush()
        streams = [os.dup(0), os.dup(1)]
        # Writing to this does nothing, and reading from it ends the trial run.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        try:
            super().exec_module(module)
        except SystemExit:
            pass
        except OSError as error:
            if error.errno != errno.EBADF:
                raise
        finally:
            sys.stdout.flush()
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
                os.close(stream)
            os.close(nowhere)


class SolutionFinder:
    def __init__(self, name: str, grader: bytes) -> None:
        self.name = name
        self.grader = grader

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        importer = sys._getframe(1)
        while importer.f_back and importer.f_code.co_filename.startswith("<frozen"):
            importer = importer.f_back
        if not self.name and not path and importer.f_code.co_filename == GRADER:
            if name not in sys.builtin_module_names and not PathFinder.find_spec(name):
                self.name = name
        if name != self.name:
            return None
        # A grader that names the module only to import it wants it run as a whole program.
        is_used = any(f"{name}{use}".encode() in self.grader for use in (".", " import", " as "))
        loader = QuietLoader if is_used else SourceFileLoader
        return spec_from_loader(name, loader(name, os.path.join(FOLDER, "_solution.py")))


def print_error(kind: type[BaseException], error: BaseException, trace: object) -> None:
    """Prints a traceback without the frames of this file, and of the import that it steers."""
    import traceback

    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        frame for frame in report.stack
        if frame.filename != __file__ and not frame.filename.startswith("<frozen")
    ]
    sys.stderr.writelines(report.format())


def run(name: str) -> None:
    """`name` is the solution's own, if the grader imports that, and otherwise empty."""
    with open(GRADER, "rb") as file:
        source = file.read()
    sys.excepthook = print_error
    sys.modules.pop(name, None)
    sys.meta_path.insert(0, SolutionFinder(name, source))
    grader = sys.modules["__main__"] = ModuleType("__main__")
    grader.__file__ = GRADER
    exec(compile(source, GRADER, "exec", dont_inherit=True), vars(grader))
