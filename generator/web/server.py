"""Serves the studio on the loopback address, and turns errors into answers for its page."""

import errno
import gc
import logging
import secrets
import socket
import sys
from dataclasses import asdict
from threading import Thread

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from generator.findings import Fault, PackError, UsageError, XenodeckError
from generator.packs.editing.draft import Question
from generator.web.assets import asset, page
from generator.web.calls import Cancelled
from generator.web.guard import LOOPBACK, Guard
from generator.web.routes import ROUTES, answer
from generator.web.studio import Studio

_ERRORS = (HTTPException, Cancelled, Fault, XenodeckError, OSError, Exception)


def listen(port: int) -> socket.socket:
    """Open a port of the loopback address; 0 takes any free one."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        remedy = "choose another, or leave out --port"
        raise XenodeckError(f"cannot listen on port {port}: {reason}; {remedy}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def start_server(studio: Studio, listener: socket.socket) -> None:
    """Answer requests in the background until the process ends."""
    token = secrets.token_urlsafe(24)
    app = Starlette(
        routes=[
            Route("/", page),
            Mount(f"/{token}", routes=[*ROUTES, Route("/{name:path}", asset)]),
        ],
        exception_handlers=dict.fromkeys(_ERRORS, _explain),
    )
    app.state.studio, app.state.token = studio, token
    guarded = Guard(app, listener.getsockname()[1], token)
    server = uvicorn.Server(uvicorn.Config(guarded, log_config=None, lifespan="off", ws="none"))
    tune_interpreter()
    logging.disable()  # browsers hang up at any time, and a fault is shown on the page
    # The threads for requests are then daemons too, so Ctrl-C waits for none of them.
    Thread(target=server.run, args=[[listener]], daemon=True).start()


def tune_interpreter() -> None:
    """Suit Python's garbage collector and threads to short answers amid long work."""
    # Reading a long list makes many lasting objects. By default, half the time goes on their scans.
    gc.set_threshold(100_000, 10, 5)
    gc.freeze()  # nor need the modules be scanned again
    # After each system call, a request waits this long for a thread that is computing.
    sys.setswitchinterval(0.0002)


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            return answer(404, message="There is no such page.")
        case Cancelled():
            return Response(status_code=204)
        case Question():
            return answer(409, message=str(error), question={"key": error.key, "yes": error.yes})
        case PackError():
            findings = [asdict(finding) for finding in error.findings]
            return answer(409, message="The pack has errors. Mend them first.", findings=findings)
        case UsageError():
            return answer(400, message=f"Nothing was changed: {error}")
        case Fault():
            return answer(409, message=f"{error.where}: {error}")
        case XenodeckError():
            return answer(409, message=str(error))
        case OSError():
            return answer(409, message=f"{error.filename or 'A file'}: {error.strerror or error}")
    return answer(500, message=f"This failed, which is a bug in xenodeck: {error!r}")
