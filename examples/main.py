"""A whole Minesweeper. To play, run `python -m http.server` in this folder, and open http://localhost:8000/."""

import random

from pyscript import document

SIZE = 9  # the number of rows, and of columns
MINES = 10

# A cell is a number: 0 is the top left, and they go on row by row. These three sets are the whole game.
CELLS = range(SIZE * SIZE)
mines: set[int] = set()
opened: set[int] = set()
flags: set[int] = set()


def neighbours(cell: int) -> list[int]:
    """Return the cells that touch this one: eight, or fewer at an edge."""
    row, col = divmod(cell, SIZE)
    rows = range(max(row - 1, 0), min(row + 2, SIZE))
    cols = range(max(col - 1, 0), min(col + 2, SIZE))
    return [r * SIZE + c for r in rows for c in cols if (r, c) != (row, col)]


def mines_around(cell: int) -> int:
    return len([near for near in neighbours(cell) if near in mines])


def lost() -> bool:
    return any(cell in opened for cell in mines)


def won() -> bool:
    return all(cell in opened or cell in mines for cell in CELLS)


def new_game() -> None:
    mines.clear()
    opened.clear()
    flags.clear()
    while len(mines) < min(MINES, len(CELLS)):
        mines.add(random.choice(CELLS))  # a set ignores a cell that it already has
    draw()


def flood(first: int) -> None:
    """Open a cell. Where no mine is near, open the neighbours too, and so on."""
    waiting = [first]
    while waiting:
        cell = waiting.pop()
        if cell not in opened and cell not in flags:
            opened.add(cell)
            if cell not in mines and mines_around(cell) == 0:
                waiting.extend(neighbours(cell))


def play(cell: int, flagging: bool) -> None:
    """Make one move: open a cell, or put a flag on it, or take its flag off."""
    if lost() or won() or cell in opened:
        return
    if not flagging:
        flood(cell)
    elif cell in flags:
        flags.remove(cell)
    else:
        flags.add(cell)
    draw()


def press(cell: int, key: str) -> None:
    if key in ("Enter", "f", "F"):
        play(cell, flagging=key != "Enter")


def draw() -> None:
    """Make the page show the three sets. The colour of each class is in index.html."""
    show_mines = lost()
    for cell in CELLS:
        div = board.children[cell]
        if show_mines and cell in mines:
            div.className, div.textContent = "mine", "*"
        elif cell in opened:
            div.className, div.textContent = "open", str(mines_around(cell) or "")
        elif cell in flags:
            div.className, div.textContent = "flag", "F"
        else:
            div.className, div.textContent = "covered", ""
    message.textContent = "You lost." if lost() else "You won!" if won() else f"Mines left: {MINES - len(flags)}"


def add_div(cell: int) -> None:
    """Put a cell on the board, and tell the browser what to call when the player uses it."""
    div = document.createElement("div")
    div.style.width = div.style.height = f"{100 / SIZE}%"  # so that the board wraps after SIZE cells
    div.tabIndex = 0  # so that the Tab key stops here
    div.onclick = lambda event: play(cell, flagging=flag_switch.checked)
    div.oncontextmenu = lambda event: play(cell, flagging=True)
    div.onkeydown = lambda event: press(cell, event.key)
    board.append(div)


board = document.getElementById("board")
message = document.getElementById("message")
flag_switch = document.getElementById("flagging")
board.oncontextmenu = lambda event: event.preventDefault()  # or a right click would open the browser's menu
document.getElementById("new-game").onclick = lambda event: new_game()
for cell in CELLS:
    add_div(cell)
new_game()
