"""Puzzles in the page: the ladder, one size without end, and Rush."""
