import gzip
import socket
import threading
from http.client import HTTPConnection

import pytest

from engine.cli import serve
from engine.cli.main import main
from engine.site.assemble import can_make_site

SITE = {"index.html": b"page", "a/b.wasm": b"wasm", "c.mjs": b"script", "d.png": b"image", "e.webmanifest": b"{}"}


@pytest.fixture(scope="module")
def get():
    def get(path, method="GET", **headers):
        connection = HTTPConnection("127.0.0.1", server.server_port)
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response.status, response.headers, response.read()

    with serve.SiteServer(SITE, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield get
        server.shutdown()


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command, and stops it as soon as it serves."""

    def stop(_server):
        raise KeyboardInterrupt

    monkeypatch.setattr(serve, "can_make_site", lambda: True)
    monkeypatch.setattr(serve, "make_site", lambda: SITE)
    monkeypatch.setattr(serve.SiteServer, "serve_forever", stop)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["surefoot", *arguments])
        return main(), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("path", "kind", "content"),
    [
        ("/?level=expert", "text/html", b"page"),
        ("/a/b.wasm", "application/wasm", b"wasm"),
        ("/c.mjs", "text/javascript", b"script"),
        ("/e.webmanifest", "application/manifest+json", b"{}"),
    ],
)
def test_each_file_has_its_type_and_is_gzipped_on_request(get, path, kind, content):
    status, headers, body = get(path)
    assert (status, headers.get_content_type(), body) == (200, kind, content)
    assert gzip.decompress(get(path, Accept_Encoding="gzip, br")[2]) == content


def test_an_image_is_not_packed_again_and_head_has_no_body(get):
    assert get("/d.png", Accept_Encoding="gzip")[2] == b"image"
    _, headers, body = get("/d.png", "HEAD")
    assert (headers["Content-Length"], body) == ("5", b"")


@pytest.mark.parametrize("path", ["/pyproject.toml", "/../LICENSE", "/%2e%2e/LICENSE", "/a/", "/%00", "//["])
def test_nothing_outside_the_site_is_served(get, path):
    assert get(path)[0] == 404


def test_it_takes_the_next_free_port_and_opens_the_browser_there(run, busy_port, monkeypatch):
    opened, called = [], threading.Event()
    monkeypatch.setattr(serve, "DEFAULT_PORT", busy_port)
    monkeypatch.setattr("webbrowser.open", lambda url: (opened.append(url), called.set()))
    _, out, error = run()
    assert called.wait(20)
    assert (opened[0] in out, error) == (True, "")
    assert int(opened[0].split(":")[2].strip("/")) > busy_port


def test_only_a_checkout_without_node_says_that_it_needs_a_connection(run, monkeypatch):
    monkeypatch.setattr(serve, "can_make_site", can_make_site)
    assert "connection" not in run("--port", "0", "--no-browser")[1]
    monkeypatch.setenv("PATH", "")
    assert "needs a connection" in run("--port", "0", "--no-browser")[1]
    status, _, error = run("build", "site")
    assert (status, error.count("\n"), "needs Node 20" in error) == (2, 1, True)


def test_a_port_that_was_asked_for_is_not_swapped(run, busy_port):
    status, _, error = run("serve", "--port", str(busy_port), "--no-browser")
    assert status == 2
    assert f"Port {busy_port} is in use" in error


@pytest.mark.parametrize("port", ["-1", "65536", "http"])
def test_a_bad_port_is_one_line(run, port):
    status, _, error = run("serve", "--port", port)
    assert (status, error.count("\n")) == (2, 1)
    assert port in error
