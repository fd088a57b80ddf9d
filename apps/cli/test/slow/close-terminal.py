"""Runs a command on a terminal, and closes that once the command has written to it. Prints its status and its errors."""
import fcntl
import os
import pty
import subprocess
import sys
import termios

window, terminal = pty.openpty()
command = subprocess.Popen(
    sys.argv[1:],
    stdin=terminal,
    stdout=terminal,
    stderr=subprocess.PIPE,
    start_new_session=True,
    preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
)
os.read(window, 1)
os.close(window)
errors = command.communicate(timeout=60)[1]
print(command.returncode, errors)
