"""The twelve lessons: what each says, and the boards on which it says it."""

from __future__ import annotations

from ...text import _
from . import ideas
from .goals import ALL_MINES, ALL_SAFE, BEST_GUESS, GOAL_PROMPTS, ONE_MINE, ONE_SAFE


class Example:
    """A lesson's worked example: a `board` in board text, and `words` that set a task about its `framed` cells."""

    def __init__(self, board: str, framed: list[tuple[int, int]], goal: str, words: str) -> None:
        self.board = board
        self.framed = framed
        self.goal = goal
        self.words = words


class Lesson:
    """A lesson, whose id is its `idea`. Its drills have a `goal`, and the `reminder` stands above each."""

    def __init__(self, idea: str, title: str, reminder: str, examples: list[Example], goal: str = ONE_SAFE) -> None:
        self.idea = idea
        self.title = title
        self.reminder = reminder
        self.examples = examples
        self.goal = goal


_IN_ORDER = [
    Lesson(
        ideas.MINES,
        _("Find a mine"),
        _("Find a number that touches just that many covered cells. Flag one of them."),
        [
            Example(
                "_____/_____/___*./___../___**",
                [(1, 2)],
                ONE_MINE,
                _(
                    "A number counts the mines that touch it, at its sides and corners. The framed 1 touches only one "
                    "covered cell, so that cell is a mine. Put a flag on it."
                ),
            ),
            Example(
                "_____/_____/.***./*..../...*.",
                [(1, 2)],
                ALL_MINES,
                _(
                    "This works for any number. The framed 3 touches exactly three covered cells, so each is a mine. "
                    "Flag all three."
                ),
            ),
        ],
        ONE_MINE,
    ),
    Lesson(
        ideas.SAFE,
        _("Find a safe cell"),
        _("First find a mine. Then find a number that has all its mines, and open another cell that it touches."),
        [
            Example(
                "_____/_____/___F./___../___**",
                [(2, 2)],
                ONE_SAFE,
                _(
                    "You win by opening every safe cell, and lose by opening a mine. The framed 1 already has its "
                    "mine, under the flag, so the other covered cell that it touches is safe. Click or tap that cell."
                ),
            )
        ],
    ),
    Lesson(
        ideas.CHORD,
        _("Open several at once"),
        _("Find a number that has all its flags and still touches covered cells. Press the number itself."),
        [
            Example(
                "___F.*/____../____../____*./____.*",
                [(1, 3)],
                ONE_SAFE,
                _(
                    "The framed 1 has its flag, so the three other covered cells that it touches are safe. Press the 1 "
                    "itself, and they all open at once. Players call this a chord."
                ),
            )
        ],
    ),
    Lesson(
        ideas.ONE_ONE,
        _("The 1-1"),
        _("Find two 1s side by side, one of which touches only two covered cells. Open the other's third cell."),
        [
            Example(
                ".*...*/*..*.*/______/______",
                [(2, 0), (2, 1)],
                ONE_SAFE,
                _(
                    "When no single number helps, compare two. The left framed 1 has its mine in one of two cells, and "
                    "the right one touches both, so that is its mine too. Its third cell is safe: open it."
                ),
            )
        ],
    ),
    Lesson(
        ideas.ONE_TWO,
        _("The 1-2"),
        _("Find a 1 beside a 2, along a wall. The 2's far cell is a mine. Open the 1's far cell."),
        [
            Example(
                ".*...*./*..**.*/_______/_______",
                [(2, 2), (2, 3)],
                ONE_SAFE,
                _(
                    "The framed 1 and 2 share two cells, which can hold only one mine. So the 2 has one mine there, "
                    "and the other in its far cell. That satisfies the 1, so open the 1's far cell."
                ),
            )
        ],
    ),
    Lesson(
        ideas.ONE_TWO_ONE,
        _("The 1-2-1"),
        _("Find the 1-2-1: its mines lie next to the 1s. Open a safe cell."),
        [
            Example(
                "*..*./.*.*./_____/_____",
                [(2, 1), (2, 2), (2, 3)],
                ALL_SAFE,
                _(
                    "A 1-2-1 along a wall is two 1-2s, back to back. Each puts a mine in the 2's far cell, so the "
                    "mines lie next to the 1s. Open the three cells that this leaves safe."
                ),
            )
        ],
    ),
    Lesson(
        ideas.ONE_TWO_TWO_ONE,
        _("The 1-2-2-1"),
        _("Find the 1-2-2-1: its mines lie next to the 2s. Open a safe cell."),
        [
            Example(
                ".*...*../*..**..*/________/________",
                [(2, 2), (2, 3), (2, 4), (2, 5)],
                ALL_SAFE,
                _(
                    "A 1-2-2-1 is two 1-2s as well. Each puts a mine next to the other's 2, and those two mines "
                    "satisfy all four numbers. Open the four cells that this leaves safe."
                ),
            )
        ],
    ),
    Lesson(
        ideas.REDUCE,
        _("Subtract mines"),
        _("Take the flagged mines away from the numbers, and look for a pattern. Open a safe cell."),
        [
            Example(
                "*..*./.*.*./_____/__F__/_____/_____",
                [(2, 1), (2, 2), (2, 3)],
                ALL_SAFE,
                _(
                    "What counts is how many mines a number still needs. The framed 2, 3 and 2 all touch the flag, so "
                    "they still need 1, 2 and 1. Open the three safe cells of that 1-2-1."
                ),
            )
        ],
    ),
    Lesson(
        ideas.CORNER,
        _("Round a corner"),
        _("Compare two numbers that share cells but are not side by side. Open a safe cell."),
        [
            Example(
                ".*...../...*..*/...____/*.._*__/.....__",
                [(3, 3), (3, 5)],
                ONE_SAFE,
                _(
                    "Two numbers can be compared whenever they share cells, even round a corner or across a gap. The "
                    "right framed 1 has its mine in one of two cells, and the left one touches both. Open any other "
                    "cell that the left one touches."
                ),
            )
        ],
    ),
    Lesson(
        ideas.COUNT,
        _("Count the mines left"),
        _("The numbers alone will not do. Use the count of mines left, above the board, to open a safe cell."),
        [
            Example(
                "______/______/__F___/.*____/..____",
                [(2, 0), (4, 2)],
                ALL_SAFE,
                _(
                    "Near the end, look at the count above the board: only one mine is left. Both framed 1s need it, "
                    "so it is in the one cell that both touch. Open the other three."
                ),
            )
        ],
    ),
    Lesson(
        ideas.SUPPOSE,
        _("Find the clash"),
        _("No pair helps here. Suppose that a cell is a mine: if some number then cannot be met, open that cell."),
        [
            Example(
                ".*..*./.____./*____./*____*/.____./*____./.*.**.",
                [(6, 0)],
                ONE_SAFE,
                _(
                    "When no pair helps, suppose that a cell is a mine, and follow the numbers from there. If one of "
                    "them then cannot be met, the cell is safe. Try that with the framed cell, or press Show me, and "
                    "then open it."
                ),
            )
        ],
    ),
    Lesson(
        ideas.GUESS,
        _("Guess well"),
        GOAL_PROMPTS[BEST_GUESS],
        [
            Example(
                "..*./*.F./__F./__F.",
                [(2, 0)],
                BEST_GUESS,
                _(
                    "On a random board, logic can run out. The framed 1 has its mine in one of two cells, a 50/50, "
                    "which leaves the last mine for the seven other cells. Open a cell with the best odds."
                ),
            )
        ],
        BEST_GUESS,
    ),
]
LESSONS = {lesson.idea: lesson for lesson in _IN_ORDER}
