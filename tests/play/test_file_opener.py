"""Opening a file or a text, on a page whose answers come when the test lets them."""

import pytest

from engine.core.errors import InputError
from engine.core.work import finish
from engine.play.study.file_opener import FETCHING, IDLE, LOADING, READING, FileOpener
from tests.formats.samples import SAMPLES

BOARD = "*../..."


class Page:
    """A page that holds its answers back."""

    def __init__(self):
        self.opener = FileOpener(self)
        self.waiting = []  # each answer that is owed, and what to call if it fails instead
        self.fetched = []
        self.told = []

    def drop(self, name, data):
        self.opener.open_file(name, lambda done, failed: self.waiting.append((lambda: done(data), failed)))

    def fetch_reader(self, format, done, failed):
        self.fetched.append(format.name)
        self.waiting.append((lambda: done(format.codec()), failed))

    def run(self, work, done, failed):
        def answer():
            try:
                found = finish(work)
            except InputError as error:
                failed(error)
            else:
                done(found)

        self.waiting.append((answer, failed))

    def stop_work(self):
        pass

    def refuse(self, error, file_name):
        self.told.append(("refuse", f"{file_name}: {error}"))

    def __getattr__(self, outcome):
        return lambda what, *_more: self.told.append((outcome, what))

    def answer(self):
        self.waiting.pop(0)[0]()

    def outcome(self):
        while self.waiting:
            self.answer()
        assert self.opener.state == IDLE
        (only,) = self.told
        return only


def test_a_file_goes_through_each_state():
    page = Page()
    page.drop("a.txt", BOARD.encode())
    for state in (LOADING, FETCHING, READING):
        assert (page.opener.state, page.told) == (state, [])
        page.answer()
    assert page.outcome()[0] == "play"
    assert page.fetched == ["board text"]


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        (BOARD, "play"),
        ("*.*/121/000", "play"),
        (BOARD + "\n..*/...", "pick"),
        ("3x3x2\nHHH\n121\n000", "analyse"),
        ("3x3x2\n?H?\n121\n000", "analyse"),
        ("? ? ?\n1 2 1\n0 0 0", "confirm"),
        ("https://example.org/#level=expert", "go"),
        ("https://example.org/#board=*.*/121/000", "play"),
        ("https://example.org/#board=*.*/121/000&task=safe", "go"),
        (" \n", "refuse"),
    ],
)
def test_what_a_text_holds_decides_what_the_page_does(text, outcome):
    page = Page()
    page.opener.open_text(text)
    assert page.outcome()[0] == outcome


@pytest.mark.parametrize("name", SAMPLES)
def test_every_sample_file_opens(name):
    page = Page()
    page.drop(name, SAMPLES[name])
    assert page.outcome()[0] in ("play", "analyse")


@pytest.mark.parametrize("answers", range(3))
@pytest.mark.parametrize("fails", [False, True])
def test_a_late_answer_or_failure_does_not_disturb_the_next_request(answers, fails):
    page = Page()
    page.drop("old.txt", BOARD.encode())
    for _ in range(answers):
        page.answer()
    answer, failed = page.waiting.pop()
    page.opener.open_text("3x3x2\nHHH\n121\n000")
    failed(InputError("Too late.")) if fails else answer()
    assert page.outcome()[0] == "analyse"


@pytest.mark.parametrize("answers", range(3))
def test_nothing_opens_once_it_is_stopped(answers):
    page = Page()
    page.drop("a.txt", BOARD.encode())
    for _ in range(answers):
        page.answer()
    page.opener.stop()
    page.answer()
    assert (page.opener.state, page.told, page.waiting) == (IDLE, [], [])


def test_if_every_format_fails_the_error_is_that_of_the_likeliest():
    page = Page()
    page.drop("a.txt", b"*..\n..")
    assert page.outcome()[1].startswith("a.txt: Rows differ in length")
    assert page.fetched == ["board text", "pasted grid"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [("a.json", b'{"results": [], "surefoot": "backup"}', "backup"), ("a.hex", b"05 04 00 0", "odd number")],
)
def test_a_refusal_names_the_file_and_the_cause(name, data, cause):
    page = Page()
    page.drop(name, data)
    outcome, text = page.outcome()
    assert outcome == "refuse" and text.startswith(name) and cause in text


def test_what_is_waited_for_is_dropped_once_another_request_has_come():
    opener, replies, got = Page().opener, [], []
    for name in ("first", "second"):
        opener.wait_for(lambda done, _failed, name=name: replies.append(lambda: done(name)), got.append)
    for reply in replies:
        reply()
    assert got == ["second"]
