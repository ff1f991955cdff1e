"""Uses the page at random, with real input, and favours the controls that it has used least."""

import json
import random
from collections import Counter
from io import BytesIO
from pathlib import Path
from zlib import crc32

from engine.core.record import MARK, OPEN
from engine.formats.links.link import write_link
from tests.support.pictures import game_of
from tests.support.player import LOAD_MS
from tests.support.probe import add_probe
from tests.support.replays import careless_win, file_of, forced_loss
from tests.support.screenshots import screenshot
from tests.support.study import drop, drop_all, paste

BOARD = "*...*/...../..*../....*"
REPLAY = write_link(game_of(BOARD, (OPEN, 3, 0), (MARK, 0, 0), (OPEN, 0, 2), (OPEN, 0, 4)).record)
FRAGMENTS = (
    "",
    "level=mini",
    "level=expert&deal=random",
    "level=hard&deal=no-guess",
    "game=xmas&width=4&height=4&density=40",
    "width=30&height=25&mines=60",
    "width=4&height=4&mines=12",
    "seed=monkey&theme=retro",
    "daily=2026-12-25",
    f"board={BOARD}",
    "board=*PG../.....",
    "position=3x3x2/HHH/121/000",
    f"link={REPLAY}",
    f"link={REPLAY[:-3]}",
    "level=nonsense",
    "embed&level=square10",
    "level=beginner&logic=hard",
    "width=6&height=6&mines=10&deal=forgiving",
    "width=6&height=6&mines=10&deal=strict",
    "learn=",
    "learn=mines",
    "learn=1-2-1",
    "drill=1-2&seed=monkey",
    "board=*.*/121/000&task=safe&prompt=Which%3F",
    "position=3x3x2/HHH/121/000&task=mines&view=bare&accent=aa3366",
    "solve=",
    "position=4x3/HHHH/H121/H100&cut=top,left",
    "puzzle=",
    "puzzle=3&seed=monkey",
    "puzzle=2&embed",
    "puzzle=rush",
    "puzzle=rush&seed=monkey",
    f"board={BOARD}&beat=41.2",
    "level=mini&seed=monkey&beat=3",
)
SCREENSHOTS = (["0001HHH", "0002HHH", "1112HHH", "HHHHHHH", "HHHHHHH"], ["HHHH", "H81H", "H10H", "HHHH"])
FILES = (BOARD, f"{BOARD}\n*../...", "3x3x2\nHHH\n121\n000", "? ? ?\n1 2 1\n0 0 0", REPLAY, "nonsense")
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown", "Enter", "Space"]
KEYS += ["Tab", "Escape", "Delete", "F2", "Backspace", "F3", *"fhhhwwpunr?,.mosc123"]
TYPED = ("", "0", "1", "5", "12", "300", "-3", "4-9", "x", BOARD)
HOLD_MS = 350
PAUSES_MS = (50, 500)  # after a step: within a double click, and past it
SCREENS = ((1280, 800), (390, 844), (320, 568), (844, 390))

