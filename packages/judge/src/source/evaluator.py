"""Evaluates a learner's source from fresh state, many times in one interpreter. It also runs in Pyodide."""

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


def is_from_own_tests(error):
    """A file's own tests may fail, exit or lack their framework."""
    return isinstance(error, (AssertionError, SystemExit)) or str(error).startswith("name 'Test' is not defined")


def call_function(source, path, names, case, reads_input=False, on_loaded=lambda: None, root=None):
    """Evaluates `source`, and calls the first of `names` that it defines with the values of the JSON object `case`.

    The result holds one of `returned` (as text), `error` (with `errorLine`) and `isMissing`. `isCutShort` tells
    that the file stopped before its end, as one that `reads_input` may for lack of any.
    """
    with fresh_module(path, "__solution__", root) as module:
        load_error = None
        try:
            exec(compile_source(source, path), vars(module))
        except (Exception, SystemExit) as error:
            load_error = error
        function = next(filter(callable, map(vars(module).get, names)), None)
        if function is None:
            return {"isMissing": True}
        is_cut_short = load_error is not None
        if is_cut_short and not (reads_input or is_from_own_tests(load_error)):
            return {**describe_error(load_error, path), "isCutShort": True}
        on_loaded()
        try:
            return {"returned": str(function(*json.loads(case).values())), "isCutShort": is_cut_short}
        except (Exception, SystemExit) as error:
            result = {**describe_error(error, path), "isCutShort": is_cut_short}
            if is_cut_short:
                # The call may have failed only because the file stopped before its end.
                result["error"] += "\nBefore that, loading the file stopped with:\n"
                result["error"] += describe_error(load_error, path)["error"]
            return result
