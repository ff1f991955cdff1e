"""Makes the two pages from index.html: the site's own, and the whole game in one file."""

from __future__ import annotations

import gzip
import json
import re
from base64 import b64encode
from urllib.parse import quote

from .checkout import read

STYLE_SHEET = r'<link rel="stylesheet" href="(.*?)" />'
# What only the checkout needs. A built page has its own scripts and links.
CHECKOUT_ONLY = r'(?s)(<!--.*?-->|<script.*?</script>|<p id="unbuilt".*?</p>|<link rel="(?!icon).*?>)\n?'
LICENCE_LINK = '<link rel="license" href="notices.txt" />'
APP_LINKS = (
    '<link rel="manifest" href="manifest.webmanifest" /><link rel="apple-touch-icon" href="icon-maskable.png" />'
)


def style_sheets() -> list[str]:
    """Return the paths of the style sheets that index.html links to."""
    return list(dict.fromkeys([*re.findall(STYLE_SHEET, read("index.html")), "static/framed.css"]))


def compact(value: object) -> str:
    """JSON that is safe inside a script element."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).replace("</", "<\\/").replace("<!", "\\u003c!")


def with_values(script: str, name: str, values: object) -> str:
    """A script, in which `name` stands for the values."""
    return f"({name}=>{{{script}}})({compact(values)})"


def site_page(styles: str, loader: str) -> str:
    return _page(APP_LINKS, styles, loader, "")


def single_page(styles: str, loader: str, carried: dict[str, bytes]) -> str:
    """Return the game as one page. Each carried file is gzipped in an element whose id ends in its name."""
    packed = {name: b64encode(gzip.compress(content, mtime=0)).decode() for name, content in carried.items()}
    files = "".join(f'<script type="text/plain" id="packed-{name}">{text}</script>' for name, text in packed.items())
    return _page("", styles, loader, files).replace("<html ", "<html data-single ", 1)


def _page(links: str, styles: str, loader: str, files: str) -> str:
    page = re.sub(CHECKOUT_ONLY, "", re.sub(r"\n\s+", "\n", read("index.html")))
    page = page.replace("static/icon.svg", "data:image/svg+xml," + quote(read("static/icon.svg").strip(), safe="/=:"))
    head, body = page.replace('="static/', '="').split("</head>")
    body = body.replace("</body>", files + "</body>")
    return f"{head}{LICENCE_LINK}{links}<style>{styles}</style><script>{loader}</script></head>{body}"
