"""A player's name, in a Windows code page that the file does not state."""

import pytest

from tests.support.interpreters import run_script

WESTERN = ["Müller", "MÜLLER", "Jürgen Größe", "François", "Émile", "Muñoz", "Jääskeläinen", "Conceição", "Åsa", "Zoë"]
CHINESE = [
    "中文_English",
    "雷",
    "张伟",
    "王喆",
    "李玥",
    "玥玥",
    "朱镕基",
    "婷婷",
    "張偉",
    "Tom王",
    "阿K",
    "A大B",
    "扫雷 123",
]


@pytest.mark.parametrize("interpreter", ["cpython", "micropython"])
def test_western_and_chinese_names_both_read(interpreter):
    saved = [name.encode("cp1252") for name in WESTERN] + [name.encode("gbk") for name in CHINESE]
    script = f"""
        import json
        from engine.formats.decoding import decode_name
        print(json.dumps([decode_name(name) for name in {saved!r}]))
    """
    assert run_script(interpreter, script) == WESTERN + CHINESE
