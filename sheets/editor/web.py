"""Turns a plain function into a route, which runs in a thread and inside the folder."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from sheets.core import limits
from sheets.core.problems import SheetsError, refusal
from sheets.editor.store.documents import Document
from sheets.editor.templating import render
from sheets.editor.wording import told
from sheets.editor.workspace import Workspace
from sheets.load.file_access import confined_to

# A whole file as JSON, in which a line end or a quote takes two bytes.
_REQUEST_BYTES = 3 * limits.FILE_BYTES


@dataclass(frozen=True)
class Call:
    """One request. `data` holds its query and its JSON; `body` is an uploaded file."""

    workspace: Workspace
    data: Mapping[str, Any]
    body: bytes = b""

    def text(self, key: str) -> str:
        value = self.data.get(key)
        return str(value) if isinstance(value, str | int) else ""

    def number(self, key: str, default: int = 0) -> int:
        typed = self.text(key).strip()
        if typed and not (typed.isdecimal() and len(typed) < 10):
            raise refusal(f"'{typed[:40]}' is not a whole number: write digits, such as 3")
        return int(typed) if typed else default

    def texts(self, key: str) -> list[str]:
        value = self.data.get(key) or []
        return [str(one) for one in (value if isinstance(value, list) else [value])]

    def document(self) -> Document:
        """The file that the page has open, as it is now."""
        return self.workspace.documents.open(self.text("file"), self.number("document"))

    def html(self, template: str, **variables: Any) -> str:
        return render(template, workspace=self.workspace, **variables)


# Text is a page of HTML, and a mapping is JSON.
Handler = Callable[[Call], str | Mapping[str, Any] | Response]


def page(path: str) -> Callable[[Handler], Route]:
    """A GET, which must change nothing. A page's path has one step, so that links are relative."""
    return lambda handler: _route(path, "GET", handler, None)


def action(path: str) -> Callable[[Handler], Route]:
    """A POST of JSON. If it raises SheetsError, the page gets `{"refused": [sentences]}`."""
    return lambda handler: _route(path, "POST", handler, None)


def upload(path: str, limit: Callable[[str], int]) -> Callable[[Handler], Route]:
    """A POST of one file, whose name is in `upload`. `limit` gives the most bytes for a name."""
    return lambda handler: _route(path, "POST", handler, limit)


def attachment(content: bytes, name: str, media_type: str, inline: bool = False) -> Response:
    disposition = f"{'inline' if inline else 'attachment'}; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})


def _route(path: str, method: str, handler: Handler, limit: Callable[[str], int] | None) -> Route:
    async def endpoint(request: Request) -> Response:
        workspace = request.app.state.workspace
        data, body = {**request.query_params, **request.path_params}, b""
        try:
            if limit:
                body = await _body(request, limit(data.get("upload", "")))
            elif method == "POST":
                data |= _json(await _body(request, _REQUEST_BYTES))
            answer = await run_in_threadpool(_run, handler, Call(workspace, data, body))
        except ClientDisconnect:
            return Response(status_code=400)
        except SheetsError as error:
            sentences = [told(problem) for problem in error.problems]
            if request.headers.get("sec-fetch-dest", "document") == "document" and method == "GET":
                return HTMLResponse(render("refused.html", workspace=workspace, why=sentences), 404)
            answer = {"refused": sentences}
        if isinstance(answer, Mapping):
            return Response(json.dumps(answer), media_type="application/json")
        return HTMLResponse(answer.encode(errors="replace")) if isinstance(answer, str) else answer

    return Route(path, endpoint, methods=[method], name=handler.__name__)


def _run(handler: Handler, call: Call) -> str | Mapping[str, Any] | Response:
    with confined_to(call.workspace.folder.root):
        try:
            return handler(call)
        except OSError as error:
            message = f"{error.strerror or error}: check the folder's permissions and free space"
            raise refusal(message) from error


async def _body(request: Request, limit: int) -> bytes:
    """Past the limit the rest is read and dropped, or a browser would not hear the refusal."""
    body, size = bytearray(), 0
    async for chunk in request.stream():
        size += len(chunk)
        if size <= limit:
            body += chunk
    if size > limit:
        raise refusal(f"this is over the limit of {limit:,} bytes: use a smaller file")
    return bytes(body)


def _json(body: bytes) -> dict[str, Any]:
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise refusal("the request was not understood: reload the page")
    return data
