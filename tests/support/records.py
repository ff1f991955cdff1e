"""Plays dealt games to their end, and reads the statistics, in the page."""

from playwright.sync_api import expect


def click_all(player, mines, weight):
    cells = [cell for cell, found in enumerate(mines) if found == weight]
    player.wrap.evaluate("(wrap, cells) => cells.forEach((cell) => wrap.children[cell].click())", cells)


def choose_group(player, group):
    """Returns a group's totals, once they have taken the place of the last group's."""
    dialog = player.page.locator("#statistics-dialog")
    expect(dialog.locator("#history li").first).to_be_visible()
    dialog.locator("#figures").evaluate("(figures) => figures.replaceChildren()")
    dialog.locator("[name=group]").select_option(label=group)
    expect(dialog.locator("dd").first).to_be_visible()
    return dialog.locator("dd").all_inner_texts()


def figures(player, count=2):
    """Opens the statistics, and returns the first totals of each group."""
    player.from_menu("Statistics")
    dialog = player.page.locator("#statistics-dialog")
    expect(dialog.locator("#history li").first).to_be_visible()
    groups = dialog.locator("[name=group] option").all_inner_texts()
    return {group: choose_group(player, group)[:count] for group in groups}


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
