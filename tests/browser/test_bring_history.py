"""Bring your history: folders and many replays, chosen or dropped."""

from playwright.sync_api import expect

from tests.support.replays import careless_win, file_of, forced_loss, with_track, won_game
from tests.support.stored import records
from tests.support.study import check_in_every_theme, drop


def drop_paths(player, *paths):
    """Drop files and folders of the disk on the page, as a mouse does."""
    tools = player.page.context.new_cdp_session(player.page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        tools.send("Input.dispatchDragEvent", {"type": step, "x": 5, "y": 300, "data": data})


def test_a_folder_joins_the_history_once_and_its_replays_open(new_player, runtime, tmp_path):
    folder, win = tmp_path / "replays", file_of(with_track(won_game(9, 9, 10), 100), ".rawvf")
    (folder / "2019").mkdir(parents=True)
    (folder / "2019/win.rawvf").write_bytes(b"Timestamp: 3.6.2019.23:14:31:4437\n" + win.replace(b"Timestamp", b"X"))
    (folder / "loss.evf").write_bytes(file_of(forced_loss(), ".evf"))
    (folder / "<i>cut.avf").write_bytes(b"\x34\x01")
    (folder / "notes.txt").write_text("Practise the 1-2-1.")
    player = new_player(timezone_id="Asia/Tokyo").visit(runtime=runtime)
    page, dialog = player.page, player.page.locator("#bring-dialog")

    drop_paths(player, folder)
    expect(dialog.get_by_role("status")).to_have_text(
        "Added 2 games. 1 has no date, and got the day on which its file was last changed."
        " 1 replay could not be read. Passed over 1 other file."
    )
    expect(dialog.locator("li b")).to_have_text("replays/<i>cut.avf")
    check_in_every_theme(player)
    page.keyboard.press("Enter")
    statistics = page.locator("#statistics-dialog")
    expect(statistics.locator("#history")).to_contain_text("2019")
    statistics.locator("#history button").click()
    player.expect_state("won")

    player.from_menu("Your data")
    page.get_by_role("button", name="Bring your history").click()
    dialog.locator('[name="folder"]').set_input_files(folder)
    expect(dialog.get_by_role("status")).to_contain_text("2 games were here already.")

    many = [{"name": f"{n}.rawvf", "mimeType": "text/plain", "buffer": win} for n in range(500)]
    dialog.locator('[name="replays"]').set_input_files(many)
    expect(dialog).to_contain_text("of 500")
    dialog.get_by_role("button", name="Cancel").click()
    expect(dialog.get_by_role("status")).to_contain_text("Stopped.")
    stored = records(player)
    results, replays = ({key[7:] for key in stored if key.startswith(kind)} for kind in ("result:", "replay:"))
    assert results == replays

    page.keyboard.press("Escape")
    drop(player, "one.evf", file_of(careless_win(), ".evf"))
    expect(page.locator(".cell")).to_have_count(12)
    expect(dialog).to_be_hidden()
