"""Builds the FastAPI application from the routes, the web page and the middleware."""

from pathlib import Path
from typing import NoReturn

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from groundwire_services.gateway.middleware import GatewayMiddleware
from groundwire_services.gateway.openapi import openapi_document
from groundwire_services.gateway.problems import ProblemError
from groundwire_services.gateway.routes import (
    chat,
    documents,
    health,
    history,
    page,
    passthrough,
    reviews,
    runs,
    words,
)
from groundwire_services.gateway.upload_queue import UploadQueue
from groundwire_shared.bus.client.runs import BusRuns
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.lang import english
from groundwire_shared.proxy.upstream import Upstream

_PAGE = Path(__file__).with_name("page")


def gateway_app(replica: Replica) -> FastAPI:
    # FastAPI's own pages of documentation load their scripts from elsewhere.
    app = FastAPI(title="Groundwire", version="1", docs_url=None, redoc_url=None)
    app.state.replica, app.state.runs = replica, BusRuns(replica.connection, replica.settings)
    app.state.upstream = Upstream(replica.settings)
    app.state.uploads = UploadQueue(replica.settings)
    for family in (runs, history, chat, passthrough, documents, reviews, health, page, words):
        app.include_router(family.router)
    document = openapi_document(app)
    app.openapi = lambda: document  # type: ignore[method-assign]
    app.get("/", include_in_schema=False)(_page)
    app.mount("/static", StaticFiles(directory=_PAGE))
    app.exception_handler(HTTPException)(_as_problem)
    app.exception_handler(RequestValidationError)(_as_invalid)
    app.add_middleware(GatewayMiddleware, replica=replica)
    return app


async def _page() -> FileResponse:
    return FileResponse(_PAGE / "index.html")


async def _as_problem(request: Request, error: HTTPException) -> NoReturn:
    if error.status_code == 404 and request.url.path.startswith("/v1/"):
        # Behind a provider's SDK, "Not Found" would seem to be about the model or the response.
        raise ProblemError(404, english("proxy.no_route"))
    raise ProblemError(error.status_code, f"{error.detail}.", error.headers)


async def _as_invalid(_: Request, error: RequestValidationError) -> NoReturn:
    # A location is the part of the request, the parameter's name, and any index in its values.
    faults = (f"{fault['loc'][:2][-1]}: {fault['msg']}" for fault in error.errors())
    raise ProblemError(400, f"Invalid request: {'; '.join(faults)}.")
