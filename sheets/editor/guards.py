"""Keeps out every request but those of the page that the user opened."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_REFUSED = "This is not the editor's address. Open the one that `sheets edit` printed, in full."


class Guard:
    """Asks for the secret as the first step of every path.

    A cookie would not do, since browsers send one to every port of this computer. A browser is
    started with `ticket`, which works once, since other users can read a command line.
    """

    def __init__(self, app: ASGIApp, port: int) -> None:
        self.secret = secrets.token_urlsafe(18)
        self.ticket = secrets.token_urlsafe(18)
        self._app = app
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        answer = self._answer(scope) or self._app
        await answer(dict(scope, root_path=f"/{self.secret}"), receive, send_with_headers)

    def _answer(self, scope: Scope) -> Response | None:
        """What to say in place of the editor, if anything."""
        first, slash, _ = scope["path"][1:].partition("/")
        if self._is_from_our_page(scope):
            if _same(first, self.secret):
                return None if slash else RedirectResponse(f"/{self.secret}/")
            if scope["path"] == "/favicon.ico":  # the tab of a PDF asks for it
                return Response(status_code=204)
            if self.ticket and _same(first, self.ticket):
                self.ticket = ""
                return RedirectResponse(f"/{self.secret}/")
        return PlainTextResponse(_REFUSED, 403)

    def _is_from_our_page(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host, origin = headers.get("host"), headers.get("origin")
        if host not in self._hosts:
            return False
        return origin == f"http://{host}" or (origin is None and scope["method"] in ("GET", "HEAD"))


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
