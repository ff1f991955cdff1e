"""The game itself: grids, rules, dealing, moves and their record."""
