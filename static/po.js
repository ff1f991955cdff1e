import { parsePo } from "pofile-ts";

/** The forms of each translated message in a gettext .po file, by its English text. The plural rule is the message "".
    As in gettext, a context comes before the text, with U+0004 between them. */
export function readPo(text) {
  const { headers, items } = parsePo(text);
  const usable = items.filter(({ flags, msgstr }) => !flags.fuzzy && msgstr.every(Boolean));
  const entries = usable.map(({ msgctxt, msgid, msgstr }) => [msgctxt ? `${msgctxt}\x04${msgid}` : msgid, msgstr]);
  return Object.fromEntries([["", [headers["Plural-Forms"]]], ...entries]);
}
