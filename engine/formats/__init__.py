"""Boards, positions and replays as text and bytes."""
