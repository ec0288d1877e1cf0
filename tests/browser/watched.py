"""The staged `cowcards`, with `watch.js` first in its page: WebKit's driver reports no errors."""

import runpy
import sys
from itertools import count
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from cowcards._hosts.server.page import pages
from cowcards._hosts.server.page.page_html import page_html

HERE = Path(__file__).parent
LOADS = count()
plain_response = StaticFiles.get_response


async def watched_response(files, path, scope):
    if path == "watch.js":
        seeded = sys.modules["tests.seeding"].browser_script(next(LOADS))
        return Response(seeded + (HERE / path).read_text(), media_type="text/javascript")
    return await plain_response(files, path, scope)


def watched_html(*arguments):
    return page_html(*arguments).replace("<title>", '<script src="/watch.js"></script><title>')


if __name__ == "__main__":
    StaticFiles.get_response, pages.page_html = watched_response, watched_html
    runpy.run_path(str(HERE.parent / "staged.py"), run_name="__main__")
