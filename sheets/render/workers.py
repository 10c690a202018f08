"""A pool of typesetting processes.

Each is a fresh interpreter, as under `spawn`, on every system. Unlike `multiprocessing` they do
not import the caller's main module, so scripts need no guard. One starts to import WeasyPrint
while this process still reads the input, and each ends by itself when its pipe closes.

Imports inside functions here let the first worker start about 50 ms sooner.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from sheets.core import limits

if TYPE_CHECKING:
    from concurrent.futures import Future

    from sheets.render.job import Job, Typeset

Worker = subprocess.Popen[bytes]

_START = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from sheets.render.html.serve import serve; serve(sys.argv[1])"
)
_QUEUED_PER_WORKER = 4

_idle: list[Worker] = []
# Every live worker, with its temporary folder.
_scratch: dict[Worker, str] = {}


def cores() -> int:
    """Returns the number of processors that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def warm_up(count: int = 1) -> None:
    """Starts workers now, if there are too few, for jobs that are about to come."""
    while len(_idle) < count:
        _idle.append(_start())


def expect(system: str, kind: str) -> None:
    """Tells new workers what to get ready for. Call it before any job is submitted."""
    for worker in _idle:
        assert worker.stdin
        with suppress(OSError):
            pickle.dump((system, kind), worker.stdin)
            worker.stdin.flush()


def typeset_all(jobs: Iterable["Job"], workers: int | None = None) -> Iterator["Typeset"]:
    """Yields the result of each job, in order. Closing the iterator stops the work in hand."""
    waiting: deque[Future[Typeset]] = deque()
    with Pool(workers) as pool:
        for job in jobs:
            waiting.append(pool.submit(job))
            while waiting and (waiting[0].done() or len(waiting) >= pool.depth):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


class Pool:
    """Workers start as jobs need them. Leaving the `with` block stops the work in hand."""

    def __init__(self, workers: int | None = None) -> None:
        from concurrent.futures import ThreadPoolExecutor

        from sheets.core.problems import refusal

        if workers is not None and workers < 1:
            raise refusal(f"{workers} is out of range: give 1 or more", field="--jobs")
        count = workers or cores()
        # How many jobs to have waiting, so that no worker is idle and memory stays small.
        self.depth = count * _QUEUED_PER_WORKER
        self._threads = ThreadPoolExecutor(count)
        self._lock = threading.Lock()
        self._busy: set[Worker] = set()
        self._closed = False

    def __enter__(self) -> "Pool":
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._closed = True
            for worker in self._busy:
                worker.kill()
        self._threads.shutdown()

    def submit(self, job: "Job") -> "Future[Typeset]":
        return self._threads.submit(self._typeset, job)

    def _typeset(self, job: "Job") -> "Typeset":
        from sheets.core.problems import SheetsError, refusal

        with self._lock:
            if self._closed:
                raise refusal("typesetting was stopped")
            worker = _take()
            self._busy.add(worker)
        assert worker.stdin and worker.stdout
        result: Typeset | SheetsError | None = None
        overdue = threading.Event()

        def give_up() -> None:
            overdue.set()
            worker.kill()

        watchdog = threading.Timer(limits.TYPESETTING_SECONDS, give_up)
        watchdog.daemon = True
        watchdog.start()
        with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
            pickle.dump(job, worker.stdin)
            worker.stdin.flush()
            result = pickle.load(worker.stdout)
        watchdog.cancel()
        with self._lock:
            self._busy.discard(worker)
            usable = result is not None and not self._closed and not overdue.is_set()
        if usable:
            _idle.append(worker)
        else:
            _reap(worker)
        if result is None and overdue.is_set():
            raise refusal(
                f"a page was still not typeset after {limits.TYPESETTING_SECONDS} seconds: "
                "simplify its template or its SVG portrait, or split it"
            )
        if result is None:
            raise refusal(
                f"a typesetting process stopped (status {worker.returncode}), perhaps for lack of "
                "memory: run the command again, with a lower --jobs if it recurs"
            )
        if isinstance(result, SheetsError):
            raise result
        return result


@atexit.register
def stop() -> None:
    """Ends every worker. Later jobs start new ones."""
    workers = list(_scratch)
    _idle.clear()
    for worker in workers:
        worker.kill()
    for worker in workers:
        _reap(worker)


def _start() -> Worker:
    # Named here, so that it can be removed however the worker ends.
    folder = next(filter(None, map(os.environ.get, ("TMPDIR", "TEMP", "TMP"))), "/tmp")
    if not os.access(folder, os.W_OK):
        import tempfile

        folder = tempfile.gettempdir()
    scratch = os.path.abspath(f"{folder}/sheets-{os.urandom(8).hex()}")  # noqa: PTH100
    # In a group of its own, a worker that is still starting is not hit by Ctrl-C.
    worker = subprocess.Popen(
        [sys.executable, "-P", "-c", _START, scratch, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        process_group=0 if os.name == "posix" else None,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    _scratch[worker] = scratch
    return worker


def _take() -> Worker:
    with suppress(IndexError):
        while (worker := _idle.pop()).poll() is not None:
            _reap(worker)
        return worker
    return _start()


def _reap(worker: Worker) -> None:
    import shutil

    for stream in (worker.stdin, worker.stdout):
        if stream:
            with suppress(OSError):
                stream.close()
    try:
        worker.wait(timeout=2)
    except subprocess.TimeoutExpired:
        worker.kill()
        worker.wait()
    if scratch := _scratch.pop(worker, None):
        shutil.rmtree(scratch, ignore_errors=True)
