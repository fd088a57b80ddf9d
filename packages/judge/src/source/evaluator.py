"""Evaluates a learner's source from fresh state, many times in one interpreter. It also runs in Pyodide."""

import __future__
import ast
import builtins
import contextlib
import functools
import json
import os
import sys
import traceback
import types


@functools.lru_cache(maxsize=1)
def compile_source(source, path):
    return compile(source, path, "exec")


@contextlib.contextmanager
def fresh_module(path, name, root=None):
    """Gives an empty module for the file at `path`. Afterwards, undoes what a program commonly changes.

    Modules that were imported from the folder `root` (by default, the file's own) are forgotten too.
    """
    folder = os.path.dirname(os.path.abspath(path))
    root = os.path.join(root or folder, "")
    modules, names, search_path = dict(sys.modules), dict(vars(builtins)), list(sys.path)
    streams, depth, cwd = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit(), os.getcwd()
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
            if key == name or (file and os.path.abspath(file).startswith(root)):
                del sys.modules[key]
        sys.modules.update(modules)
        sys.path[:] = search_path
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.setrecursionlimit(depth)
        os.chdir(cwd)


def describe_error(error, path):
    """An exception as Python would print it, without our own frames, and the line of `path` that it came from."""
    frames = error.__traceback__
    while frames is not None and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    lines = [line for frame, line in traceback.walk_tb(frames) if frame.f_code.co_filename == path]
    return {
        "error": "".join(traceback.format_exception(type(error), error, frames)),
        "errorLine": lines[-1] if lines else getattr(error, "lineno", None),
    }


class OwnTest(BaseException):
    """Stops a call that a file makes to its own function while it is loaded."""


@functools.lru_cache(maxsize=1)
def compile_statements(source, path):
    """Each top-level statement, compiled by itself. A `__future__` import holds for them all."""
    flags = compile_source(source, path).co_flags & __future__.annotations.compiler_flag
    return [compile(ast.Module([each], []), path, "exec", flags) for each in ast.parse(source, path).body]


def load(source, path, names, module):
    """Runs a file without its own calls to the function, which could change its globals. Gives its first error.

    A statement that fails, as a test or a prompt may, does not keep the later ones from defining what they do.
    """

    def stop_own_test(frame, event, argument):
        if frame.f_code.co_name in names and frame.f_code.co_filename == path:
            raise OwnTest

    first_error = None
    for statement in compile_statements(source, path):
        sys.settrace(stop_own_test)
        try:
            exec(statement, vars(module))
        except OwnTest:
            pass
        except SystemExit as error:
            return first_error or error
        except Exception as error:
            first_error = first_error or error
        finally:
            sys.settrace(None)
    return first_error


def call_function(source, path, names, case, on_loaded=lambda: None, root=None):
    """Evaluates `source`, and calls the first of `names` that it defines with the values of the JSON object `case`.

    The result holds one of `returned` (as text), `error` (with `errorLine`) and `isMissing`. `isCutShort` tells
    that loading the file met an error, as one that reads input does for lack of any.
    """
    with fresh_module(path, "__solution__", root) as module:
        load_error = load(source, path, names, module)
        function = next(filter(callable, map(vars(module).get, names)), None)
        if function is None:
            return {"isMissing": True}
        is_cut_short = load_error is not None
        on_loaded()
        try:
            return {"returned": str(function(*json.loads(case).values())), "isCutShort": is_cut_short}
        except (Exception, SystemExit) as error:
            result = {**describe_error(error, path), "isCutShort": is_cut_short}
            if is_cut_short and isinstance(error, NameError):
                result["error"] += "\nBefore that, loading the file gave this error:\n"
                result["error"] += describe_error(load_error, path)["error"]
            return result
