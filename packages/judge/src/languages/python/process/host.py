"""A host for a function or a whole program, as hosts/protocol.ts describes it.

python host.py ENTRY (MODULE | -) FUNCTION_NAME… MARKER
"""

# This comes first, because it notes which modules Python itself has loaded.
from evaluator import call_function, run_program

import _thread
import binascii
import contextvars
import json
import os
import sys

from fresh_state import flush, fresh_library, fresh_streams
from run_program import HERE, JOB_FOLDER, set_up, skip_sleeps


class Host:
    def __init__(self, entry, module_name, names, marker):
        self.entry, self.path = entry, os.path.abspath(entry)
        self.module_name = None if module_name == "-" else module_name
        self.names, self.marker = names, marker
        with open(self.path, "rb") as file:
            self.source = file.read()
        # The program must not be able to read the requests, or to close our ends.
        self.requests = open(os.dup(0), "rb")
        self.stdout, self.stderr = open(os.dup(1), "wb"), open(os.dup(2), "wb")
        self.can_go_on = True

    def serve(self):
        sys.path.remove(HERE)
        set_up(self.path)
        self.send("ready")
        for line in self.requests:
            verb, *words = line.rstrip(b"\n").split(b" ")
            words = [binascii.a2b_base64(word).decode() for word in words]
            # A context of its own keeps the settings of `decimal` to this run.
            self.send("ended", contextvars.Context().run(self.call if verb == b"call" else self.run, *words))
            if not self.can_go_on:
                break
            self.send("ready")
        os._exit(0)

    def send(self, kind, facts={}):
        line = (self.marker + json.dumps({**facts, "type": kind}) + "\n").encode()
        for stream in self.stderr, self.stdout:
            stream.write(line)
            stream.flush()

    def call(self, *cases):
        def begin_call():
            flush(sys.stdout, sys.stderr)
            self.send("calling")

        if os.getcwd() not in sys.path:
            sys.path.append(os.getcwd())
        # One stream keeps the function's log in order.
        with fresh_streams(os.devnull, self.stdout.fileno(), self.stdout.fileno()):
            skip_sleeps()
            return call_function(self.source, self.path, JOB_FOLDER, self.names, cases, begin_call)

    def run(self, stdin_path, *arguments):
        with fresh_library(JOB_FOLDER), fresh_streams(stdin_path, self.stdout.fileno(), self.stderr.fileno()):
            skip_sleeps()
            argv = [self.entry, *arguments]
            return run_program(self.source, self.path, JOB_FOLDER, argv, self.module_name, self.wait_for_threads)

    def wait_for_threads(self):
        """If the program has left a thread, waits as Python does at its end, which it can do only once."""
        # The one other thread is our own, which watches the program's line.
        if _thread._count() > 1:
            self.can_go_on = False
            if "threading" in sys.modules:
                sys.modules["threading"]._shutdown()


Host(sys.argv[1], sys.argv[2], sys.argv[3:-1], sys.argv[-1]).serve()
