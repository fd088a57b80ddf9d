"""Runs a whole program as `python FILE` or `python -m MODULE` would, and notes its last line for ../last-line.ts.

python run_program.py ENTRY (ENTRY | -m MODULE) ARGUMENT…

It imports only what is built in or loaded already. That is quick, and hides none of the program's neighbours.
"""

import _thread
import os
import sys
import time

HERE = os.path.dirname(__file__)
# The program's private copy lies in its job's folder.
JOB_FOLDER = os.environ["GAMES_CHECK_JOB"]


def note_line(kind, line):
    with open(JOB_FOLDER + "last-line", "ab") as file:
        file.write(b"%s %d\n" % (kind, line))


def watch_line(path):
    """Notes 50 times a second which line of `path` is running, because a program that hangs is killed without warning."""

    def watch(sleep=time.sleep):
        while True:
            sleep(0.02)
            # A program that starts a thread waits for it, so the newest thread's line is the one to note last.
            for frame in reversed(list(sys._current_frames().values())):
                while frame is not None and frame.f_code.co_filename != path:
                    frame = frame.f_back
                line = frame and frame.f_lineno
                if line:
                    note_line(b"running", line)

    _thread.start_new_thread(watch, ())


def run(path, arguments):
    def show_error(kind, error, frames):
        sys.path.insert(0, HERE)
        from own_frames import keep_own_frames

        line = keep_own_frames(error, path, JOB_FOLDER)
        if line:
            note_line(b"error", line)
        sys.__excepthook__(kind, error, error.__traceback__)

    sys.excepthook = show_error
    watch_line(path)
    if arguments[0] == "-m":
        import runpy

        sys.argv, sys.path[0] = arguments[1:], os.getcwd()
        runpy.run_module(arguments[1], run_name="__main__", alter_sys=True)
        return
    sys.argv, sys.path[0] = arguments, os.path.dirname(path)
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__, module.__builtins__ = path, __builtins__
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    exec(code, vars(module))


if __name__ == "__main__":
    run(os.path.abspath(sys.argv[1]), sys.argv[2:])
