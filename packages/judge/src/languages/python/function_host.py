"""Calls a kata's function for each case, from fresh state each time. ../function-host.ts describes the messages.

python function_host.py ENTRY NAME… MARKER
"""

# This comes first, because it notes which modules Python itself has loaded.
from evaluator import call_function

import json
import os
import sys

from run_program import JOB_FOLDER, watch_line

HERE = os.path.dirname(os.path.abspath(__file__))


def open_streams():
    """Each case gets standard streams of its own, because a program may close or replace them."""
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.stderr = open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)
    return sys.stdout


def serve(path, names, marker):
    with open(path, "rb") as file:
        source = file.read()
    # The program must not be able to read the requests, or to close our ends.
    requests, replies, empty = open(os.dup(0), "rb"), os.dup(1), os.open(os.devnull, os.O_RDONLY)
    sys.path.remove(HERE)
    sys.path.append(os.getcwd())
    watch_line(path)

    def send(message, log=None):
        try:
            if log is not None:
                log.flush()
        except (ValueError, OSError):
            pass  # The program closed it.
        os.write(replies, (marker + json.dumps(message) + "\n").encode())

    send({"isReady": True})
    for line in requests:
        os.dup2(empty, 0)
        os.dup2(replies, 1)
        log = open_streams()
        result = call_function(source, path, JOB_FOLDER, names, json.loads(line), lambda: send({"isCalling": True}, log))
        send(result, log)


serve(os.path.abspath(sys.argv[1]), sys.argv[2:-1], sys.argv[-1])
