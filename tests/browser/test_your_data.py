"""Export, import and making room, in the page."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.records import download, import_file

EXPORT = (Path(__file__).parents[1] / "play/fixtures/export-3.json").read_text()


def test_a_reformatted_export_goes_in_and_comes_out_whole_and_a_damaged_one_changes_nothing(player, runtime, tmp_path):
    player.visit(runtime=runtime).from_menu("Your data")
    fields = json.loads(EXPORT)
    fields["drafts"]["draft:note"] = '\u5730\U0001f4a3"\n' * 1000
    expect(import_file(player, EXPORT[:-20].encode())).to_contain_text("cut short")
    expect(import_file(player, json.dumps(dict(fields, tracks={"a": 1})).encode())).to_contain_text(
        "tracks are damaged"
    )
    with (tmp_path / "large.json").open("wb") as large:
        large.truncate(500_000_001)
    player.page.set_input_files("#data-dialog [type=file]", large.name)
    expect(player.page.locator("#data-dialog").get_by_role("status")).to_contain_text("500 MB at most")
    assert json.loads(download(player, "Export everything"))["results"] == []
    reformatted = json.dumps(fields, indent=2, sort_keys=True, ensure_ascii=False).encode("utf-16")
    expect(import_file(player, reformatted)).to_contain_text("Added 3 results.")
    at_once = download(player, "Export everything")
    player.visit().from_menu("Your data")
    for again in map(json.loads, (at_once, download(player, "Export everything"))):
        count = len(fields["columns"])  # later columns follow those of the fixture
        assert again["columns"][:count] == fields["columns"]
        assert [row[:count] for row in again["results"]] == fields["results"]
        for section in ("replays", "tracks", "retries", "drafts"):
            assert again[section] == fields[section]
        assert list(again["games"]) == list(fields["games"])


def test_replays_and_tracks_are_deleted_only_after_asking_and_an_import_brings_them_back(player):
    page, status = player.page, player.page.locator("#data-dialog").get_by_role("status")
    player.visit().from_menu("Your data")
    expect(import_file(player, EXPORT.encode())).to_contain_text("Added 3 results.")
    expect(page.locator("#room-used")).to_contain_text("MB in this browser")
    assert not violations(page)
    player.press("Delete replays")
    expect(status).to_have_text("Choose a date first.")
    page.get_by_label("Games begun before").fill("2026-12-26")
    player.press("Delete replays")
    player.press("Cancel")
    for label, answer in (
        ("Delete pointer tracks", "Deleted 1 pointer track."),
        ("Delete replays", "Deleted 3 replays."),
    ):
        player.press(label)
        page.locator("#confirm-dialog").get_by_role("button", name="Delete").click()
        expect(status).to_have_text(answer)
    expect(import_file(player, EXPORT.encode())).to_have_text("Added 3 replays. Added 1 pointer track.")


def test_a_button_asks_for_persistent_storage_until_the_browser_agrees(player):
    player.page.add_init_script(
        "let asked = 0; navigator.storage.persist = async () => ++asked > 1;"
        "navigator.storage.persisted = async () => asked > 1"
    )
    player.visit().from_menu("Your data")
    for answer in ("did not agree", "will keep your games"):
        player.press("Ask the browser to keep them")
        expect(player.page.locator("#data-dialog").get_by_role("status")).to_contain_text(answer)
    expect(player.page.get_by_role("button", name="Ask the browser")).to_be_hidden()
