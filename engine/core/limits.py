"""The sizes past which input is refused."""

MAX_SIDE = 255
MAX_CELLS = 20_000
MAX_MOVES = 200_000
MAX_BYTES = 4_000_000
