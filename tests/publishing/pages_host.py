"""A plain static server on loopback that behaves as GitHub Pages is reported to, and can be made to fail."""

import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from engine.cli.build import write_site

SUB_PATH = "games/sure foot/"


class PagesHost(ThreadingHTTPServer):
    """A server of one published site."""

    request_queue_size = 128

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=root))
        self.root = root
        self.origin = f"http://127.0.0.1:{self.server_port}/"
        self.url = self.origin + SUB_PATH.replace(" ", "%20")
        self.requests = []
        self.refused = None  # a piece of the paths that get an error
        self.moved = None  # the status and the Location that the site now answers with
        self.max_age = 600
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def publish(self, site, sub_path=SUB_PATH):
        write_site(site, self.root / sub_path)
        return self

    def post(self, markup):
        """The address of a page with this markup, on another origin than the game's."""
        page = f'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{markup}'
        name = f"post-{len(self.requests)}.html"  # the browser has cached any earlier one
        (self.root / name).write_text(page, "utf-8")
        return f"http://localhost:{self.server_port}/{name}"

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


class Handler(SimpleHTTPRequestHandler):
    """One connection to a PagesHost."""

    def do_GET(self):
        self.server.requests.append(self.path)
        # Two releases within a second have the same date.
        del self.headers["If-Modified-Since"]
        with suppress(ConnectionError):
            if self.server.refused and self.server.refused in self.path:
                self.send_response(503)
                super().end_headers()
            elif self.server.moved and unquote(self.path).startswith("/" + SUB_PATH):
                self.answer_moved(*self.server.moved)
            else:
                super().do_GET()

    def answer_moved(self, status, location):
        if location:
            self.send_response(status)
            self.send_header("Location", location)
            self.end_headers()
        else:
            self.send_error(status)

    def end_headers(self):
        self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass
