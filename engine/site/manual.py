"""The README, the docs and the changelog as web pages, so that a site has its manual wherever it is hosted."""

from __future__ import annotations

import re
from html import escape
from pathlib import PurePosixPath

from ..core.errors import InputError
from .checkout import PROJECT, read

ABOUT = "README.md"
LOCAL_LINK = r'(<a href="|<img src=")([^":#]+)(?=["#])'
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" /><meta name="color-scheme" content="light dark" />
<title>{title}</title><link rel="icon" href="../icon-192.png" /><style>
body {{ max-width: 48rem; margin: auto; padding: 1rem; font: 100%/1.5 system-ui; overflow-wrap: break-word }}
nav {{ display: flex; flex-wrap: wrap; gap: 0.25rem 1rem }}
pre, table {{ display: block; overflow-x: auto; border-collapse: collapse }}
pre, th {{ background: #8882 }}
pre, td, th {{ padding: 0.4rem 0.6rem; border: 1px solid #8885; text-align: start; vertical-align: top }}
img {{ max-width: 100% }}
</style><nav><a href="../"><b>Surefoot</b></a>{contents}</nav><main>{text}</main></html>"""


def manual() -> dict[str, bytes]:
    """Return the manual's pages and pictures, by their paths in the site."""
    try:
        from mistune import create_markdown  # only a checkout needs it: the wheel has the site ready
        from mistune.toc import add_toc_hook
    except ImportError:
        raise InputError("mistune is not installed. Run `pip install -r requirements.txt`, or `make run`.") from None
    markdown = create_markdown(plugins=["table"])
    add_toc_hook(markdown, heading_id=lambda token, _index: _anchor(token["text"]))
    docs = [f"docs/{file.name}" for file in sorted(PROJECT.glob("docs/*.md"))]
    texts = {path: read(path) for path in (ABOUT, *docs, "CHANGELOG.md")}
    titles = {
        path: "About" if path == ABOUT else escape(re.split("[:\n]", text)[0][2:]) for path, text in texts.items()
    }
    contents = "".join(f'<a href="{_in_manual(path)}">{title}</a>' for path, title in titles.items())
    files = {f"manual/{file.name}": file.read_bytes() for file in PROJECT.glob("docs/*.png")}
    for path, text in texts.items():
        body = re.sub(LOCAL_LINK, lambda link: link[1] + _in_manual(link[2]), str(markdown(text)))
        page = PAGE.format(title=f"{titles[path]} · Surefoot", contents=contents, text=body)
        files[f"manual/{_in_manual(path)}"] = page.encode()
    return files


def _in_manual(path: str) -> str:
    """Return the address of a file of the checkout, as a page of the manual links to it."""
    folder, name = PurePosixPath(path).parent.name, PurePosixPath(path).name
    if folder == "examples":
        return f"../examples/{name}"
    return {ABOUT: "index.html", "LICENSE": "../notices.txt"}.get(name, re.sub(r"\.md$", ".html", name))


def _anchor(heading: str) -> str:
    """Return a heading's id as GitHub makes it, which is what the docs link to."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
