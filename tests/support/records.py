"""Plays dealt games to their end, and reads the statistics, in the page."""

import json

from playwright.sync_api import expect

READ_RECORDS = """async (prefix) => {
  const settled = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await settled(indexedDB.open("surefoot-data"));
  const records = database.transaction("records").objectStore("records");
  const range = IDBKeyRange.bound(prefix, prefix + "\\uffff");
  const [keys, texts] = await Promise.all([records.getAllKeys(range), records.getAll(range)].map(settled));
  database.close();
  return keys.map((key, index) => [key, texts[index]]);
}"""


def stored(player, prefix):
    """The database's records that have a prefix, in order, once every write that has begun has ended."""
    return dict(player.page.evaluate(READ_RECORDS, prefix))


def layout(player):
    """The mines of the newest game, from its save: the page itself gives nothing away."""
    *_older, newest = stored(player, "game:").values()
    return bytes.fromhex(json.loads(newest.split("\n")[1])[3])


def click_all(player, mines, weight):
    cells = [cell for cell, found in enumerate(mines) if found == weight]
    player.wrap.evaluate("(wrap, cells) => cells.forEach((cell) => wrap.children[cell].click())", cells)


def figures(player, count=2):
    """Opens the statistics, and returns the first totals of each group."""
    player.from_menu("Statistics")
    dialog = player.page.locator("#statistics-dialog")
    expect(dialog.locator("#history li").first).to_be_visible()
    found = {}
    for group in dialog.locator("option").all_inner_texts():
        dialog.locator("select").select_option(label=group)
        found[group] = dialog.locator("dd").all_inner_texts()[:count]
    return found


def download(player, label):
    """The text of the file that a button saves."""
    with player.page.expect_download() as saved:
        player.press(label)
    return saved.value.path().read_text("utf-8-sig")


def import_file(player, content):
    """Imports bytes in the open dialog, and returns its status line."""
    with player.page.expect_file_chooser() as chooser:
        player.page.locator("#data-dialog").get_by_role("button", name="Import").click()
    chooser.value.set_files({"name": "all.json", "mimeType": "application/json", "buffer": content})
    return player.page.locator("#data-dialog").get_by_role("status")
