"""An opened export, as the page's worker gives it. It runs on every interpreter."""

import json

from engine.play.storage.backup import TEXT_SECTIONS


def at_once(answer):
    yield 0
    return answer


class ExportFile:
    """An export, read from its text."""

    def __init__(self, text):
        self._fields = json.loads(text)

    def outline(self):
        fields = dict(self._fields)
        for name in TEXT_SECTIONS:
            fields[name] = name in fields and all(isinstance(text, str) for text in fields[name].values())
        return at_once(dict(fields, results=len(fields["results"]) if isinstance(fields["results"], list) else None))

    def rows(self, begin, end):
        return at_once(self._fields["results"][begin:end])

    def keys(self, section):
        return at_once(list(self._fields.get(section, {})))

    def texts(self, section, keys):
        return at_once([self._fields.get(section, {}).get(key, "") for key in keys])
