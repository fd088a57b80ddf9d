"""Evaluates a learner's source from fresh state, many times in one interpreter. It also runs in Pyodide."""

# This comes first, because it notes which modules Python itself has loaded.
from fresh_state import flush, fresh_module

import __future__
import ast
import atexit
import functools
import json
import os
import runpy
import sys
import traceback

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


def describe_error(error, path, root):
    """An exception as Python would print it, with only the program's own frames, and its line in `path`."""
    line = keep_own_frames(error, path, root)
    text = "".join(traceback.format_exception(type(error), error, error.__traceback__, -FRAMES_SHOWN))
    if sum(1 for _ in traceback.walk_tb(error.__traceback__)) > FRAMES_SHOWN:
        text = f"Only the last {FRAMES_SHOWN} calls are shown.\n{text}"
    return {"error": text} if line is None else {"error": text, "errorLine": line}


def run_program(source, path, root, argv, module_name=None, before_exit=lambda: None):
    """Runs `source` as `python PATH` or `python -m MODULE_NAME` would, and gives its `Ending` of hosts/protocol.ts."""
    with fresh_module(path, "__main__", root, os.getcwd() if module_name else None) as module:
        sys.argv = argv
        try:
            if module_name:
                runpy.run_module(module_name, run_name="__main__", alter_sys=True)
            else:
                exec(compile_source(source, path), vars(module))
            return {"status": 0}
        except SystemExit as end:
            if end.code is None or isinstance(end.code, int):
                return {"status": int(end.code or 0) % 256}
            print(end.code, file=sys.stderr)
            return {"status": 1}
        except (Exception, KeyboardInterrupt) as error:
            return {**describe_error(error, path, root), "status": 1}
        finally:
            before_exit()
            atexit._run_exitfuncs()
            flush(sys.stdout, sys.stderr)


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

    Gives the last call's result, as an `Ending` of hosts/protocol.ts. `on_call` is told when each call begins.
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
