"""Lets through only requests from the studio's own page, or from the address bar."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_DEFAULT_HEADERS = {
    # For all that has a stranger's text in it: no script, and nothing loaded from anywhere.
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'self'; sandbox allow-same-origin"
    ),
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
_REFUSAL = "The studio answers only its own page. Type its address into the address bar."


class Guard:
    """ASGI middleware that refuses all other requests, and adds the security headers."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token
        self._hosts = [name if port == 80 else f"{name}:{port}" for name in (LOOPBACK, "localhost")]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _DEFAULT_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request, app = Request(scope), self._app
        if not (self._is_own(request) and self._may_reach(request.method, scope["path"])):
            app = JSONResponse({"format": 1, "message": _REFUSAL}, 403)
        await app(scope, receive, send_with_headers)

    def _is_own(self, request: Request) -> bool:
        # A site whose name was pointed at 127.0.0.1 still sends that name as the Host.
        hosts = [host.lower() for host in request.headers.getlist("Host")]
        if len(hosts) != 1 or hosts[0] not in self._hosts:
            return False
        if request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
            return False
        origins = request.headers.getlist("Origin")
        return origins == [f"http://{hosts[0]}"] or (not origins and request.method == "GET")

    def _may_reach(self, method: str, path: str) -> bool:
        """Everything but the empty page lies under the token."""
        token = path[1:].partition("/")[0]
        has_token = secrets.compare_digest(token.encode(), self._token.encode())
        return (method, path) == ("GET", "/") or (has_token and method in ("GET", "POST"))
