"""Puts back what a run has changed, so that one interpreter can make many. It also runs in Pyodide."""

import sys

# A program's neighbour can hide any module but those that Python has loaded before the program starts.
STARTUP_MODULES = set(sys.modules) - {__name__, "evaluator"}

import atexit
import builtins
import contextlib
import functools
import gc
import io
import os
import types

# Each module of the library, by its name: its variables, and a copy of them from when it had just been imported.
library = {}


def is_under(root, module):
    file = getattr(module, "__file__", None)
    return isinstance(file, str) and os.path.abspath(file).startswith(os.path.join(root, ""))


@functools.lru_cache(maxsize=1)
def modules_in(folder):
    """The names under which the files and packages in a folder can be imported."""
    names = os.listdir(folder)
    packages = {name for name in names if os.path.isfile(os.path.join(folder, name, "__init__.py"))}
    return packages | {name[: -len(".py")] for name in names if name.endswith(".py")}


@contextlib.contextmanager
def fresh_module(path, name, root, folder=None):
    """Gives an empty module for the file at `path`. Afterwards, undoes what a program commonly changes.

    Modules that were imported from under the folder `root` are forgotten too. Imports look first in `folder`, which by
    default is the file's.
    """
    folder = folder or os.path.dirname(os.path.abspath(path))
    modules, names, search_path = dict(sys.modules), dict(vars(builtins)), list(sys.path)
    streams, depth, cwd = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit(), os.getcwd()
    # The modules that we have imported for ourselves must not hide the program's neighbours.
    neighbours = modules_in(folder) - STARTUP_MODULES
    for key in [key for key in modules if key.partition(".")[0] in neighbours]:
        del sys.modules[key]
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = os.path.abspath(path)
    module.__builtins__ = builtins
    sys.argv = [path]
    sys.path.insert(0, folder)
    try:
        yield module
    finally:
        vars(builtins).update(names)
        for key in set(vars(builtins)) - set(names):
            delattr(builtins, key)
        for key in set(sys.modules) - set(modules):
            if key == name or is_under(root, sys.modules[key]):
                del sys.modules[key]
        sys.modules.update(modules)
        sys.path[:] = search_path
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.setrecursionlimit(depth)
        os.chdir(cwd)


def note_library(root):
    for name in sys.modules.keys() - library.keys():
        module = sys.modules[name]
        is_whole = not getattr(getattr(module, "__spec__", None), "_initializing", False)
        if isinstance(module, types.ModuleType) and is_whole and not is_under(root, module):
            library[name] = vars(module), dict(vars(module))


@contextlib.contextmanager
def fresh_library(root):
    """Afterwards, undoes changes to the modules from outside the folder `root`, such as an unfinished `fileinput.input()`.

    Importing them again for each run would take as long as starting Python does.
    """
    note_library(root)
    environment, plain_import = dict(os.environ), builtins.__import__

    def noting_import(*arguments, **options):
        count = len(sys.modules)
        module = plain_import(*arguments, **options)
        if len(sys.modules) != count:
            note_library(root)
        return module

    builtins.__import__ = noting_import
    try:
        yield
    finally:
        for variables, before in library.values():
            if variables != before:
                # A package gains a variable when one of its modules is first imported.
                added = [key for key in variables.keys() - before.keys() if type(variables[key]) is not type(sys)]
                for key in added:
                    del variables[key]
                variables.update(before)
        if os.environ != environment:
            os.environ.clear()
            os.environ.update(environment)
        if "logging" in library:
            logging = types.SimpleNamespace(**library["logging"][0])
            logging.root.handlers.clear()
            logging.root.manager.loggerDict.clear()
            logging.root.setLevel(logging.WARNING)
            logging.disable(logging.NOTSET)
        atexit._clear()


@contextlib.contextmanager
def fresh_streams(stdin_path, stdout_fd, stderr_fd, buffering=0):
    """Gives a run standard streams of its own, down to their descriptors, because a program may close or replace them."""
    os.dup2(stdout_fd, 1)
    os.dup2(stderr_fd, 2)
    opened = os.open(stdin_path, os.O_RDONLY)
    # If the last program closed standard input, the new file has its number already.
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)
    newline = None if os.name == "nt" else "\n"
    stdout, stderr = streams = [
        io.TextIOWrapper(open(fd, "wb", buffering, closefd=False), "utf-8", errors, newline, write_through=True)
        for fd, errors in [(1, "strict"), (2, "backslashreplace")]
    ]
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", newline=newline, closefd=False)
    sys.stdout = sys.__stdout__ = stdout
    sys.stderr = sys.__stderr__ = stderr
    # The collection below then looks only at what the run has made.
    gc.freeze()
    try:
        yield
    finally:
        # A file that the program left open is written out when it is collected.
        gc.collect()
        flush(*streams)


def flush(*streams):
    for stream in streams:
        # The program may have closed it, or put anything in its place.
        with contextlib.suppress(Exception):
            stream.flush()
