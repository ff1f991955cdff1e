"""The prefixes under which a feature's own data is exported and imported with the rest.

A feature reads and writes with `Store.read_json` and `Store.write_json`, under a key that begins with one of these
prefixes. The prefix says how an import merges it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

DRAFT = "draft:"  # one whole thing: an import brings it only if there is none here
EDITOR_DRAFT = "editor:"  # the same
PROGRESS = "progress:"  # merged by `merged_progress`


def merged_progress(here: Any, there: Any) -> Any:
    """Return two values merged field by field. The greater of two numbers stays; of anything else, what is here."""
    if isinstance(here, dict) and isinstance(there, dict):
        both = {name: merged_progress(value, there.get(name)) for name, value in here.items()}
        return dict(there, **both)
    return max(here, there) if isinstance(here, (bool, int, float)) and type(here) is type(there) else here
