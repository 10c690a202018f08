"""Runs a worker process, which typesets the jobs from its standard input until that closes."""

import gc
import os
import pickle
import shutil
import signal
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from sheets.core.problems import SheetsError, refusal
from sheets.render import pango
from sheets.render.html.quick_import import import_weasyprint
from sheets.render.job import Job, Notice, Typeset


def serve(folder: str) -> NoReturn:
    """Answers each pickled job with a pickled result. `folder` is for temporary files."""
    # The parent decides what Ctrl-C stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    results = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # libraries may print
    # WeasyPrint copies fonts to a temporary folder, and counts on a slow, orderly exit to tidy it.
    scratch = Path(folder)

    def leave(*_: object) -> NoReturn:
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(0)

    signal.signal(signal.SIGTERM, leave)
    # Layout makes many objects and frees few, so collecting during it is wasted time.
    gc.disable()
    answer = _prepare(scratch)
    gc.freeze()
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            if result := answer(pickle.load(sys.stdin.buffer)):
                pickle.dump(result, results)
                results.flush()
                gc.collect()
    leave()


def _prepare(scratch: Path) -> Callable[[Job | Notice], Typeset | SheetsError | None]:
    """Returns the function that typesets a job, or one that says why none can be typeset."""
    import_weasyprint()
    try:  # imported here, since WeasyPrint must load the quick way first and may lack Pango
        from sheets.render.html.typesetter import Typesetter
        from sheets.render.html.warm_up import warm_up
    except OSError as error:
        no_pango = refusal(pango.explanation(error))
        return lambda asked: no_pango if isinstance(asked, Job) else None
    try:
        scratch.mkdir(0o700)
        tempfile.tempdir = str(scratch)
        typesetter = Typesetter()
    except OSError as error:
        failure = refusal(f"fonts cannot be set up ({error}): check the temporary folder's space")
        return lambda asked: failure if isinstance(asked, Job) else None

    def answer(asked: Job | Notice) -> Typeset | None:
        if isinstance(asked, Job):
            return typesetter.typeset(asked)
        warm_up(typesetter, asked)
        return None

    return answer
