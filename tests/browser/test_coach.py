import re

from playwright.sync_api import expect

from engine.core.seeded_random import SeededRandom
from engine.core.work import finish
from engine.play.coach.moments import slowest_moments
from engine.play.learn.ideas import IDEAS
from engine.play.learn.progress import DONE, Progress
from engine.play.learn.task import make_task
from tests.support.device import Storage, Tab
from tests.support.made_up_players import entry, route, timed
from tests.support.stored import dealt_layout, put_records, records


def give_games(player, first, wastes=3, slow=None, paced=True, **facts):
    """Store 20 games of a made-up player at Intermediate, and reload."""
    storage, chance = Storage(), SeededRandom("page")
    played = [route(f"page {number}", "intermediate", wastes) for number in range(10)] * 2
    games = [entry(first + at, timed(one, chance, slow), "intermediate", paced) for at, one in enumerate(played)]
    for result, _link, _track in games:
        result.update(facts)
    tab = Tab(storage)
    finish(tab.results.merge(games))
    for idea in IDEAS:  # or the card would lead to a lesson
        Progress(tab.store).raise_to(DONE, idea, 1)
    put_records(player, dict(storage.content, summary=""))
    player.reload()


def test_advice_leads_from_the_card_to_its_training_and_tells_what_came_of_it(player):
    page, card = player.page, player.page.locator("#advice-card")
    player.visit(level="intermediate", deal="random")
    player.open(8, 8)
    player.open(*divmod(dealt_layout(player).index(1), 16))
    player.expect_state("lost")
    player.from_menu("Statistics")
    expect(card).to_contain_text("Advice needs 20 more games")

    give_games(player, 0, wastes=25, slow={"wasted": 300})
    player.open(8, 8)
    player.open(*divmod(dealt_layout(player).index(1), 16))
    player.press("See what to train")
    expect(card).to_contain_text(re.compile(r"Fewer wasted clicks could save you \d"))
    player.press("Play with wasted clicks marked")
    player.open(8, 8)
    player.flag(8, 8)
    expect(player.cell(8, 8)).to_have_class(re.compile("wasted-click"))
    expect(player.message).to_have_text("Wasted clicks: 1")
    player.press("Stop marking")
    expect(page.locator(".wasted-click")).to_have_count(0)

    give_games(player, 10**8, slow={"jump": 3000}, paced=False)
    player.from_menu("Statistics")
    expect(card).to_contain_text("Finding the next spot sooner")
    expect(card).to_contain_text("That is clearly better.")
    player.press("Practise your slowest moments")
    expect(page.locator("#series-status")).to_contain_text("Task 1 of 10. In the game it took you")
    player.reload()
    moment = finish(slowest_moments(Tab(Storage(records(player))).history))[0]
    task = finish(make_task(moment.position, moment.goal))
    expect(page.locator("#series-status")).to_contain_text("Task 1 of 10.")
    (player.flag if task.wants_flags else player.open)(*divmod(min(task.missing()), 16))
    expect(page.locator("#series-status")).to_contain_text("This time:")

    give_games(player, 2 * 10**8, pattern_1_1_moves=3, pattern_1_1_ms=9000)
    player.from_menu("Statistics")
    card.get_by_role("button").press("Enter")
    expect(page).to_have_url(re.compile("drill=1-1"))
    expect(player.wrap).to_have_attribute("data-task", "open")
