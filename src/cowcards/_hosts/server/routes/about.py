"""The server's health and metrics, and the page that documents its API."""

from importlib.resources import files
from pathlib import Path

from fastapi import Request, Response
from fastapi.responses import FileResponse, HTMLResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from cowcards._hosts.server.callers import new_router, reply, services_of
from cowcards._hosts.server.page.pages import MEDIA_TYPES
from cowcards._runtime.refusals import NotFoundError
from cowcards._runtime.wire.answers import Privacy
from cowcards._text import message

router = new_router("Server")

# FastAPI's own page would load Swagger UI from another host, and start it with an inline script.
_SWAGGER_FILES = ("swagger-ui.css", "swagger-ui-bundle.js")
_PAGE = """<!doctype html>
<html lang="en">
<title>cowcards API</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="{prefix}/icon.svg">
<link rel="stylesheet" href="{prefix}/docs/swagger-ui.css">
<main id="docs"></main>
<script src="{prefix}/docs/swagger-ui-bundle.js"></script>
<script src="{prefix}/docs/start.js"></script>
"""
_START = 'SwaggerUIBundle({url: "./openapi.json", dom_id: "#docs", validatorUrl: null});'


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health() -> dict[str, str]:
    """Answers 200 once the server is ready to serve."""
    return {"status": "ok"}


@router.head("/readyz", include_in_schema=False)
@router.get("/readyz")
async def readiness(request: Request) -> dict[str, str]:
    """Answers 200 while the database responds, and otherwise 503."""
    await services_of(request).tables.logs.find("")
    return {"status": "ok"}


@router.get("/api/privacy", response_model=Privacy)
async def read_privacy(request: Request) -> Response:
    """Returns the host's settings that the privacy page states."""
    options = services_of(request).options
    return reply(Privacy(expire_days=options.expire_days, contact=options.contact or None))


@router.head("/metrics", include_in_schema=False)
@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(request: Request) -> Response:
    """Returns this process's Prometheus metrics. They are served only on the server's own port."""
    services = services_of(request)
    if services.network.is_from_outside(request):
        raise NotFoundError(message("server-metrics-private"))
    return Response(services.metrics.text(), media_type=CONTENT_TYPE_LATEST)


@router.api_route("/docs", methods=["GET", "HEAD"], include_in_schema=False)
async def docs_page(request: Request) -> Response:
    return HTMLResponse(_PAGE.format(prefix=services_of(request).options.prefix))


@router.api_route("/docs/{name}", methods=["GET", "HEAD"], include_in_schema=False)
async def docs_file(name: str) -> Response:
    if name == "start.js":
        return Response(_START, media_type="text/javascript")
    if name not in _SWAGGER_FILES:
        raise NotFoundError(message("server-no-file"))
    file = Path(str(files("fastapi_swagger") / "resources" / name))
    return FileResponse(file, media_type=MEDIA_TYPES[file.suffix])
