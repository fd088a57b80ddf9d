"""Runs a learner's source on one case after another in Pyodide, as if each had a process of its own."""

import ast
import atexit
import contextlib
import contextvars
import functools
import gc
import importlib
import io
import json
import linecache
import os
import shutil
import signal
import sys
import threading
import time
import types

from evaluator import call_function, compile_source, describe_error, fresh_module

STDIN_FILE = "/tmp/stdin"
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}
MONITOR = sys.monitoring.DEBUGGER_ID
# Freeing a much deeper stack of frames overflows the browser's own stack, which ends Python for good.
MAX_DEPTH = 2500

# The browser has no threads. A program that starts one for its larger stack runs just as well without.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
sys.setrecursionlimit = lambda depth, set_limit=sys.setrecursionlimit: set_limit(min(depth, MAX_DEPTH))
sys.monitoring.use_tool_id(MONITOR, "deadline")
os.remove("/dev/stdin")
os.symlink(STDIN_FILE, "/dev/stdin")
sys.dont_write_bytecode = True
sys.path.remove("")
# The files that were written for the last case, some outside its folder; and this case's openings of /dev/stdin.
case_files, stdin_openings = [], []
sys.addaudithook(lambda event, values: event == "open" and values[0] == "/dev/stdin" and stdin_openings.append(True))


def sleep(seconds):
    """Replaces Pyodide's `time.sleep`, which the deadline cannot interrupt."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


time.sleep = sleep


class Stop(BaseException):
    """Ends a program from outside."""


class Stopper:
    """Ends the program at `path`, even if its loop catches everything: from then on, each of its lines raises again."""

    def __init__(self, path):
        self.path = path
        self.result = None

    def __enter__(self):
        signal.signal(signal.SIGINT, self.on_signal)
        os._exit = lambda status: self.stop({"status": status})
        return self

    def __exit__(self, kind, error, frames):
        sys.monitoring.set_events(MONITOR, 0)
        return kind is Stop

    def on_signal(self, number, frame):
        while frame is not None and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        if frame is not None:
            self.stop({"fault": "time-out", "errorLine": frame.f_lineno})

    def stop(self, result):
        self.result = self.result or result
        events = sys.monitoring.events
        for event in events.LINE, events.JUMP:
            sys.monitoring.register_callback(MONITOR, event, self.on_line)
        sys.monitoring.set_events(MONITOR, events.LINE | events.JUMP)
        raise Stop

    def on_line(self, code, *place):
        if code.co_filename == self.path:
            raise Stop


@functools.lru_cache(maxsize=1)
def prepare(source):
    """Imports what a source imports, which is slow only once. Returns every module's variables, to be put back."""
    for node in ast.walk(ast.parse(source)):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
            # If it fails, the program's own import will too, at the right line.
            with contextlib.suppress(Exception):
                importlib.import_module(name)
    # Collecting garbage after each case then takes no time.
    gc.freeze()
    modules = [module for module in sys.modules.values() if isinstance(module, types.ModuleType)]
    return [(vars(module), dict(vars(module))) for module in modules]


@contextlib.contextmanager
def fresh_library(saved):
    """Afterwards, undoes changes to the standard library, such as an unfinished `fileinput.input()`."""
    environment = dict(os.environ)
    try:
        yield
    finally:
        for variables, before in saved:
            if variables != before:
                # A package gains a variable when one of its modules is first imported.
                added = [key for key in variables.keys() - before.keys() if type(variables[key]) is not type(sys)]
                for key in added:
                    del variables[key]
                variables.update(before)
        if os.environ != environment:
            os.environ.clear()
            os.environ.update(environment)
        if logging := sys.modules.get("logging"):
            logging.root.handlers.clear()
            logging.root.manager.loggerDict.clear()
            logging.root.setLevel(logging.WARNING)
            logging.disable(logging.NOTSET)
        atexit._clear()


def write_file(path, text):
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "w", encoding="utf-8", newline="") as file:
        file.write(text)


def lay_out_files(job):
    """Makes a new working folder, with the source and the case."""
    os.chdir("/")
    shutil.rmtree(os.path.dirname(job["folder"]), ignore_errors=True)
    while case_files:
        with contextlib.suppress(OSError):
            os.remove(case_files.pop())
    os.makedirs(job["folder"])
    os.chdir(job["folder"])
    for name, text in {**job["files"], job["source"]["name"]: job["source"]["text"], STDIN_FILE: job["stdin"]}.items():
        case_files.append(os.path.abspath(name))
        # A name that comes from a literal in the source may be no path at all.
        with contextlib.suppress(OSError, ValueError):
            write_file(case_files[-1], text)
    stdin_openings.clear()
    linecache.clearcache()


@contextlib.contextmanager
def fresh_streams():
    """Each case gets standard streams of its own, because a program may close or replace them."""
    for number, original in OUTPUTS.items():
        os.dup2(original, number)
    # If the last program closed standard input, the new file has its number already.
    if opened := os.open(STDIN_FILE, os.O_RDONLY):
        os.dup2(opened, 0)
        os.close(opened)
    stdout, stderr = streams = [
        io.TextIOWrapper(open(number, "wb", closefd=False), "utf-8", "replace", write_through=True)
        for number in OUTPUTS
    ]
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = stdout
    sys.stderr = sys.__stderr__ = stderr
    try:
        yield
    finally:
        flush(*streams)
        # A file that the program left open is written out when it is collected.
        gc.collect()


def flush(*streams):
    for stream in streams:
        # The program may have closed it, or put anything in its place.
        with contextlib.suppress(Exception):
            stream.flush()


def has_read_stdin():
    try:
        return bool(stdin_openings) or os.lseek(0, 0, os.SEEK_CUR) > 0
    except OSError:
        return True  # The program has closed it, as `with open(0)` does.


def run_program(source, path, folder):
    with fresh_module(path, "__main__", folder) as module:
        try:
            exec(compile_source(source, path), vars(module))
            return {}
        except SystemExit as end:
            if end.code is None or isinstance(end.code, int):
                return {"status": int(end.code or 0)}
            print(end.code, file=sys.stderr)
            return {"status": 1}
        except (Exception, KeyboardInterrupt) as error:
            return describe_error(error, path, folder)
        finally:
            atexit._run_exitfuncs()
            flush(sys.stdout, sys.stderr)


def run_job(job, on_started, on_call):
    source, path, folder, call = job["source"]["text"], job["source"]["name"], job["folder"], job.get("call")

    def begin_call():
        flush(sys.stdout, sys.stderr)
        on_call()

    lay_out_files(job)
    try:
        compile_source(source, path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {**describe_error(error, path, folder), "fault": "compile-error"}
    with fresh_library(prepare(source)), fresh_streams(), Stopper(path) as stopper:
        on_started()
        if call:
            result = call_function(source, path, folder, call["names"], call["inputs"], begin_call)
        else:
            result = run_program(source, path, folder)
    return {**(stopper.result or result), "readStdin": has_read_stdin()}


def run(job, on_started, on_call):
    """Takes a job as JSON, and returns its result as JSON. worker.ts describes both."""
    # A context of its own keeps the settings of `decimal` to this case.
    return json.dumps(contextvars.Context().run(run_job, json.loads(job), on_started, on_call))
