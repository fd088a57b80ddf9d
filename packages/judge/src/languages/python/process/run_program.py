"""Runs a whole program as `python FILE` or `python -m MODULE` would, with our stand-ins and notes.

python run_program.py ENTRY (MODULE | -) ARGUMENT…

It imports only what is built in or loaded already. That is quick, and hides none of the program's neighbours.
"""

import _thread
import os
import sys
import time

import stand_ins

HERE = os.path.dirname(__file__)
# The program's private copy lies in its job's folder.
JOB_FOLDER = os.environ["GAMES_CHECK_JOB"]


def note(text, open=open):
    """Leaves a note for hosts/run-notes.ts."""
    with open(JOB_FOLDER + "last-line", "ab") as file:
        file.write(text + b"\n")


def watch_line(path):
    """Notes 50 times a second which line of `path` is running, because a program that hangs is killed without warning."""

    def note_lines():
        # A program that starts a thread waits for it, so the newest thread's line is the one to note last.
        for frame in reversed(list(sys._current_frames().values())):
            while frame is not None and frame.f_code.co_filename != path:
                frame = frame.f_back
            line = frame and frame.f_lineno
            if line:
                note(b"running %d" % line)

    # It holds no frame while it sleeps, which would keep the program's objects from being collected at its end.
    def watch(sleep=time.sleep):
        while True:
            sleep(0.02)
            note_lines()

    _thread.start_new_thread(watch, ())


def set_up(path):
    """Does what is needed once in a process, be it a host or the program's own."""
    watch_line(path)
    stand_ins.stand_in_for_terminal(JOB_FOLDER)
    stand_ins.stand_in_for_devices(JOB_FOLDER + "terminal")


def skip_sleeps(is_wanted=os.environ.get("GAMES_REAL_SLEEPS") != "1"):
    """Does what is needed for each run."""
    if is_wanted:
        stand_ins.skip_sleeps(lambda: note(b"slept"))


def run(entry, module_name, arguments):
    path = os.path.abspath(entry)

    def show_error(kind, error, frames):
        sys.path.insert(0, HERE)
        from own_frames import keep_own_frames

        line = keep_own_frames(error, path, JOB_FOLDER)
        if line:
            note(b"error %d" % line)
        sys.__excepthook__(kind, error, error.__traceback__)

    sys.excepthook = show_error
    set_up(path)
    skip_sleeps()
    sys.argv = [entry, *arguments]
    if module_name != "-":
        import runpy

        sys.path[0] = os.getcwd()
        runpy.run_module(module_name, run_name="__main__", alter_sys=True)
        return
    sys.path[0] = os.path.dirname(path)
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__, module.__builtins__ = path, __builtins__
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    exec(code, vars(module))


if __name__ == "__main__":
    run(sys.argv[1], sys.argv[2], sys.argv[3:])
