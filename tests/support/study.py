"""Drives the viewer, the editor and the opening of files."""

from base64 import b64encode

from playwright.sync_api import expect

from tests.support.accessibility import violations

NARROWEST = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, base64] of files)
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def drop(player, name, data):
    drop_all(player, {name: data})


def drop_all(player, files):
    player.page.evaluate(DROP, [[name, b64encode(data).decode()] for name, data in files.items()])


def paste(player, text):
    player.page.evaluate(PASTE, text)


def marked(player, name):
    """The cells that have a class, each as ROW-COL."""
    return player.page.locator("." + name).evaluate_all("(cells) => cells.map((cell) => cell.id.slice(5))")


def expect_panel(player, name):
    expect(player.page.locator(f"#{name}-panel")).to_be_visible()


def press(player, name):
    """Press a button of the panel that is on show."""
    player.page.locator("#panel").get_by_role("button", name=name).click()


def save_as(player, format):
    """What the dialog says of the format, the file's name, and its bytes."""
    press(player, "Save")
    dialog = player.page.locator("#save-as-dialog")
    dialog.get_by_label("Format").select_option(label=format)
    save = dialog.get_by_role("button", name="Save")
    expect(save).to_have_attribute("aria-disabled", "false")
    said = dialog.get_by_role("status").inner_text()
    with player.page.expect_download() as arrival:
        save.click()
    return said, arrival.value.suggested_filename, arrival.value.path().read_bytes()


def check_in_every_theme(player):
    page = player.page
    for theme in ("light", "dark", "retro"):
        page.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)
        assert violations(page) == [], theme
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
