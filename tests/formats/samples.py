"""One small game in every format, built from the formats' layouts with none of the engine's writers."""

from math import cos, sin, sqrt
from struct import pack

from engine.core.work import finish
from engine.formats import table

ROWS = ["*..*.", ".....", ".....", "....*"]
BOARD = "/".join(ROWS)
MINES = [(0, 0), (0, 3), (3, 4)]
BITMAP = bytes([0b10010000, 0b00000000, 0b00010000])
PLAYER = "Zoë"

# Milliseconds, event, row, column: an opening, a 1.5 click, a click outside, a flag and a middle-button chord.
SCRIPT = [
    (0, "lc", 3, 0),
    (0, "lr", 3, 0),
    (200, "mv", 1, 0),
    (500, "rc", 0, 0),
    (600, "mv", 1, 1),
    (800, "lc", 1, 1),
    (900, "lr", 1, 1),
    (950, "rr", 1, 1),
    (1100, "lc", 4, 5),
    (1200, "lr", 4, 5),
    (1500, "rc", 0, 3),
    (1550, "rr", 0, 3),
    (69900, "mc", 1, 3),
    (70000, "mr", 1, 3),
]
OF_THE_BOARD = {"width": 5, "height": 4, "mines": 3, "mine_cells": [list(mine) for mine in MINES], "bbbv": 6}
OF_THE_GAME = {"outcome": "won", "time_ms": 70000, "solved_bbbv": 6, "left": 2, "right": 2, "double": 2}
CODES = {name: code for code, name in enumerate(["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", *"lrm"], 1)}


def read(data, filename="", mines=None, cut=None):
    return finish(table.read(data.encode() if isinstance(data, str) else data, filename, mines, cut))


def write(document, ending):
    return finish(table.write(document, table.for_ending(ending)))


def pixels(script, size=16):
    return [(time, name, col * size + 3, row * size + 4) for time, name, row, col in script]


def rawvf(script=SCRIPT, header=""):
    lines = [f"{time / 1000:.3f} {name} ({x} {y})" for time, name, x, y in pixels(script)]
    board = "\n".join(ROWS).replace(".", "0")
    head = f"RawVF_Version: Rev6\nPlayer: {PLAYER}\nWidth: 5\nHeight: 4\nMines: 3\n{header}Board:\n{board}\nEvents:\n"
    return (head + "\n".join(lines) + "\n").encode()