# The dice that the page throws come from the seed too.
LOADED_DICE = """{
  let throws = +sessionStorage.throws || %d;
  crypto.getRandomValues = (numbers) => numbers.fill((sessionStorage.throws = ++throws));
  Math.random = () => (crypto.getRandomValues([0])[0] * 0.618034) %% 1;
}"""
# Where the monkey is, a name for each control within its reach, and what the game shows.
LOOK = """() => {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const panel = document.querySelector("#panel > :not([hidden])");
  const kinds = "button, input, select, textarea, summary, a[download], a[href^='#'], [contenteditable]";
  window.controls = [...(dialog ?? document).querySelectorAll(kinds)]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }));
  // Without digits, so that the days of a calendar or the rows of a history count as one control.
  const name = ({ id, name, ariaLabel, labels, textContent }) =>
    id || name || (ariaLabel ?? labels?.[0]?.textContent ?? textContent).replace(/\\d+/g, "").slice(0, 30);
  const named = (control) => `${control.closest("dialog, #panel > *, #dock > *")?.id ?? "page"}: ${name(control)}`;
  const seen = ["status", "mine-wrap", "message"].map((id) => document.getElementById(id).textContent);
  seen.push(...[...document.getElementById("mine-wrap").children].map((cell) => cell.ariaLabel));
  return [(dialog ?? panel)?.id ?? "page", controls.map(named), seen.join()];
}"""
# Where to click on a control. A list is chosen from at once: the browser draws its menu outside the page.
REACH = """([index, share]) => {
  const control = controls[index];
  control.scrollIntoView({ block: "nearest" });
  if (control.options && control.checkVisibility()) {
    control.selectedIndex = Math.floor(share * control.length);
    control.dispatchEvent(new Event("change", { bubbles: true }));
    return null;
  }
  const { x, y, width, height } = control.getBoundingClientRect();
  const types = control.matches("textarea, input:not([type]), [type=text], [type=number], [contenteditable]");
  return [x + width * (control.type === "range" ? share : 0.5), y + height / 2, types];
}"""
CELL = """(share) => {
  const cells = document.getElementById("mine-wrap").children;
  const cell = cells[Math.floor(share * cells.length)] ?? document.body;
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = cell.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""

# Back or Forward, unless that would leave the page.
TRAVEL = """(way) => {
  const entry = navigation.entries()[navigation.currentEntry.index + way];
  return entry?.sameDocument && navigation.traverseTo(entry.key).finished.then(() => location.hash);
}"""
AN_ANSWER = """
task = getattr(stage.scene, "task", None)
left = [cell for cell in task.answers if cell not in task.found] if task else []
answer = (min(left) + 0.5) / stage.field.grid.size if left else None
"""


class Monkey:
    """A player who acts at random, by a seed."""

    def __init__(self, player, seed, racing=False):
        self.racing = racing
        self.player = player
        self.page = player.page
        self.finger = self.page.context.new_cdp_session(self.page)
        self.chance = random.Random(seed)
        self.used = Counter()
        self.places = set()
        self.log = []
        self.page.add_init_script(LOADED_DICE % (seed * 10_000))
        if not racing:
            self.page.add_init_script(path=Path(__file__).with_name("still_page.js"))
        self.page.set_default_timeout(LOAD_MS)
        self.page.on("filechooser", lambda _chooser: None)  # listening keeps the system's dialog away

    def step(self):
        place, controls, seen = self.page.evaluate(LOOK)
        self.places.add(place)
        if place.endswith("-dialog"):
            actions = {self.use_control: 30, self.press_key: 3, self.change_fragment: 1, self.lose_connection: 1}
            actions |= {self.travel: 1}
        else:
            actions = {self.use_control: 30, self.use_board: 20, self.press_key: 12, self.change_fragment: 6}
            actions |= {self.bring_file: 2, self.lose_connection: 3, self.take_hints: 3, self.turn_screen: 1}
            actions |= {self.travel: 3, self.answer_task: 4, self.bring_screenshot: 1, self.bring_replays: 1}
        if not controls:  # as in a bare embed
            del actions[self.use_control]
        (action,) = self.chance.choices(list(actions), list(actions.values()))
        self.log.append(f"{crc32(seen.encode()):08x} {place}: {action.__name__} {action(controls)}")
        self.wait(self.chance.choice(PAUSES_MS))

    def wait(self, ms=0):
        """Until the page is quiet, and its clock is so much further. A racing monkey has no such clock, and goes on."""
        self.page.evaluate("(ms) => window.letTimePass?.(ms)", ms)

    def use_control(self, controls):
        # The ways into the dialogs never go stale, or what lies behind them would be seen only once.
        weights = [1 if name in ("page: menu", "page: level") else 1 / (1 + self.used[name]) ** 2 for name in controls]
        (index,) = self.chance.choices(range(len(controls)), weights)
        self.used[controls[index]] += 1
        if controls[index].endswith(": language"):
            self.reconnect()
            with self.page.expect_navigation():
                self.page.evaluate(REACH, [index, self.chance.random()])
            self.arrive()
        elif reached := self.page.evaluate(REACH, [index, self.chance.random()]):
            x, y, takes_text = reached
            self.page.mouse.click(x, y)
            if takes_text:
                self.page.keyboard.press("ControlOrMeta+a")
                self.page.keyboard.insert_text(self.chance.choice(TYPED))
        return controls[index]

    def use_board(self, _controls):
        mouse = self.page.mouse
        here, there = (self.page.evaluate(CELL, self.chance.random()) for _ in range(2))
        gesture = self.chance.choice(["left", "left", "left", "right", "middle", "double", "drag", "tap", "hold"])
        if gesture == "double":
            mouse.dblclick(*here)
        elif gesture == "drag":
            mouse.move(*here)
            mouse.down()
            mouse.move(*there)
            mouse.up()
        elif gesture == "tap":
            self.page.touchscreen.tap(*here)
        elif gesture == "hold":
            self.finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [dict(zip("xy", here))]})
            (self.page.wait_for_timeout if self.racing else self.wait)(HOLD_MS)
            self.finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            mouse.click(*here, button=gesture)
        return gesture, here

    def press_key(self, _controls):
        key = self.chance.choice(KEYS)
        self.page.keyboard.press(key)
        return key

    def take_hints(self, _controls):
        """Chance alone would seldom win a game or solve a task."""
        for _ in range(9):
            self.page.keyboard.press("h")
            self.wait()

    def answer_task(self, _controls):
        """Rush gives no hints."""
        if share := json.loads(self.page.evaluate("(source) => python(source)", AN_ANSWER)):
            self.page.mouse.click(*self.page.evaluate(CELL, share))
        return share

    def travel(self, _controls):
        return self.page.evaluate(TRAVEL, self.chance.choice((-1, -1, 1)))

    def turn_screen(self, _controls):
        width, height = self.chance.choice(SCREENS)
        self.page.set_viewport_size({"width": width, "height": height})
        return width, height

    def change_fragment(self, _controls):
        fragment = self.chance.choice(FRAGMENTS)
        self.page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
        return fragment

    def bring_file(self, _controls):
        text = self.chance.choice(FILES)
        if self.chance.random() < 0.5:
            paste(self.player, text)
        else:
            drop(self.player, "file.txt", text.encode())
        return repr(text)

    def bring_screenshot(self, _controls):
        rows = self.chance.choice(SCREENSHOTS)
        screenshot(rows).save(file := BytesIO(), "PNG")
        drop(self.player, "screenshot.png", file.getvalue())
        return "/".join(rows)

    def bring_replays(self, _controls):
        files = {"win.rawvf": file_of(careless_win(), ".rawvf"), "loss.evf": file_of(forced_loss(), ".evf")}
        drop_all(self.player, files | {"cut.avf": b"\x34\x01"})

    def lose_connection(self, _controls):
        self.page.context.set_offline(True)

    def reconnect(self):
        self.page.context.set_offline(False)

    def reload(self):
        self.reconnect()
        self.log.append(f"reload {self.page.url.removeprefix(self.player.base)}")
        self.page.reload()
        self.arrive()

    def arrive(self):
        self.player.loaded()
        add_probe(self.page)
        self.wait(max(PAUSES_MS))
