"""The coach's advice, at the top of Statistics."""
