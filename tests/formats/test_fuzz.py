"""Cut and mutated files give a result or an InputError, and nothing else. Set FUZZ_ROUNDS for a longer run."""

import os
from random import Random

import pytest

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.record import Record
from engine.formats import table
from engine.formats.links.link import read_link, seal, unseal, write_link
from tests.formats.describe import describe_files
from tests.formats.samples import SAMPLES, SCRIPT, rawvf, read, write
from tests.formats.test_link import PINNED

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "200"))
SEEDS = {
    **SAMPLES,
    **{f"pinned{index}.link": link.encode() for index, link in enumerate(PINNED)},
    "boxed.txt": b"Mines: 4\n   0 1 2 3\n +---------+\n0| . 1 * x |\n1| . 2 2 x |\n2| . 1 x x |\n3| . 1 1 x |\n",
    "list.txt": b"4x3x2\n[[0, 1, 11, 10],\n [0, 2, 2, 10],\n [0, 1, 10, 10]]",
    "spoilers.txt": "||:one:|| ||:bomb:||\n||1\ufe0f\u20e3|| ||:one:||".encode(),
    "snippet.txt": b'<script src="embed.js"></script>\n<surefoot-game board="*.*/121/000"></surefoot-game>',
    "opened.rawvf": rawvf(SCRIPT[2:]).replace(b"Events:", b"Events:\n-0.001\nnumber1 2 2"),
    "wide.txt": "Title\r\nS.*\r\nX2F\r\n...".encode("utf-16"),
}
SPLINTERS = [b"\0", b"\xff\xff", b"\n", b" ", b"-", b"/", b"#", b":", b"=", b"%", b"9" * 30, b"```", "İß²".encode()]


def mutated(data, random):
    data = bytearray(data)
    for _ in range(random.choice([1, 1, 2, 5])):
        at = random.randrange(len(data) + 1)
        end = at + random.choice([1, 1, 2, 8])
        other = random.randrange(len(data) + 1)
        data[at:end] = random.choice(
            [
                b"",
                random.randbytes(end - at),
                bytes(byte ^ 1 << random.randrange(8) for byte in data[at:end]),
                data[other : other + end - at],
                data[at:end] * 2,
                random.choice(SPLINTERS),
            ]
        )
    return bytes(data)


def use(content):
    """Whatever is read has to play, and to make a link."""
    if isinstance(content, Record):
        Game(content)
    link = write_link(content)
    assert write_link(read_link(link)) == link


def survives(data, name, random):
    """Whether the data was accepted."""
    try:
        document = read(data, name)
    except InputError as error:
        assert min(str(error)) >= " ", data
        assert 10 < len(str(error)) < 300, data
        return False
    for content in document.records or [document.position]:
        use(content)
    try:
        written, _ = write(document, random.choice(table.writable_endings()))
    except InputError:
        return True
    back = read(written)
    if document.records:
        assert back.records[0].board.layout == document.records[0].board.layout, data
    return True


@pytest.mark.parametrize("name", SEEDS)
def test_readers(name):
    random, seed = Random(name), SEEDS[name]
    assert survives(seed, name, random)
    cases = [seed[:length] for length in range(len(seed))] + [mutated(seed, random) for _ in range(ROUNDS)]
    accepted = [survives(data, random.choice([name, ""]), random) for data in cases]
    assert not all(accepted)


@pytest.mark.parametrize("link", PINNED)
def test_the_link_decoder_behind_its_checksum(link):
    random = Random(link)
    accepted = sum(
        survives(seal(mutated(unseal(link)[1], random), link[0]).encode(), "", random) for _ in range(5 * ROUNDS)
    )
    assert 0 < accepted < 5 * ROUNDS


def test_micropython_accepts_and_refuses_the_same_files(tmp_path):
    random = Random(0)
    rounds = min(ROUNDS // 5, 400)
    files = {f"{index}-{name}": mutated(seed, random) for name, seed in SEEDS.items() for index in range(rounds)}
    on_cpython, on_micropython = (describe_files(name, files, tmp_path) for name in ("cpython", "micropython"))
    for name, data in files.items():
        # A browser's code pages differ from Python's in a few unassigned bytes, which a name or a message may quote.
        for facts in (on_cpython[name], on_micropython[name]):
            facts.pop("player", None)
            facts["error"] = "error" in facts
        assert on_micropython[name] == on_cpython[name], data
