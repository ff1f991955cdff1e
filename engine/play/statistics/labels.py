"""Results and statistics in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import ANY, EASY, EVIL, FORGIVING, HARD, MEDIUM, NO_GUESS, RANDOM, STRICT
from ...core.game import LOST, WON
from ...core.measures import percent
from ...core.rules import RULES
from ...text import _, date, number
from ..storage.result_rows import DAILY_LEVEL, GIVEN_LEVEL
from ..words import LEVEL_NAMES, seconds
from .measure_table import shown_measures
from .streaks import best_streak, streak
from .summary import FASTEST, RANKED

if TYPE_CHECKING:
    from .measure_table import Result
    from .summary import Group, Summary

NOTHING = "\u2013"
UNDEALT_LEVELS = {DAILY_LEVEL: _("Daily"), GIVEN_LEVEL: _("Set board")}
XMAS_LEVELS = {"normal": _("Xmas normal"), "hard": _("Xmas hard")}
DEAL_TITLES = {
    NO_GUESS: _("{level}, no-guess"),
    RANDOM: _("{level}, random"),
    FORGIVING: _("{level}, forgiving"),
    STRICT: _("{level}, strict"),
    EASY: _("{level}, easy logic"),
    MEDIUM: _("{level}, medium logic"),
    HARD: _("{level}, hard logic"),
    EVIL: _("{level}, evil logic"),
}


def group_title(group: Group) -> str:
    level: str = group["level"]
    deal = group["deal"] if group["logic"] == ANY else group["logic"]
    if group["game"] == "classic":
        title = UNDEALT_LEVELS.get(level) or LEVEL_NAMES.get(level, level)
    else:
        title = XMAS_LEVELS.get(level) or _("Xmas {level}", level=UNDEALT_LEVELS.get(level, level))
    if deal:
        title = DEAL_TITLES[deal].format(level=title)
    if group.get("imported"):
        # Translators: `games` names a level. Imported games were played in another program.
        title = _("{games}, imported", games=title)
    # Translators: `games` names a level. Assisted games had a hint, undo or other help.
    return _("{games}, assisted", games=title) if group["assisted"] else title


def group_totals(group: Group, summary: Summary, today: str) -> list[tuple[str, str]]:
    """Return the label and value of each of a group's totals. An assisted group has no streaks and no bests.

    An imported one has no streaks and no share of wins, since players keep the replays of their wins alone.
    """
    bests, can_be_lost = group["bests"], RULES[group["game"]].fatal
    totals = [(_("Games"), number(group["games"]))]
    if group.get("imported"):
        totals.append((_("Wins"), number(group["wins"])))
    elif can_be_lost:
        share = percent(group["wins"], group["games"])
        totals.append((_("Wins"), _("{wins} ({percent}%)", wins=number(group["wins"]), percent=share)))
    else:
        totals.append((_("Perfect games"), number(group["perfect"])))
    if group["assisted"]:
        return totals
    totals.append((_("Best time"), seconds(bests[FASTEST][0][0]) if bests else NOTHING))
    if can_be_lost and not group.get("imported"):
        now, best = group["streak"], group["best_streak"]
        if group["level"] == DAILY_LEVEL:
            now, best = streak(summary.dailies, today), best_streak(summary.dailies)
        totals += [(_("Streak"), number(now)), (_("Best streak"), number(best))]
    for measure in RANKED:
        if measure.game == group["game"]:
            best = bests.get(measure.name)
            totals.append((measure.best_label, measure.write(-best[0][0]) if best else NOTHING))
    return totals


def result_title(result: Result) -> str:
    time = seconds(result["time_ms"])
    if result["outcome"] == WON and not result["time_ms"]:
        title = _("Won with one click")
    elif result["outcome"] == WON:
        title = _("Perfect in {time}", time=time) if result["perfect"] else _("Won in {time}", time=time)
    else:
        title = _("Lost after {time}", time=time) if result["outcome"] == LOST else _("Abandoned")
    return _("{date}: {result}", date=date(result["daily"]), result=title) if result["daily"] else title


def result_details(result: Result) -> list[str]:
    details = [date(result["began"])]
    if result["outcome"] != WON and result["bbbv"]:
        details.append(_("{percent}% cleared", percent=percent(result["solved_bbbv"], result["bbbv"])))
    details += [f"{measure.label}\xa0{text}" for measure, text in shown_measures(result)]
    if result["no_flags"] and result["outcome"] == WON and result["bbbv"]:
        details.append(_("no flags"))
    return details + [_("flagged by the game")] if result["auto_flagged"] else details
