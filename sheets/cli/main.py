"""The `sheets` program's entry point, which starts and ends the process as quickly as it can."""

import atexit
import gc
import os
import sys
from contextlib import suppress

_TYPESETTING = {"character", "blank", "reference", "fight", "party", "pack"}


def run() -> None:
    statuses: list[int] = []
    atexit.register(_leave_at_once, statuses)  # first, so that it runs after all other handlers
    try:
        _run_command("".join(sys.argv[1:2]))
    except KeyboardInterrupt:
        sys.exit(130)
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            statuses.append(leaving.code)
        raise


def _run_command(name: str) -> None:
    # Start-up makes no garbage to speak of, and none of pydantic's plugins concerns us.
    gc.set_threshold(400_000)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    if name in _TYPESETTING and {"--help", "-h"}.isdisjoint(sys.argv):
        _start_worker(name)
    from sheets.cli.app import app, narrow_to

    narrow_to(name)
    app(prog_name="sheets")


def _start_worker(command: str) -> None:
    """A worker imports WeasyPrint and loads the system's fonts while we read the input."""
    from sheets.render.workers import expect, warm_up

    warm_up()
    from sheets import registry

    kind = command if command in ("reference", "fight", "party") else "sheet"
    registry.on_first_use.append(lambda system: expect(system, kind))


def _leave_at_once(statuses: list[int]) -> None:
    """Skips freeing every object one by one, which is a twentieth of the time of `show`."""
    with suppress(IndexError, OSError, ValueError, AttributeError):  # Python then exits as usual
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(statuses[0])
