"""Calls a kata's function for each case, from fresh state each time. runners/function-host.ts describes the messages."""

import json
import os
import sys

from evaluator import call_function

HERE = os.path.dirname(os.path.abspath(__file__))


def open_streams():
    """Each case gets standard streams of its own, because a program may close or replace them."""
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.stderr = open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)
    return sys.stdout


def serve(marker):
    with open(os.path.join(HERE, "program.json"), encoding="utf-8") as file:
        program = json.load(file)
    path = os.path.abspath(program["entry"])
    with open(path, "rb") as file:
        source = file.read()
    # The program must not be able to read the requests, or to close our ends.
    requests, replies, empty = open(os.dup(0), "rb"), os.dup(1), os.open(os.devnull, os.O_RDONLY)
    sys.path.remove(HERE)
    sys.path.append(os.getcwd())
    del sys.modules["evaluator"]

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
        result = call_function(
            source,
            path,
            program["functionNames"],
            json.loads(line),
            on_loaded=lambda: send({"isLoaded": True}, log),
            root=os.path.dirname(HERE),
        )
        send(result, log)


serve(sys.argv[1])
