"""`surefoot serve` serves the site on this computer."""

from __future__ import annotations

import argparse
import errno
import gzip
import os
import threading
import webbrowser
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote

from ..core.errors import InputError
from ..site.assemble import Site, bare_site, can_make_site, make_site

HOST = "127.0.0.1"
DEFAULT_PORT = 8000
PORTS_TO_TRY = 100
# Not from `mimetypes`, which believes the Windows registry when that calls JavaScript plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".zip": "application/zip",
}
PACKED_ALREADY = (".bin", ".png", ".zip")
NEEDS_NETWORK = (
    "It needs a connection: the page takes its runtime from cdn.jsdelivr.net."
    " To play offline, install Node 20 or later, then reinstall Surefoot or, in a checkout, run `make run`."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help=f"by default {DEFAULT_PORT}, or the next free one")
    parser.add_argument("--no-browser", action="store_true", help="do not open the game")


def run(args: argparse.Namespace) -> None:
    if args.port is not None and not 0 <= args.port <= 65535:
        raise InputError(f"--port {args.port} is not from 0 to 65535.")
    ports = range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TO_TRY) if args.port is None else [args.port]
    offline = can_make_site()
    site = make_site() if offline else bare_site()
    for port in ports:
        try:
            server = SiteServer(site, port)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            continue
        with server:
            print(f"Surefoot is at {server.url} (Ctrl+C stops it)", flush=True)
            if not offline:
                print(NEEDS_NETWORK, flush=True)
            if not args.no_browser:
                # A text-mode browser would not return until it was closed.
                threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            server.serve_forever()
    busy = f"Port {ports[0]} is" if len(ports) == 1 else f"Ports {ports[0]} to {ports[-1]} are"
    raise InputError(f"{busy} in use. Give another with --port.")


class SiteServer(ThreadingHTTPServer):
    """A server of the site. It serves from memory, so there is nothing else that it could give away."""

    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # Windows would take that as leave to share a busy port

    def __init__(self, site: Site, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.site = site
        self.url = f"http://{HOST}:{self.server_port}/"


@cache
def _packed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class _Handler(BaseHTTPRequestHandler):
    """One connection to a SiteServer."""

    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            pass  # the browser closed its tab

    def do_HEAD(self) -> None:
        self._send_headers()

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def version_string(self) -> str:
        return "Surefoot"  # by which the service worker knows to prefer this server's page to its cache

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing: a line for every file would bury the address."""

    def _send_headers(self) -> bytes:
        path = unquote(self.path.partition("?")[0])
        path = (path + "index.html" if path.endswith("/") else path).removeprefix("/")
        content = self.server.site.get(path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        ending = PurePosixPath(path).suffix
        self.send_response(HTTPStatus.OK)
        if "gzip" in self.headers.get("Accept-Encoding", "") and ending not in PACKED_ALREADY:
            content = _packed(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", TYPES.get(ending, "text/plain; charset=utf-8"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("Access-Control-Allow-Origin", "*")  # a sandboxed iframe has no origin of its own
        self.end_headers()
        return content
