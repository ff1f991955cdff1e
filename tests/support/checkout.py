"""Serves the checkout under a sub-path, as GitHub Pages does, and stands in for jsDelivr with node_modules."""

import json
import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from engine.site.checkout import PACKAGES, PROJECT, read

SUB_PATH = "/surefoot/"
CDN = re.compile(r"https://cdn\.jsdelivr\.net/npm/(.+?)@([^/]+)/(.+)")


class Server(ThreadingHTTPServer):
    """A server that queues all of a page's requests at once."""

    request_queue_size = 128


class Handler(SimpleHTTPRequestHandler):
    """One connection to the checkout's server."""

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "missing")

    def log_message(self, *_):
        pass


@contextmanager
def served_checkout():
    with Server(("127.0.0.1", 0), partial(Handler, directory=PROJECT)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


def answer_cdn(context):
    """Only the lock file's versions are found."""
    locked = json.loads(read("package-lock.json"))["packages"]

    def answer(route):
        package, version, path = CDN.fullmatch(route.request.url).groups()
        if locked[f"node_modules/{package}"]["version"] != version:
            return route.fulfill(status=404)
        return route.fulfill(path=PACKAGES / package / path, headers={"Access-Control-Allow-Origin": "*"})

    context.route(CDN, answer)
