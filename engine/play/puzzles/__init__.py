"""Puzzles: the pack, the rated ladder and the rush."""