def avf(script=SCRIPT, question_marks=False, player=None):
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
    data = b"\x34abcd" + pack(">BBBH", 6, 4, 3, 3) + b"".join(bytes([row + 1, col + 1]) for row, col in MINES)
    data += b"[x" + bytes([17 if question_marks else 127, 0]) + b"[3|W5H4M3|1.2.2020.03:04:05:6|B6T71.00]\x09\x07\x08"
    for time, name, x, y in pixels(script):
        seconds = time // 1000 + 1
        data += bytes([codes[name], x >> 8, seconds & 255, x & 255, time % 1000 // 10, y >> 8, seconds >> 8, y & 255])
    return data + bytes(8) + b"cs=" + b"\r" * 17 + b"Skin: 1\r" + (player or PLAYER.encode()) + b"\rArbiter 0.52"


def evf(version, script=SCRIPT, mode=0, won=True, extra=b""):
    data = bytes([version, 0x80 * won]) + bytes(version >= 3) + pack(">BBHBHH", 4, 5, 3, 20, mode, 6)
    events = [(time + 40 * (index > 0), *rest) for index, (time, *rest) in enumerate(pixels(script, 20))]
    if version < 4:
        data += (70000).to_bytes(3) + b"Sample\0" + PLAYER.encode() + bytes(7 if version >= 2 else 6) + BITMAP
        for time, name, x, y in events:
            data += bytes([CODES[name]]) + time.to_bytes(3) + pack(">HH", x, y)
        return data + (b"\xff" if version % 2 else bytes(33))
    data += pack(">I", 70000) + b"XX" + bytes(16) + b"Sample\0" + PLAYER.encode() + bytes(3) + b"\0\2id" + BITMAP
    data += b"\0\1speed\0"
    last = (0, 0, 0)
    for time, name, x, y in events:
        pauses, gap = divmod(time - last[0], 250)
        data += pack(">BH", 255, 125 * pauses) * 2 * bool(pauses)
        data += pack(">BBhh", CODES[name], gap, x - last[1], y - last[2]) + extra
        last = (time, x, y)
    return data + b"\0\0\2ok"


def rmv(version, script=SCRIPT, mode=0, preflags=(), ending=16):
    size, left, top = (16, 12, 56) if version == 1 else (24, 0, 0)
    events = b"\0date" if version == 1 else b""
    for time, name, x, y in pixels(script[1:], size):
        events += bytes([CODES[name]]) + time.to_bytes(3) + pack(">Bhh", 0, x + left, y + top) + bytes([18, 0, 3])
        if version == 2 and name == "mv":
            events += bytes([28, 5, 0x7E])  # 7 to the right, 2 up
    events += bytes([ending]) + (70000).to_bytes(3) + bytes(5)
    name = PLAYER.encode()
    middle = [
        b"Sample",
        pack(">HB", 2, len(name)) + name + b"\0",
        pack(">IBBH", 0, 5, 4, 3) + b"".join(bytes([col, row]) for row, col in MINES),
        pack(">H", len(preflags)) + b"".join(bytes([col, row]) for row, col in preflags) if preflags else b"",
        bytes([0, 0, mode, 3]) + (b"\1" if version == 1 else bytes([6, 0, size])),
    ]
    first = [b"\n\n", *middle] if version == 1 else [*middle, bytes(2)]
    head = b"*rmv" + pack(">H", version) + bytes(4 if version == 1 else 6)
    head += b"".join(pack(">H", len(section)) for section in first) + pack(">IH", len(events), 2)
    return head + b"".join(first) + events + b"ok"


def mvf(edition, script=SCRIPT, mode=1, key=1234):
    is_old = edition == "5"
    data = b"\x11Minesweeper Clone".ljust(27) + edition.encode().ljust(47 if is_old else 44)
    data += pack(">BBH5B", 12, 25, 2007, 18, 30, 0, 4, mode) + bytes(14 if is_old else 4) + pack(">BBH", 5, 4, 3)
    data += b"".join(bytes([col + 1, row + 1]) for row, col in MINES) + b"\3" + PLAYER.encode("cp1252")
    data += pack(">H", key) + len(script).to_bytes(3)
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)][: 6 - is_old]
    digits = "".join(f"{abs(wave):.8f}"[2:] for wave in waves)
    order = sorted(range(len(digits)), key=digits.__getitem__)
    held = 0
    for time, name, x, y in pixels(script):
        held ^= {"r": 1, "m": 2, "l": 4}[name[0]] * (name != "mv")
        old, new = (
            y << 3 | x << 12 | time % 1000 // 10 << 21 | time // 1000 << 28,
            y + 32 << 3 | x + 32 << 14 | time << 25,
        )
        plain = held | (old if is_old else new)
        data += sum((plain >> bit & 1) << place for bit, place in enumerate(order)).to_bytes(len(waves), "little")
    return data + bytes(32)


REPLAYS = {
    **{f"game{edition}.mvf": mvf(edition) for edition in "57"},
    "game.rawvf": rawvf(),
    "game.avf": avf(),
    **{f"game{version}.evf": evf(version) for version in range(5)},
    **{f"game{version}.rmv": rmv(version) for version in (1, 2)},
}
TEXT_BOARDS = {
    "rows.txt": "\n".join(ROWS).encode() + b"\n",
    "line.txt": BOARD.encode() + b"\n",
    "layout.mine": b"5x4x3\nFHH?H\n1111H\n0001H\n0001M\n",
    "hex.mbf": b"05 04 00 03 00 00 03 00 04 03\n",
    "pttacg.txt": b"?b=54&m=i001\n",
    "plain-id.txt": b"5x4:0,3,u90001\n",
    "masked-id.txt": b"5x4n3:0,3,mc8ee7\n",
    "address.txt": b"https://example.org/surefoot/?theme=dark#board=*..*.%2F...../...../....*\n",
}
BOARDS = {**TEXT_BOARDS, "board.abf": bytes([5, 4, 0, 3, 4, 3, 0, 0, 3, 0])}
SAMPLES = {**REPLAYS, **BOARDS}
