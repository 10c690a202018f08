"""A pool of typesetting processes.

Each is a fresh interpreter, as under `spawn`, on every system. Unlike `multiprocessing` they do
not import the caller's main module, so scripts need no guard. One starts to import WeasyPrint
while this process still reads the input, and each ends by itself when its pipe closes.
"""

import atexit
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Future

    from sheets.render.job import Job, Typeset

Worker = subprocess.Popen[bytes]

_START = (
    "import sys; sys.path[:] = sys.argv[1:]; from sheets.render.html.serve import serve; serve()"
)
_QUEUED_PER_WORKER = 4

_idle: list[Worker] = []
_busy: set[Worker] = set()


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def warm_up() -> None:
    """Starts a worker now, if there is none, for a job that is about to come."""
    if not _idle:
        _idle.append(_start())


def typeset_all(jobs: Iterable["Job"], workers: int | None = None) -> Iterator["Typeset"]:
    """The result of each job, in order. Closing the iterator stops the work in hand."""
    from concurrent.futures import ThreadPoolExecutor

    count = workers or cores()
    waiting: deque[Future[Typeset]] = deque()
    mine: set[Worker] = set()
    threads = ThreadPoolExecutor(count)
    try:
        for job in jobs:
            waiting.append(threads.submit(_typeset, job, mine))
            while waiting and (waiting[0].done() or len(waiting) >= count * _QUEUED_PER_WORKER):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in list(mine):
            worker.terminate()
        threads.shutdown()


@atexit.register
def stop() -> None:
    """Ends every worker. Later jobs start new ones."""
    workers = [*_idle, *_busy]
    _idle.clear()
    for worker in workers:
        worker.terminate()
    for worker in workers:
        _reap(worker)


def _start() -> Worker:
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _START, *sys.path], stdin=pipe, stdout=pipe
    )


def _take() -> Worker:
    with suppress(IndexError):
        while (worker := _idle.pop()).poll() is not None:
            _reap(worker)
        return worker
    return _start()


def _typeset(job: "Job", mine: set[Worker]) -> "Typeset":
    from sheets.core.problems import SheetsError, refusal

    worker = _take()
    assert worker.stdin and worker.stdout
    _busy.add(worker)
    mine.add(worker)
    try:
        pickle.dump(job, worker.stdin)
        worker.stdin.flush()
        result: Typeset | SheetsError = pickle.load(worker.stdout)
    except (EOFError, OSError, ValueError, pickle.UnpicklingError):
        _reap(worker)
        raise refusal(
            f"a typesetting process stopped (status {worker.returncode}), perhaps for lack of "
            "memory: run the command again, with a lower --jobs if it recurs"
        ) from None
    finally:
        mine.discard(worker)
        _busy.discard(worker)
    _idle.append(worker)
    if isinstance(result, SheetsError):
        raise result
    return result


def _reap(worker: Worker) -> None:
    for stream in (worker.stdin, worker.stdout):
        if stream:
            with suppress(OSError):
                stream.close()
    try:
        worker.wait(timeout=2)
    except subprocess.TimeoutExpired:
        worker.kill()
        worker.wait()
