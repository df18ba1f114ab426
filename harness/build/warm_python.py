"""Starts Python programs by forking an interpreter that is already running.

Starting Python takes most of a small round. A supervisor runs this once, with a socket as its
standard input, and sends a message for each run: a folder, the script and its arguments, each ended
by a NUL, with the three standard streams attached. The reply is the run's process id.

Each run is forked twice, so that it becomes the supervisor's own child, and is measured and killed
like any other. This process never runs a program's code, so no run can leave anything for the next.
"""
import _socket
import atexit
import gc
import os
import sys
from types import CodeType

# Importing these has no effect but the import, and `random` seeds itself anew in each fork.
SHARED_MODULES = """array bisect cmath collections copy dataclasses decimal enum fractions functools
heapq itertools json math operator queue random re statistics string threading typing""".split()


def receive(channel: _socket.socket) -> "tuple[list[str], list[int]]":
    message, attached, _, _ = channel.recvmsg(1 << 17, _socket.CMSG_SPACE(12))
    if not message:
        sys.exit()
    return os.fsdecode(message).split("\0")[:-1], list(memoryview(attached[0][2]).cast("i"))


def prepare(script: str) -> "tuple[CodeType, list[str]]":
    """Returns its code, and the loaded modules that a file beside it would hide."""
    with open(script, "rb") as file:
        source = file.read()
    imports = b" ".join(line for line in source.splitlines() if b"import" in line)
    words = imports.replace(b",", b" ").replace(b";", b" ").split()
    for name in SHARED_MODULES:
        if name.encode() in words:
            __import__(name)
    neighbours = {name.removesuffix(".py") for name in os.listdir(os.path.dirname(script))}
    # The collector would otherwise touch every shared object, and so copy its page.
    gc.freeze()
    return compile(source, script, "exec", dont_inherit=True), sorted(neighbours)


def serve() -> "tuple[list[str], list[int], CodeType, list[str]]":
    """Returns only in a run's own process."""
    channel = _socket.socket(fileno=os.dup(0))
    prepared = {}
    while True:
        words, streams = receive(channel)
        key = words[1], os.stat(words[1]).st_mtime_ns
        if key not in prepared:
            prepared[key] = prepare(words[1])
        if middle := os.fork():
            for stream in streams:
                os.close(stream)
            os.waitpid(middle, 0)
        elif run := os.fork():
            os.setpgid(run, run)
            channel.send(b"%d" % run)
            os._exit(0)
        else:
            channel.close()
            return (words, streams, *prepared[key])


def take_streams(streams: "list[int]") -> None:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(streams[number], number)
        os.close(streams[number])
        old = getattr(sys, name)
        new = open(number, old.mode, 1 if name == "stderr" else -1, old.encoding, old.errors, "\n",
                   closefd=False)
        setattr(sys, name, new)
        setattr(sys, f"__{name}__", new)


def run_program() -> None:
    (folder, *arguments), streams, code, neighbours = serve()
    take_streams(streams)
    os.chdir(folder or ".")
    sys.argv = arguments
    sys.path[0] = os.path.dirname(os.path.realpath(arguments[0]))
    for name in neighbours:
        sys.modules.pop(name, None)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = arguments[0]
    vars(main)["__builtins__"] = sys.modules["builtins"]
    # The frames of this file must not count against the program's depth.
    sys.setrecursionlimit(sys.getrecursionlimit() + 2)
    status = 0

    # Python runs this after the program's threads and its own exit functions. Taking down the
    # whole interpreter would cost more than the run, so only what can still print is finished.
    @atexit.register
    def finish() -> None:
        if not sys.stdout.closed:
            sys.stdout.flush()
        vars(main).clear()
        gc.collect()
        for stream in sys.stdout, sys.__stdout__, sys.stderr:
            if stream and not stream.closed:
                stream.flush()
        os._exit(status)

    try:
        exec(code, vars(main))
    except SystemExit as end:
        status = end.code & 0xFF if isinstance(end.code, int) else int(end.code is not None)
        raise
    except BaseException:
        status = 1
        raise


run_program()
