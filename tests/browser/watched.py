"""The staged `cowcards`, with `watch.js` first in its page: WebKit's driver reports no errors."""

import runpy
from pathlib import Path

from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles

HERE = Path(__file__).parent
plain_response = StaticFiles.get_response


async def watched_response(files, path, scope):
    if path == "watch.js":
        return Response((HERE / path).read_bytes(), media_type="text/javascript")
    if path == "index.html":
        page = Path(files.directory, path).read_text(encoding="utf-8")
        return HTMLResponse(page.replace("<title>", '<script src="/watch.js"></script><title>'))
    return await plain_response(files, path, scope)


if __name__ == "__main__":
    StaticFiles.get_response = watched_response
    runpy.run_path(str(HERE.parent / "staged.py"), run_name="__main__")
