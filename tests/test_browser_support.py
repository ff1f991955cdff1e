"""The styles and scripts use nothing that the oldest supported browsers lack, by MDN's compatibility data.

esbuild sees to the syntax. This looks up names, so it misses a method that has the name of an older one.
"""

import json
import re
from collections import defaultdict

import pytest

from engine.site.checkout import BROWSERS, PACKAGES, PROJECT, esbuild

OLDEST = {name.replace("ios", "safari_ios"): version for name, version in BROWSERS.items()}
# Where a browser lacks one of these, nothing breaks: the code catches the error, or the style is only a nicety.
OPTIONAL = {"vibrate", "cursor", "resize", "font-family", "scrollbar-width", "forced-color-adjust", "@property"}
OPTIONAL |= {"-webkit-touch-callout", "-webkit-tap-highlight-color", "databases", "text-wrap", "share", "canShare"}
OPTIONAL |= {"word-break:auto-phrase", ":-webkit-slider-thumb", ":-moz-range-thumb"}  # each thumb has its own rule
NAMESAKES = {"dispatch", "messages"}  # CodeMirror's, and the loader's
NAMESAKES |= {"auto", "clamp", "destroy", "range", "space"}  # uPlot's
GUARDED = r"@supports[^{]*\{([^{}]*\{[^{}]*\})*\}"


def as_numbers(version):
    return [int(part) for part in version.lstrip("≤").split(".")]


def supported(feature):
    """Under its own name or a prefixed one, which esbuild adds."""

    def has(browser, oldest):
        ways = feature["__compat"]["support"][browser]
        added = [way["version_added"] for way in (ways if isinstance(ways, list) else [ways]) if "flags" not in way]
        return any(v and v != "preview" and as_numbers(v) <= as_numbers(oldest) for v in added)

    return all(has(*browser) for browser in OLDEST.items())


def index(tree, depth):
    """The features down to that depth, by name."""
    found = defaultdict(list)
    for name, feature in tree.items():
        if name != "__compat" and depth:
            found[name.removesuffix("_static")] += [feature] if "__compat" in feature else []
            for inner, features in index(feature, depth - 1).items():
                found[inner] += features
    return found


class Support:
    """MDN's table of what each browser supports."""

    def __init__(self):
        data = json.loads((PACKAGES / "@mdn/browser-compat-data/data.json").read_bytes())
        self.css = data["css"]
        self.types = index(self.css["types"], 3)
        self.globals = {**data["api"], **data["javascript"]["builtins"]}
        self.members = index(self.globals, 3)

    def in_styles(self, text):
        text = re.sub(r'url\(.*?\)|"(?:\\.|[^"\\])*"', "", text)
        text = re.sub(GUARDED, "", text)
        for name, value in re.findall(r"[{;]([\w-]+):([^;{}]*)(?=[;}])", text):
            known = self.css["properties"].get(name, {})
            yield name, [known]
            yield from ((f"{name}:{word}", [known.get(word)]) for word in re.findall(r"(?<![\w-])[a-z][\w-]*", value))
            yield from ((f"{word}()", self.types[word]) for word in re.findall(r"([\w-]+)\(", value))
            yield from ((unit, [self.css["types"]["length"].get(unit)]) for unit in re.findall(r"\b\d+([a-z]+)", value))
        for selector in re.findall(r"[^;{}]*\{", text):
            yield from ((f":{word}", [self.css["selectors"].get(word)]) for word in re.findall(r":([\w-]+)", selector))
            yield from ((f"@{word}", [self.css["at-rules"].get(word)]) for word in re.findall(r"@([\w-]+)", selector))

    def in_script(self, text):
        for owner, name in re.findall(r"\b([A-Z]\w+)\.(\w+)", text):
            yield f"{owner}.{name}", [self.globals.get(owner, {}).get(key) for key in (name, f"{name}_static")]
        yield from ((name, [self.globals.get(name)]) for name in re.findall(r"\bnew (\w\w\w+)", text))
        yield from ((name, self.members[name]) for name in re.findall(r"(\w\w\w+)\(", text))

    def lacking(self, path, text):
        uses = self.in_styles(text) if path.endswith(".css") else self.in_script(text)
        known = {name: list(filter(None, features)) for name, features in uses}
        return {name for name, features in known.items() if features and not any(map(supported, features))}


@pytest.fixture(scope="module")
def support():
    return Support()


def test_the_oldest_browsers_have_all_that_is_used(support):
    patterns = ("*.css", "embed.js", "static/*.css", "engine/web/**/*.css", "engine/web/**/*.js")
    paths = [path.relative_to(PROJECT).as_posix() for pattern in patterns for path in PROJECT.glob(pattern)]
    built = esbuild([*paths, "static/site.js", "static/single.js", "static/sw.js"])
    lacking = [(path, name) for path, text in built.items() for name in support.lacking(path, text)]
    assert [(path, name) for path, name in lacking if not {name, name.split(":")[0]} & (OPTIONAL | NAMESAKES)] == []


def test_newer_features_are_noticed(support):
    styles = "a:has(b){color:light-dark(red,tan);field-sizing:content;top:1lh}@starting-style{a:hover{inset:0}}"
    assert support.lacking("a.css", styles) >= {":has", "light-dark()", "field-sizing", "lh", "@starting-style"}
    assert support.lacking("a.css", "@supports (top:1lh){a{top:1lh}}a:has(b){top:0}") == {":has"}
    script = "Promise.withResolvers();new Intl.Segmenter;document.startViewTransition();[].findLast()"
    assert support.lacking("a.js", script) == {
        "Promise.withResolvers",
        "withResolvers",
        "Intl.Segmenter",
        "startViewTransition",
    }
