"""The requests that the page's scripts make. Each is parsed here, and passed to the studio."""

import asyncio
import json
from concurrent.futures import Future
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from generator.findings import UsageError, quoted
from generator.limits import MAX_FILE_BYTES, MAX_REQUEST_BYTES
from generator.web.calls import Arguments, Download
from generator.web.jobs import Job
from generator.web.language_names import all_languages
from generator.web.studio import Sender, Studio

_MAX_WAIT_SECONDS = 20
_PROGRESS_SECONDS = 0.2


def answer(status: int = 200, **values: object) -> Response:
    """Answer with JSON. A dataclass becomes a mapping, and a named tuple a list."""
    text = json.dumps({"format": 1, **values}, default=vars)
    return Response(text, status, media_type="application/json")


def _studio(request: Request) -> Studio:
    studio: Studio = request.app.state.studio
    return studio


def _number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name, "")[:12]
    return int(text) if text.isdecimal() else None


async def _body(request: Request, limit: int, what: str) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise UsageError(f"{what} is over {limit // 10**6} MB; shrink it")
    return bytes(body)


def _no_constant(name: str) -> None:
    raise ValueError(name)


async def _message(request: Request) -> tuple[Arguments, Sender]:
    """Read the page's values, which are under `given`, and who has sent them."""
    body, uploads = await _body(request, MAX_REQUEST_BYTES, "the request"), _studio(request).uploads
    try:
        whole = Arguments(dict(json.loads(body, parse_constant=_no_constant)), uploads)
        given = Arguments(dict(whole.values.get("given", {})), uploads)
    except (ValueError, TypeError, RecursionError):
        raise UsageError("the request cannot be read; reload the page") from None
    answers = frozenset(whole.texts("answers"))
    return given, Sender(whole.text("client", ""), whole.integer("opened", 0), answers)


async def _wait_for(future: Future[Any], seconds: float) -> None:
    with suppress(Exception):  # a job's error is read from its future
        await asyncio.wait_for(asyncio.wrap_future(future), seconds)


async def _state(request: Request) -> Response:
    """With `after`, wait until there is a later revision than that, but not for long."""
    studio = _studio(request)
    next_revision = studio.revisions.next
    if _number(request, "after") == studio.revisions.number:
        await _wait_for(next_revision, _MAX_WAIT_SECONDS)
    if await request.is_disconnected():  # the page has gone to another tab
        return Response()
    view, client = request.path_params["view"], request.query_params.get("client", "")
    return answer(**await run_in_threadpool(studio.state, view, client))


def _image(request: Request) -> Response:
    studio, name, width = _studio(request), request.path_params["name"], _number(request, "width")
    image = studio.previews.image(name, width)
    if image is None and (session := studio.session):
        image = session.image(name, width)
    if image is None:
        raise HTTPException(404)
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(image, 200, headers, "image/svg+xml" if width is None else "image/png")


def _frame(request: Request) -> Response:
    session = _studio(request).session
    if session is None or (document := session.frame(request.path_params["view"])) is None:
        raise HTTPException(404)
    return HTMLResponse(document.encode("utf-8", "replace"))


def _languages(request: Request) -> Response:
    return answer(languages=all_languages())


async def _call(request: Request) -> Response:
    view, name = request.path_params["view"], request.path_params["name"]
    given, sender = await _message(request)
    done = await run_in_threadpool(_studio(request).call, view, name, given, sender)
    return answer(**done, revision=_studio(request).revisions.number)


async def _switch(request: Request) -> Response:
    given, _ = await _message(request)
    await run_in_threadpool(_studio(request).switch, given.texts_by_name("switches"))
    return answer(revision=_studio(request).revisions.number)


async def _undo(request: Request) -> Response:
    given, sender = await _message(request)
    title = await run_in_threadpool(_studio(request).undo, sender, given.flag("redo"))
    return answer(title=title, revision=_studio(request).revisions.number)


async def _upload(request: Request) -> Response:
    name = request.query_params.get("name", "")
    data = await _body(request, MAX_FILE_BYTES, quoted(name))
    return answer(upload=_studio(request).uploads.add(name, data))


def _job_of(request: Request) -> Job:
    if (job := _studio(request).jobs.get(request.path_params["job"])) is None:
        raise HTTPException(404)
    return job


async def _job(request: Request) -> Response:
    """Answer with the result, or after a moment with the progress."""
    job = _job_of(request)
    await _wait_for(job.outcome, _PROGRESS_SECONDS)
    if not job.outcome.done():
        return answer(progress=job.progress)
    if isinstance(made := job.outcome.result(), Download):
        return answer(result=made.result, download=made.name)
    return answer(result=made, revision=_studio(request).revisions.number)


def _cancel(request: Request) -> Response:
    _job_of(request).cancel()
    return answer()


def _download(request: Request) -> Response:
    outcome = _job_of(request).outcome
    if not (outcome.done() and isinstance(made := outcome.result(), Download)):
        raise HTTPException(404)
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(made.name, safe='')}"}
    return Response(made.data, 200, headers, "application/octet-stream")


ROUTES = [
    Route("/state/{view:path}", _state),
    Route("/images/{name}", _image),
    Route("/frames/{view}/{version}", _frame),
    Route("/languages", _languages),
    Route("/calls/{view}/{name}", _call, methods=["POST"]),
    Route("/switches", _switch, methods=["POST"]),
    Route("/undo", _undo, methods=["POST"]),
    Route("/uploads", _upload, methods=["POST"]),
    Route("/jobs/{job}", _job),
    Route("/jobs/{job}/cancel", _cancel, methods=["POST"]),
    Route("/jobs/{job}/download", _download),
]
