"""A cold load of Expert, against an empty PyScript page as npm ships it. One server sends both, gzipped."""

from __future__ import annotations

from statistics import median

from engine.site.assemble import Site, make_site
from engine.site.checkout import PACKAGES
from engine.site.runtime import WASM
from tests.support.cold_load import MAX_BYTES, MAX_SINGLE_FILE, cold_load

from . import report
from .page import served

SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
LINKS = (("loopback", None, 31, 1.35), ("1.6 Mbit/s and 150 ms", SLOW_LINK, 5, 0.8))  # with rounds, and the limit
EMPTY_PAGE = {
    "index.html": '<!doctype html><link rel="icon" href="data:,"><script type="module" src="core.js"></script>'
    '<div id="mine-wrap"></div><script type="mpy" src="main.py" config="pyscript.toml"></script>',
    "pyscript.toml": 'interpreter = "./micropython.mjs"\n',
    "main.py": 'import js\njs.document.getElementById("mine-wrap").setAttribute("data-state", "ready")\n',
}


def main() -> None:
    report.heading("Cold load of Expert, on MicroPython")
    site = make_site()
    report.absolute("The single file", len(site["surefoot.html"]), "B", MAX_SINGLE_FILE)
    with served({**site, **_empty_site()}) as (browser, server):
        addresses = (server.url + "?level=expert", server.url + "empty/")
        ours, empty = (cold_load(browser, address) for address in addresses)  # the server gzips each file once
        note = f"{ours.requests} requests; the empty page takes {empty.bytes:,} in {empty.requests}"
        report.absolute("Bytes until the board is ready, gzipped", ours.bytes, "B", MAX_BYTES, note)
        in_russian = cold_load(browser, addresses[0] + "&lang=ru").bytes
        report.absolute("The same in Russian, whose text is longest", in_russian, "B", MAX_BYTES)
        shift = ours.shift
        for name, link, rounds, limit in LINKS:
            pairs = [[cold_load(browser, address, link) for address in addresses] for _ in range(rounds)]
            ours_ms, empty_ms = (median(load.ms for load in loads) for loads in zip(*pairs))
            report.ratio(f"Until playable, on {name}", ours_ms, empty_ms, "an empty PyScript page", limit)
            shift = max(shift, *(pair[0].shift for pair in pairs))
        report.absolute("Layout shift while loading, at worst", shift, "", 0)


def _empty_site() -> Site:
    shipped = [*(PACKAGES / "@pyscript/core/dist").glob("*.js"), WASM, WASM.with_suffix(".mjs")]
    files = {path.name: path.read_bytes() for path in shipped} | {n: text.encode() for n, text in EMPTY_PAGE.items()}
    return {f"empty/{name}": content for name, content in files.items()}
