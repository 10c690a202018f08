"""Starts the editor on the loopback address, and opens it in a browser."""

import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from sheets import registry
from sheets.core.atomic_write import write_failure
from sheets.core.problems import Place, SheetsError, refusal
from sheets.editor.app import make_app
from sheets.editor.guards import Guard
from sheets.load.rulesets import built_in_rules
from sheets.render import workers

_LOOPBACK = "127.0.0.1"
# A browser keeps unsaved typing by port, so a restarted editor should have the same one.
_USUAL_PORTS = range(7420, 7430)


def serve(folder: Path, port: int | None, browser: bool, announce: Callable[[str], None]) -> None:
    """Runs until it is interrupted. `announce` is given the address."""
    if folder.exists() and not folder.is_dir():
        raise refusal("is a file: name the folder that it is in", Place(str(folder)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_failure(folder, error) from error
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        workers.warm_up()
        _build_models()
        guard = Guard(make_app(folder), port)
        announce(f"http://{_LOOPBACK}:{port}/{guard.secret}/")
        if browser:
            address = f"http://{_LOOPBACK}:{port}/{guard.ticket}"
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(
            guard,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(port: int | None) -> socket.socket:
    for number in (*_USUAL_PORTS, 0) if port is None else (port,):
        try:
            listener = socket.create_server((_LOOPBACK, number))
        except OSError as error:
            reason = (error.strerror or str(error)).partition(" (")[0]
            continue
        # Or each small answer waits 40 ms for the acknowledgement of its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    raise refusal(
        f"{port} cannot be used ({reason}): give another, or leave it out", None, "--port"
    )


def _build_models() -> None:
    """Before any request, so that the first keystroke is as quick as the rest."""
    for name in registry.names():
        with suppress(SheetsError):  # a broken plug-in is reported by the files that use it
            built_in_rules(registry.get(name)).system.character_model.model_rebuild()
