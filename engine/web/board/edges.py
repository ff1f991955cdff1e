"""#edges: the rim round a position, which shows its walls, its cut sides, and notes on the cells beyond a cut."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.fragment import SIDES
from ...text import _
from ..platform.browser import element, root, set_flag
from ..widgets.controls import button, fill, tag

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...play.scene import Scene
    from ...play.stage import Stage
    from ..platform.browser import Element

WALL_NAMES = (_("Wall at the top"), _("Wall on the right"), _("Wall at the bottom"), _("Wall on the left"))
CUT_NAMES = (
    _("The board goes on at the top"),
    _("The board goes on to the right"),
    _("The board goes on at the bottom"),
    _("The board goes on to the left"),
)
# Translators: tiny labels on a side of the board: it ends here, or there is more of it that is not shown.
WALL, CUT = _("wall"), _("goes on")
WALL_TIP, CUT_TIP = _("Press if the board goes on beyond this side"), _("Press if the board ends here")


class Edges:
    """The rim of any scene that has a cut side or a `toggle_side`. It is as wide for a wall as for a cut."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._buttons = [self._button(side, name) for side, name in zip(SIDES, WALL_NAMES)]
        self._pictures = [tag("div", data_side=side, role="img") for side in SIDES]  # where sides cannot be changed
        self._beyond = tag("div", id="beyond")
        self._node = tag("div", *(self._buttons + self._pictures + [self._beyond]), id="edges", hidden=True)
        element("box").append(self._node)
        stage.on_scene(self._turn_to)
        stage.draw_beyond = self._draw_beyond

    def _button(self, side: str, name: str) -> Element:
        def toggle() -> None:
            if self._stage.scene.toggle_side:
                self._stage.scene.toggle_side(side)

        return button("", toggle, data_side=side, aria_label=name)

    def _turn_to(self, scene: Scene) -> None:
        cut, can_toggle = scene.field.grid.cut, bool(scene.toggle_side)
        self._node.hidden = not (cut or can_toggle)
        if cut or can_toggle:
            root.setAttribute("data-edges", "buttons" if can_toggle else "")
        else:
            root.removeAttribute("data-edges")
        for index, side in enumerate(SIDES):
            is_cut, control, picture = side in cut, self._buttons[index], self._pictures[index]
            control.hidden, picture.hidden = not can_toggle, can_toggle
            control.title = CUT_TIP if is_cut else WALL_TIP
            set_flag(control, "aria-pressed", not is_cut)
            picture.setAttribute("aria-label", (CUT_NAMES if is_cut else WALL_NAMES)[index])
            for node in (control, picture):
                node.className = "cut" if is_cut else "wall"
                node.setAttribute("data-label", CUT if is_cut else WALL)
        self._show_cells([])

    def _draw_beyond(self) -> None:
        grid, layers = self._stage.field.grid, self._stage.faces.layers
        if grid.cut:
            self._show_cells(sorted({cell for notes in layers.values() for cell in notes if cell >= grid.size}))

    def _show_cells(self, cells: list[Cell]) -> None:
        fill(self._beyond, *[self._cell(cell) for cell in cells])
        self._node.toggleAttribute("data-noted", bool(cells))

    def _cell(self, cell: Cell) -> Element:
        grid, layers = self._stage.field.grid, self._stage.faces.layers
        notes = [layers[name][cell] for name in sorted(layers) if cell in layers[name]]
        row, col = grid.place(cell)
        return tag(
            "div",
            class_=" ".join(["cell"] + [classes for classes, _words in notes]),
            role="img",
            aria_label=", ".join([grid.name(cell)] + [words for _classes, words in notes if words]),
            style=f"grid-area: {row + 2} / {col + 2}",
        )
