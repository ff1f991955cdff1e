"""The editor of the player's bot, whose draft is stored as it is typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.storage.documents import DRAFT
from ...text import _
from ..platform.browser import listen, window
from ..platform.database import RECORDS_CHANGED
from ..widgets.controls import row, switch, tag

if TYPE_CHECKING:
    from typing import Protocol

    from ...play.storage.store import Store, Upgrade
    from ..platform.browser import Element

    class Script(Protocol):
        """What code_box.js does."""

        def addCodeEditor(self, box: Element) -> None: ...
        def setCode(self, box: Element, text: str) -> None: ...
        def selectLine(self, box: Element, number: int) -> None: ...


KEY, VERSION = DRAFT + "bot", 2
UPGRADES: list[Upgrade] = [lambda fields: dict(fields, solver=True)]
SOLVER_NAMES = ".safe_cells() .mine_cells() .odds() .why(row, col) .hint()"
MOST_CHARACTERS = 100_000
FIRST_BOT = """\
def choose(position):
    # Return a (row, col) to open, or a list of them.
    safe = position.safe_cells()
    if safe:
        return safe
    # No cell is safe, so guess. Can you guess better?
    # Try position.mine_cells() and position.odds().
    guess = position.covered[0]
    print("Guessing", guess)
    return guess
"""
script: Script = window.surefootHost


class CodeBox:
    """The bot's code and its solver switch. Every tab shows the one draft, so none overwrites another's unseen."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._stored: str | None = None
        self._box = tag("textarea", aria_label=_("Your bot's code"), aria_describedby="bot-keys", rows=12, wrap="off")
        for name, value in (("spellcheck", "false"), ("autocapitalize", "off"), ("autocorrect", "off")):
            self._box.setAttribute(name, value)
        self._problem = tag("p", class_="problem", role="alert")
        keys = tag("p", _("To leave the code, press Escape and then Tab."), id="bot-keys", hidden=True)
        self.node = tag("div", tag("div", self._box, id="bot-code", translate="no"), keys, self._problem)
        self._solver = switch(lambda _on: self._write(self._stored or ""))
        self.solver_row = row(_("Let the bot ask the solver"), self._solver, SOLVER_NAMES)
        self.solver_row.querySelector("small").setAttribute("translate", "no")
        self.read_draft()
        listen(self._box, "input", lambda _event: self._save())
        listen(window, RECORDS_CHANGED, lambda _event: self.read_draft())
        for node in (self.node, self.solver_row):
            listen(node, "focusin", lambda _event: self.read_draft())  # an import may have brought one
        script.addCodeEditor(self._box)

    def text(self) -> str:
        return str(self._box.value)

    def has_solver(self) -> bool:
        return bool(self._solver.checked)

    def bot(self) -> dict[str, object]:
        """Return the bot as the worker takes it."""
        return {"source": self.text(), "solver": self.has_solver()}

    def select_line(self, number: int) -> None:
        script.selectLine(self._box, number)

    def read_draft(self) -> None:
        """Show the stored draft, if it has changed. An empty one gives way to the first bot."""
        draft = self._store.read_json(KEY, VERSION, UPGRADES)
        self._solver.checked = draft.get("solver") is not False
        source = draft.get("source")
        source = source if isinstance(source, str) else ""
        if source != self._stored:
            self._stored = source
            script.setCode(self._box, source if source.strip() else FIRST_BOT)

    def _save(self) -> None:
        text = self.text()
        too_long = _("This is too long to be stored. Download it to keep it.")
        self._problem.textContent = too_long if len(text) > MOST_CHARACTERS else ""
        if len(text) <= MOST_CHARACTERS:
            self._write(text)

    def _write(self, source: str) -> None:
        self._stored = source
        self._store.write_json(KEY, VERSION, {"source": source, "solver": self.has_solver()})
