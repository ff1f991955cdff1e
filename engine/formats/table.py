"""The table of formats. Each format's code is a late part, imported only when a file needs it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import InputError, quote
from ..core.limits import MAX_BYTES
from ..text import _
from . import losses
from .boards.fragment import plain_position, settled
from .decoding import decode
from .detect import is_evfs, likely_formats
from .document import Document, TwoReadingsError

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..core.work import Work
    from .boards.fragment import Cut
    from .document import Written

BOARD, POSITION, REPLAY = "board", "position", "replay"
MAX_MEGABYTES = MAX_BYTES // 1_000_000


class Codec:
    """A format's code. `write` is given only what the format has room for.

    `read_cut` is `read` for a format that does better when it is told which sides are cut.
    """

    def __init__(
        self,
        read: Callable[[bytes], Work[Document]],
        write: Callable[[Document], Work[Written]] | None = None,
        read_cut: Callable[[bytes, Cut | None], Work[Document]] | None = None,
    ) -> None:
        self.read = read
        self.write = write
        self.read_cut = read_cut


class Format:
    """A file format, with its name, its endings and its code.

    `writes` are the kinds of thing that Save lists it for, and `holds` says in detail what it has room for.
    """

    def __init__(
        self,
        name: str,
        codec: Callable[[], Codec],
        endings: tuple[str, ...] = (),
        writes: tuple[str, ...] = (),
        holds: tuple[str, ...] = (),
    ) -> None:
        self.name = name
        self.codec = codec
        self.endings = endings
        self.writes = writes
        self.holds = holds

    def is_replay(self) -> bool:
        return losses.TRACK in self.holds


def board_text_codec() -> Codec:
    from .boards import board_file

    return Codec(board_file.read, board_file.write)


def mine_codec() -> Codec:
    from .boards import mine, pasted_grid

    return Codec(pasted_grid.read, mine.write, pasted_grid.read)


def grid_codec() -> Codec:
    from .boards import pasted_grid

    return Codec(pasted_grid.read, read_cut=pasted_grid.read)


def mbf_codec() -> Codec:
    from .boards import mbf

    return Codec(mbf.read, mbf.write)


def mbf_hex_codec() -> Codec:
    from .boards import mbf_hex

    return Codec(mbf_hex.read, mbf_hex.write)


def pttacg_codec() -> Codec:
    from .boards import pttacg

    return Codec(pttacg.read, pttacg.write)


def tatham_codec() -> Codec:
    from .boards import tatham

    return Codec(tatham.read)


def rawvf_codec() -> Codec:
    from .replays import rawvf, rawvf_writer

    return Codec(rawvf.read, rawvf_writer.write)


def evf_codec() -> Codec:
    from .replays import evf, evf_writer

    return Codec(evf.read, evf_writer.write)


def avf_codec() -> Codec:
    from .replays import avf

    return Codec(avf.read)


def mvf_codec() -> Codec:
    from .replays import mvf

    return Codec(mvf.read)


def rmv_codec() -> Codec:
    from .replays import rmv

    return Codec(rmv.read)


def link_codec() -> Codec:
    from .links import pasted_link

    return Codec(pasted_link.read, pasted_link.write)


_OF_CELLS = (losses.OPEN_CELLS, losses.FLAGS)
_OF_A_POSITION = _OF_CELLS + (losses.UNKNOWN_MINES,)
_OF_A_BOARD = _OF_CELLS + (losses.MANY, losses.XMAS_ITEMS, losses.START)
_OF_MOVES = (losses.MOVES, losses.QUESTION_MARKS, losses.ASSISTED)
_OF_AN_ORIGIN = (losses.PLAYER, losses.DATE, losses.COUNTRY, losses.MODE, losses.PROGRAM)
_OF_A_REPLAY = _OF_MOVES + _OF_AN_ORIGIN + (losses.FLAGS, losses.TRACK)
_OF_A_LINK = _OF_A_BOARD + _OF_A_POSITION + _OF_MOVES + (losses.NO_TOTAL,)

# By the names that detect.py gives them.
FORMATS = {
    "text": Format(_("board text"), board_text_codec, (".txt",), (BOARD,), _OF_A_BOARD),
    "mine": Format(".mine", mine_codec, (".mine",), (BOARD, POSITION), _OF_A_POSITION),
    "grid": Format(_("pasted grid"), grid_codec),
    "mbf": Format("MBF", mbf_codec, (".mbf", ".abf"), (BOARD,)),
    "hex": Format(_("hexadecimal MBF"), mbf_hex_codec, (".hex",), (BOARD,)),
    "pttacg": Format("PTTACG", pttacg_codec, (".pttacg",), (BOARD,), (losses.MANY,)),
    "tatham": Format(_("Tatham game id"), tatham_codec),
    "rawvf": Format("RAWVF", rawvf_codec, (".rawvf",), (REPLAY,), _OF_A_REPLAY),
    "evf": Format("EVF", evf_codec, (".evf",), (REPLAY,), _OF_A_REPLAY + (losses.COMPETITION,)),
    "avf": Format("AVF", avf_codec, (".avf",), holds=_OF_A_REPLAY),
    "mvf": Format("MVF", mvf_codec, (".mvf",), holds=_OF_A_REPLAY),
    "rmv": Format("RMV", rmv_codec, (".rmv",), holds=_OF_A_REPLAY),
    "link": Format(_("Surefoot link"), link_codec, (".link",), (BOARD, POSITION, REPLAY), _OF_A_LINK),
}


def candidates(data: bytes, filename: str) -> list[Format]:
    """Return the formats to try: those that the content suggests, and that of the ending."""
    if len(data) > MAX_BYTES:
        raise InputError("A file may be {most} MB at most.", most=MAX_MEGABYTES)
    if not data:
        raise InputError("The file is empty.")
    if is_evfs(data):
        raise InputError("This is an EVFS file, a series of replays. Surefoot opens one at a time: save it as EVF.")
    keys = likely_formats(data, _key_by_ending(filename))
    if not keys:
        raise InputError("The file is not a board, a position or a replay in any format that Surefoot reads.")
    return [FORMATS[key] for key in keys]


def for_ending(filename: str) -> Format:
    key = _key_by_ending(filename)
    if not key:
        raise InputError(
            "The ending of {file} names no format that Surefoot knows. It writes {endings}.",
            file=quote(filename.replace("\\", "/").split("/")[-1]),
            endings=", ".join(writable_endings()),
        )
    return FORMATS[key]


def has_replay_ending(path: str) -> bool:
    """Return whether a file is named as a replay. macOS keeps notes on a file under its name with "._" in front."""
    key = _key_by_ending(path)
    return bool(key) and FORMATS[key].is_replay() and not path.split("/")[-1].startswith("._")


def writable_endings() -> list[str]:
    return sorted([ending for format in FORMATS.values() if format.writes for ending in format.endings])


def read(data: bytes, filename: str, mines: int | None = None, cut: Cut | None = None) -> Work[Document]:
    """Return what a file holds. If no format fits, the error is that of the likeliest.

    A pasted position that states no total needs either that, as `mines`, or the sides that are `cut`.
    """
    formats, errors = candidates(data, filename), []
    if cut is not None and (plain := plain_position(decode(data), cut)):
        document = Document([], plain)
        document.format_name = FORMATS["grid"].name
        return settled(document, mines, cut)
    sides = () if cut is None and mines is not None else cut
    for format in formats:
        codec = format.codec()
        try:
            document = yield from (codec.read_cut(data, sides) if codec.read_cut else codec.read(data))
            document.format_name = format.name
            if sides is None and document.signs and document.position and not document.position.totals:
                raise InputError("The position does not say how many mines it has in all.", "no total")
            return settled(document, mines, cut)
        except TwoReadingsError:
            raise
        except InputError as error:
            errors.append(error)
    if errors[-1].parameter == "no total" and len(errors) > 1:  # it may as well be board text with a slip
        raise InputError(
            "The position does not say how many mines it has in all. Nor is it board text. {cause}",
            "no total",
            cause=errors[0],
        )
    raise errors[0]


def write(document: Document, format: Format) -> Work[Written]:
    """Return the file, and what it had no room for."""
    writer = format.codec().write
    if not writer:
        raise InputError(
            "Surefoot reads {format} but cannot write it. It writes {endings}.",
            format=format.name,
            endings=", ".join(writable_endings()),
        )
    fitted, dropped = losses.fit(document, format.name, format.holds)
    data, more = yield from writer(fitted)
    if len(data) > MAX_BYTES:
        raise InputError(
            "As {format} this is more than the {most} MB that a file may be.", format=format.name, most=MAX_MEGABYTES
        )
    return data, dropped + more


def _key_by_ending(filename: str) -> str:
    name = filename.strip().lower()
    return "".join([key for key, format in FORMATS.items() if any(name.endswith(end) for end in format.endings)])
