import pytest

from engine.core.errors import InputError
from engine.play.address import Address
from engine.play.session.options import LEVELS, changed_options, read_setup, write_setup


def facts(text, upright=False):
    setup = read_setup(options(text), upright)
    return setup.level, setup.grid.width, setup.grid.height, setup.density or setup.mines, setup.deal


def options(text):
    return dict(pair.split("=") for pair in text.split("&") if pair)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ("beginner", 9, 9, (10, 10), "no-guess")),
        ("level= Intermediate &deal=RANDOM", ("intermediate", 16, 16, (40, 40), "random")),
        ("level=expert", ("expert", 30, 16, (99, 99), "no-guess")),
        ("deal=Strict&logic=any", ("beginner", 9, 9, (10, 10), "strict")),
        ("level=mini", ("mini", 5, 10, (10, 10), "no-guess")),
        ("level=expert&mines= 10 - 20", ("", 30, 16, (10, 20), "no-guess")),
        ("width=12", ("", 12, 9, (10, 10), "no-guess")),
        ("width=16&height=16&mines=40", ("intermediate", 16, 16, (40, 40), "no-guess")),
        ("width=1&height=1&mines=0", ("", 1, 1, (0, 0), "no-guess")),
        ("game=xmas", ("normal", 16, 12, 13, "random")),
        ("level=hard", ("hard", 16, 12, 20, "random")),
        ("density=25&width=5", ("", 5, 12, 25, "random")),
    ],
)
def test_options_give_a_setup_that_can_be_written_back(text, expected):
    assert facts(text) == expected
    assert facts("&".join(map("=".join, write_setup(read_setup(options(text))).items()))) == expected


def test_an_upright_phone_turns_expert_and_xmas_but_no_custom_size():
    turned = [level.name for level in LEVELS if facts(f"level={level.name}", True)[1:3] != level.size]
    assert turned == ["expert", "normal", "hard"]
    assert facts("level=expert", True)[:3] == ("expert", 16, 30)
    assert facts("density=25", True)[1:3] == (12, 16)
    assert write_setup(read_setup({"density": "25"}, True)) == {"density": "25"}
    assert facts("level=expert&mines=120", True)[1:3] == (30, 16)
    assert facts("width=30&height=16&mines=99", True)[1:3] == (30, 16)


@pytest.mark.parametrize(
    ("text", "field", "cause"),
    [
        ("level=easy", "level", '"easy" is not one of beginner'),
        ("game=classic&level=hard", "level", "not a level of the classic game"),
        ("width=10000&height=10000", "width", '"10000" is not a whole number from 1 to 255'),
        ("width=200&height=200", "height", "at most 20,000 cells"),
        ("width=1_0", "width", '"1_0"'),
        ("width=\u0663", "width", "not a whole number"),
        ("height=" + "9" * 5000, "height", '..."'),
        ("mines=81", "mines", '"81" is too many: 9 by 9 cells hold 80'),
        ("mines=-1", "mines", '"-1"'),
        ("mines=20-10", "mines", '"20-10"'),
        ("width=3&height=3", "mines", "from beginner, is too many"),
        ("game=xmas&mines=5", "mines", "no meaning in Xmas"),
        ("density=91", "density", '"91" is not a whole number from 1 to 90'),
        ("density=0", "density", '"0"'),
        ("level=expert&density=20", "density", "is for Xmas"),
        ("density=20&width=1&height=1", "width", "2 cells or more"),
        ("first=lucky", "first", '"lucky"'),
        ("deal=", "deal", "no-guess, random"),
        ("logic=guess", "logic", '"guess" is not one of any, easy'),
        ("logic=hard&deal=strict", "logic", "needs the no-guess deal"),
        ("logic=easy&game=xmas&deal=no-guess", "logic", "is for classic"),
        ("deal=forgiving&level=hard", "deal", "is for classic"),
    ],
)
def test_a_bad_value_is_named_and_quoted(text, field, cause):
    with pytest.raises(InputError) as refused:
        read_setup(options(text))
    assert refused.value.parameter == field
    assert field in str(refused.value)
    assert cause in str(refused.value)


@pytest.mark.parametrize("dash", "-\uff0d\u30fc\uff5e\u301c")
def test_full_width_digits_and_ranges_are_read(dash):
    typed = {"width": "\uff11\uff12\u3000", "height": "\uff19", "mines": f"\uff11\uff10{dash}\uff12\uff10"}
    assert write_setup(read_setup(typed)) == {"width": "12", "height": "9", "mines": "10-20"}


def test_the_deal_carries_over_to_another_level_but_not_to_another_game():
    before = {"level": "expert", "deal": "random", "first": "safe"}
    assert changed_options(before, {"level": "mini"}) == {"level": "mini", "deal": "random", "first": "safe"}
    assert changed_options(before, {"level": "hard"}) == {"level": "hard"}


def test_a_grade_is_written_back_and_carries_over_until_another_deal_is_chosen():
    before = write_setup(read_setup({"logic": " Evil", "deal": "no-guess"}))
    assert before == {"level": "beginner", "logic": "evil"}
    assert changed_options(before, {"level": "mini"}) == {"level": "mini", "logic": "evil"}
    assert changed_options(before, {"level": "mini", "deal": "strict"}) == {"level": "mini", "deal": "strict"}
    assert changed_options({"deal": "strict"}, {"logic": "easy"}) == {"logic": "easy"}


def test_the_last_of_a_name_wins_and_unknown_names_are_ignored():
    address = Address([(" LEVEL ", "mini"), ("utm_source", "x"), ("level", "expert"), ("", "25"), ("Seed", " Ab")])
    assert address.options == {"level": "expert", "density": "25", "seed": " Ab"}


def test_parameters_rank():
    names = ["link", "position", "board", "daily", "level"]
    sources = [Address([(name, "") for name in reversed(names[first:])]).source for first in range(5)]
    assert sources == ["link", "position", "board", "daily", ""]


def test_a_bad_runtime_keeps_the_theme():
    address = Address([("runtime", "jython"), ("theme", "Dark"), ("embed", "")])
    assert (address.theme, address.embed) == ("dark", True)
    assert 'runtime "jython"' in str(address.error)
