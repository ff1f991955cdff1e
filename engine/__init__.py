"""Surefoot: the Minesweeper that never makes you guess."""
