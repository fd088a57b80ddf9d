"""Trims tracebacks. It imports nothing that a learner's file, such as `token.py`, could hide."""

import os


def keep_own_frames(error, path, root):
    """Leaves an exception and its causes only their frames under the folder `root`. Gives its last line in `path`."""
    line = error.lineno if isinstance(error, SyntaxError) and error.filename == path else None
    chain = [error]
    for each in chain:
        kept, entry = [], each.__traceback__
        while entry is not None:
            file = entry.tb_frame.f_code.co_filename
            if file.startswith(os.path.join(root, "")) or file == path:
                kept.append(entry)
            if file == path and each is error:
                line = entry.tb_lineno
            entry = entry.tb_next
        for entry, following in zip(kept, [*kept[1:], None]):
            entry.tb_next = following
        each.__traceback__ = kept[0] if kept else None
        chain += [cause for cause in (each.__cause__, each.__context__) if cause is not None and cause not in chain]
    return line
