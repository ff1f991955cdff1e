"""The editor's work, kept between visits: one draft of each kind, so that turning to another loses nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import COVERED, FLAGGED
from ...core.errors import InputError
from ...core.fragment import SIDES
from ...core.grid import OUTSIDE, Grid
from ..learn.goals import PUBLIC_GOALS
from ..study.draft import KINDS, POSITION, Draft

if TYPE_CHECKING:
    from typing import Any

    from ..study.draft import Drawing
    from .store import Store, Upgrade

KEY = "editor"
KIND_VERSION, VERSION = 1, 2
UPGRADES: list[Upgrade] = [lambda fields: dict(fields, cut=[])]
NUMBERS = ("width", "height", "start")
LARGEST_VALUE = dict(zip(KINDS, (1, 3, 8)))


class Drafts:
    """The drafts, which all tabs share. Each takes in what the others saved, as a step that Undo can take back."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._drafts = {kind: Draft(kind) for kind in KINDS}
        self._seen: dict[str, str] = {}  # for each key, the text that this tab last read or wrote
        kind = store.read_json(KEY, KIND_VERSION).get("kind")
        self.current = self._drafts[kind if kind in KINDS else KINDS[0]]
        self.catch_up()

    def turn_to(self, kind: str) -> None:
        self.current = self._drafts[kind]
        self._store.write_json(KEY, KIND_VERSION, {"kind": kind})
        self.catch_up()

    def catch_up(self) -> bool:
        """Take in the stored draft, if another tab has changed it. Returns whether one has."""
        draft, key = self.current, f"{KEY}:{self.current.kind}"
        seen, self._seen[key] = self._seen.get(key), self._store.read(key)
        fields = {} if seen == self._seen[key] else self._store.read_json(key, VERSION, UPGRADES)
        drawing = _drawing(draft.kind, fields)
        if not drawing:
            if fields:
                self._store.set_aside(key, self._seen[key])
            return False
        if seen is None:
            draft = self.current = self._drafts[draft.kind] = Draft(draft.kind, drawing)
        else:
            draft.replace(drawing)
        draft.goal = fields["task"] if fields.get("task") in PUBLIC_GOALS else ""
        draft.prompt = str(fields.get("prompt", ""))
        return True

    def save(self) -> None:
        draft, key = self.current, f"{KEY}:{self.current.kind}"
        width, height, values, cover, start, mines, cut = draft.drawing()
        fields: dict[str, Any] = dict(zip(NUMBERS, (width, height, start)))
        fields.update({"mines": mines, "cut": list(cut)})
        fields.update({"values": values.hex(), "cover": cover.hex(), "task": draft.goal, "prompt": draft.prompt})
        self._store.write_json(key, VERSION, fields)
        self._seen[key] = self._store.read(key)


def _drawing(kind: str, fields: dict[str, Any]) -> Drawing | None:
    """Return the drawing in a stored draft. None if the fields are damaged."""
    if any(type(fields.get(name)) is not int for name in NUMBERS):
        return None
    width, height, start = [fields[name] for name in NUMBERS]
    try:
        size = Grid(width, height).size
        values, cover = bytes.fromhex(fields["values"]), bytes.fromhex(fields["cover"])
        mines, cut = fields["mines"], tuple([side for side in SIDES if side in fields["cut"]])
    except (InputError, KeyError, TypeError, ValueError):
        return None
    if len(values) != size or len(cover) != size or max(values) > LARGEST_VALUE[kind] or max(cover) > FLAGGED:
        return None
    start_fits = start == OUTSIDE or (0 <= start < size and not values[start] and cover[start] == COVERED)
    total_fits = mines is None or (type(mines) is int and 0 <= mines < size and not cut)
    cut_fits = list(cut) == fields["cut"] and (kind == POSITION or not cut)
    return (width, height, values, cover, start, mines, cut) if start_fits and total_fits and cut_fits else None
