"""Screenshots of other Minesweepers: taking one in, and checking what was read."""
