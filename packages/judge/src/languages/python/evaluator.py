"""Evaluates a learner's source from fresh state, many times in one interpreter. It also runs in Pyodide."""

import sys

# A program's neighbour can hide any module but those that Python has loaded before the program starts.
STARTUP_MODULES = set(sys.modules)

import __future__
import ast
import builtins
import contextlib
import functools
import json
import os
import traceback
import types

from own_frames import keep_own_frames

# Formatting all the frames of an endless recursion would take longer than the run.
FRAMES_SHOWN = 30


@functools.lru_cache(maxsize=1)
def compile_source(source, path):
    return compile(source, path, "exec")


@functools.lru_cache(maxsize=1)
def compile_statements(source, path):
    """Each top-level statement, compiled by itself. A `__future__` import holds for them all."""
    flags = compile_source(source, path).co_flags & __future__.annotations.compiler_flag
    return [compile(ast.Module([each], []), path, "exec", flags) for each in ast.parse(source, path).body]


@functools.lru_cache(maxsize=1)
def modules_in(folder):
    """The names under which the files and packages in a folder can be imported."""
    names = os.listdir(folder)
    packages = {name for name in names if os.path.isfile(os.path.join(folder, name, "__init__.py"))}
    return packages | {name[: -len(".py")] for name in names if name.endswith(".py")}


@contextlib.contextmanager
def fresh_module(path, name, root):
    """Gives an empty module for the file at `path`. Afterwards, undoes what a program commonly changes.

    Modules that were imported from under the folder `root` are forgotten too.
    """
    folder = os.path.dirname(os.path.abspath(path))
    modules, names, search_path = dict(sys.modules), dict(vars(builtins)), list(sys.path)
    streams, depth, cwd = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit(), os.getcwd()
    # The modules that we have imported for ourselves must not hide the program's neighbours.
    neighbours = modules_in(folder) - STARTUP_MODULES
    for key in [key for key in modules if key.partition(".")[0] in neighbours]:
        del sys.modules[key]
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = os.path.abspath(path)
    sys.argv = [path]
    sys.path.insert(0, folder)
    try:
        yield module
    finally:
        vars(builtins).update(names)
        for key in set(vars(builtins)) - set(names):
            delattr(builtins, key)
        for key in set(sys.modules) - set(modules):
            file = getattr(sys.modules[key], "__file__", None)
            if key == name or (file and os.path.abspath(file).startswith(os.path.join(root, ""))):
                del sys.modules[key]
        sys.modules.update(modules)
        sys.path[:] = search_path
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.setrecursionlimit(depth)
        os.chdir(cwd)


def describe_error(error, path, root):
    """An exception as Python would print it, with only the program's own frames, and its line in `path`."""
    line = keep_own_frames(error, path, root)
    text = "".join(traceback.format_exception(type(error), error, error.__traceback__, -FRAMES_SHOWN))
    if sum(1 for _ in traceback.walk_tb(error.__traceback__)) > FRAMES_SHOWN:
        text = f"Only the last {FRAMES_SHOWN} calls are shown.\n{text}"
    return {"error": text} if line is None else {"error": text, "errorLine": line}


def load(statements, module):
    """Runs a file, and gives its first error.

    A statement that fails, as a test or a prompt may, does not keep the later ones from defining what they do.
    """
    first_error = None
    for statement in statements:
        try:
            exec(statement, vars(module))
        except SystemExit as error:
            return first_error or error
        except Exception as error:
            first_error = first_error or error
    return first_error


def call_function(source, path, root, names, cases, on_call):
    """Loads `source` once, and calls the first of `names` that it defines with the values of each JSON object.

    Gives the last call's result, which ../call.ts describes. `on_call` is told when each call begins.
    """
    statements = compile_statements(source, path)
    result, error = {}, None
    with fresh_module(path, "__solution__", root) as module:
        load_error = load(statements, module)
        function = next(filter(callable, map(vars(module).get, names)), None)
        for case in cases if function is not None else []:
            on_call()
            try:
                returned = function(*json.loads(case).values())
                result, error = {"returned": str(returned), "returnedNothing": returned is None}, None
            except (Exception, SystemExit) as raised:
                error = raised
    if error is not None:
        result = describe_error(error, path, root)
        # The call may have failed only because a part of the file did.
        if load_error is not None and isinstance(error, NameError):
            result["error"] += "\nBefore that, loading the file gave this error:\n"
            result["error"] += describe_error(load_error, path, root)["error"]
    return result
