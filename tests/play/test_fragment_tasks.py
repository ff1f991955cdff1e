import pytest

from engine.core.errors import InputError
from engine.core.record import MARK, OPEN
from engine.core.work import finish
from engine.play.learn.answer import prove_answer
from engine.play.learn.feedback import wrong_notes, wrong_words
from engine.play.learn.goals import PUBLIC_GOALS
from engine.play.learn.task import make_task
from engine.solver.proofs.prove import why
from tests.support.crops import estimates, position_of, random_crop
from tests.support.stage import Page, Still


@pytest.mark.parametrize("goal", PUBLIC_GOALS)
def test_a_task_on_a_crop_takes_what_brute_force_proves_and_explains_the_rest(goal):
    solved = beyond = 0
    for seed in range(60):
        view, cut, _mines = random_crop(seed)
        try:
            risks = estimates(view, cut)
        except OverflowError:
            continue
        position = position_of(view, cut)
        grid, action = position.grid, MARK if goal == "mines" else OPEN
        answers = {grid.cell(*place) for place, risk in risks.items() if risk == (goal == "mines")}
        if not answers:
            with pytest.raises(InputError, match="no answer"):
                finish(make_task(position, goal))
            continue
        task, page = finish(make_task(position, goal)), Page()
        assert task.answers == answers
        assert finish(prove_answer(task, "", [])).cell in answers
        page.stage.show(Still(page.stage, task.field))
        for cell in {grid.cell(*place) for place in risks} - answers:
            assert task.play(action, cell).wrong == cell
            proof = finish(why(task.position, cell))
            assert ("guess" in wrong_words(task, proof)) == (0 < risks[grid.place(cell)] < 1)
            notes = wrong_notes(task, proof)
            page.stage.show_layer("proof", notes)
            beyond += max(notes) >= grid.size
        assert sorted(page.drawn) == list(range(grid.size))
        for cell in answers:
            task.play(action, cell)
        assert task.solved
        solved += 1
    assert solved > 10 and beyond
