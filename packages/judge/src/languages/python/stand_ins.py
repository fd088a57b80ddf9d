"""What a program gets in place of the calls that need a terminal, or only wait. It also runs in Pyodide.

It imports only what is built in or loaded already. That is quick, and hides none of the program's neighbours.
"""

import builtins
import os
import sys
import time

DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}


def skip_sleeps(on_first_skip, real_sleep=time.sleep):
    """Makes `time.sleep` return at once."""
    unheard = [on_first_skip]

    def sleep(seconds):
        if not isinstance(seconds, (int, float)) or seconds <= 0:
            return real_sleep(seconds)
        if unheard:
            unheard.pop()()

    time.sleep = sleep


def ignore(*arguments, **options):
    pass


def console_calls():
    """Those of Windows' `msvcrt`. Every key is Enter."""
    presses = [0]

    def kbhit():
        """Says no and yes in turn, which ends a loop that waits for a key, and one that throws keys away."""
        presses[0] += 1
        return presses[0] % 2 == 0

    keys = {"getch": b"\r", "getche": b"\r", "getwch": "\r", "getwche": "\r"}
    return {"kbhit": kbhit, **{name: lambda key=key: key for name, key in keys.items()}}


TERMINAL_MODULES = {
    "msvcrt": console_calls,
    "termios": lambda: {"tcgetattr": lambda fd: [0] * 6 + [[0] * 32], "tcsetattr": ignore, "tcflush": ignore},
    "tty": lambda: {"setraw": ignore, "setcbreak": ignore},
}


def expects_import_error(frame):
    """Whether the import that `frame` is at stands in a `try` that would catch its failure."""
    import ast

    with open(frame.f_code.co_filename, "rb") as file:
        tries = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Try)]
    around = [node for node in tries if node.body[0].lineno <= frame.f_lineno <= node.body[-1].end_lineno]
    caught = [ast.dump(handler.type) if handler.type else None for node in around for handler in node.handlers]
    return any(names is None or "ImportError" in names or "ModuleNotFoundError" in names for names in caught)


def stand_in_for_terminal(root):
    """The program's own files are those under the folder `root`."""
    real_import = builtins.__import__

    def own_import(name, globals=None, locals=None, fromlist=(), level=0):
        if name not in TERMINAL_MODULES or level != 0:
            return real_import(name, globals, locals, fromlist, level)
        module = type(os)(name)
        try:
            vars(module).update(vars(real_import(name)))
        except ImportError:
            # A program that was written for Windows alone gets `msvcrt` on every system. Libraries tell Windows by it.
            is_own = str((globals or {}).get("__file__")).startswith(root)
            if name != "msvcrt" or not is_own or expects_import_error(sys._getframe(1)):
                raise
        vars(module).update(TERMINAL_MODULES[name]())
        return module

    builtins.__import__ = own_import


def stand_in_for_devices(terminal, real_open=open):
    """Lets `open` find `/dev/stdin` and the like on Windows. `/dev/tty` is the file `terminal`, with one press of Enter."""

    def open_file(file, *arguments, **options):
        if file == "/dev/tty":
            file = terminal
            with real_open(terminal, "wb") as keys:
                keys.write(b"\r")
        elif os.name == "nt" and isinstance(file, str) and file in DEVICES:
            file = os.dup(DEVICES[file])
        return real_open(file, *arguments, **options)

    builtins.open = open_file
