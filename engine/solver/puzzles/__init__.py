"""Measures, judges and deals puzzles. The page draws on a pack instead, so this runs only on CPython."""
