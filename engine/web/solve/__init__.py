"""The place Solve: help with a position from another game."""
