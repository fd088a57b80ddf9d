"""Runs a learner's source on one case after another in Pyodide, as if each had a process of its own."""

import ast
import contextlib
import contextvars
import functools
import importlib
import json
import linecache
import os
import shutil
import signal
import sys
import threading
import time

import stand_ins
from evaluator import call_function, compile_source, describe_error, run_program
from fresh_state import flush, fresh_library, fresh_streams

STDIN_FILE = "/tmp/stdin"
OUTPUTS = os.dup(1), os.dup(2)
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
    """Imports what a source imports, which is slow only once."""
    for node in ast.walk(ast.parse(source)):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module] if isinstance(node, ast.ImportFrom) else names:
            # If it fails, the program's own import will too, at the right line.
            with contextlib.suppress(Exception):
                importlib.import_module(name)


def write_file(path, text):
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "w", encoding="utf-8", newline="") as file:
        file.write(text)


def lay_out_files(request):
    """Makes a new working folder, with the source and the case."""
    os.chdir("/")
    shutil.rmtree(os.path.dirname(request["folder"]), ignore_errors=True)
    while case_files:
        with contextlib.suppress(OSError):
            os.remove(case_files.pop())
    os.makedirs(request["folder"])
    os.chdir(request["folder"])
    source = request["source"]
    for name, text in {**request["files"], source["name"]: source["text"], STDIN_FILE: request["stdin"]}.items():
        case_files.append(os.path.abspath(name))
        # A name that comes from a literal in the source may be no path at all.
        with contextlib.suppress(OSError, ValueError):
            write_file(case_files[-1], text)
    stdin_openings.clear()
    linecache.clearcache()


def has_read_stdin():
    try:
        return bool(stdin_openings) or os.lseek(0, 0, os.SEEK_CUR) > 0
    except OSError:
        return True  # The program has closed it, as `with open(0)` does.


def serve(request, on_started, on_call):
    source, path = request["source"]["text"], request["source"]["name"]
    folder, call = request["folder"], request.get("call")
    facts = {}

    def begin_call():
        flush(sys.stdout, sys.stderr)
        on_call()

    lay_out_files(request)
    try:
        compile_source(source, path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {**describe_error(error, path, folder), "fault": "compile-error"}
    prepare(source)
    with fresh_library(folder), fresh_streams(STDIN_FILE, *OUTPUTS, buffering=-1), Stopper(path) as stopper:
        stand_ins.stand_in_for_terminal(folder)
        if not request.get("realSleeps"):
            stand_ins.skip_sleeps(lambda: facts.update(skippedSleep=True))
        on_started()
        if call:
            ending = call_function(source, path, folder, call["names"], call["inputs"], begin_call)
        else:
            ending = run_program(source, path, folder, [path])
    return {**(stopper.result or ending), **facts, "readStdin": has_read_stdin()}


def run(request, on_started, on_call):
    """Takes a request as JSON, and returns its ending as JSON. hosts/protocol.ts describes both."""
    # A context of its own keeps the settings of `decimal` to this case.
    return json.dumps(contextvars.Context().run(serve, json.loads(request), on_started, on_call))
