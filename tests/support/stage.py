"""A stage with no page. A test decides when its work and its drawing get done."""

from types import SimpleNamespace

from engine.core.record import MARK
from engine.core.work import finish
from engine.play.scene import Scene
from engine.play.session.session import Session
from engine.play.stage import Stage


class HeldRunner:
    """Does its work at once or, while the page is `slow`, when `run` is called."""

    def __init__(self, page, cancelled):
        self.page, self.cancelled, self.job = page, cancelled, None
        self.starts = 0

    def start(self, work, done, failed=None):
        self.job = work, done, failed
        self.starts += 1
        if not self.page.slow:
            self.run()

    def run(self):
        if self.job:
            (work, done, _failed), self.job = self.job, None
            done(finish(work))

    def fail(self, error):
        (_work, _done, failed), self.job = self.job, None
        failed(error)

    def cancel(self):
        self.job = None

    def busy(self):
        return self.job is not None


class Page:
    """The board and the header. `drawn` has each cell's classes, and `state` is what the header last showed."""

    def __init__(self):
        self.slow = self.slow_drawing = self.pressing = False
        self.runners, self.stale, self.afterwards, self.drawn = [], [], [], {}
        self.state = self.in_view = None
        self.settings = SimpleNamespace(dim_numbers=False)
        self.stage = Stage(self, self, self.settings, self.new_runner)

    def new_runner(self, _doing, cancelled):
        self.runners.append(HeldRunner(self, cancelled))
        return self.runners[-1]

    def show(self, faces):
        self.faces, self.stale = faces, []

    def draw(self, cells, then=None):
        self.stale += cells
        self.afterwards += [then] if then else []
        if not self.slow_drawing:
            self.finish_drawing()

    def finish_drawing(self):
        while self.stale:
            cell = self.stale.pop()
            self.drawn[cell] = self.faces.of(cell)[0].split()
        while self.afterwards:
            self.afterwards.pop(0)()

    def scroll_to(self, cell):
        self.in_view = cell

    def turn_to(self, scene):
        self.state = None

    def update(self, scene):
        self.state = scene.state()

    def show_pressing(self, pressing):
        self.pressing = pressing

    def cells_with(self, name):
        return sorted(cell for cell, classes in self.drawn.items() if name in classes)


class Still(Scene):
    """A minefield that can only be flagged, as a position is."""

    def __init__(self, stage, field):
        self.stage, self.field = stage, field
        self.assisted = False

    def assist(self):
        self.assisted = True

    def act(self, action, cell):
        if action == MARK:
            self.stage.moved(self.field.mark(action, cell))


class Played(Still):
    """A game in play."""

    def __init__(self, stage, record):
        self.session = Session(record, lambda: 0)
        super().__init__(stage, self.session.game)

    def state(self):
        return self.session.state()

    def toggle_pause(self):
        self.session.resume()

    def act(self, action, cell):
        self.stage.moved(self.session.play(action, cell))
