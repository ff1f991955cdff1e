"""Reads and fills the page's database, on a connection of its own."""

import json

from engine.play.storage.saves import HEAD

USE = """(texts) => new Promise((done, fail) => {
  const opening = indexedDB.open("surefoot-data");
  opening.onupgradeneeded = () => opening.transaction.abort(); // it is for the page to create
  opening.onerror = (event) => (event.preventDefault(), fail(opening.error));
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("records", "readwrite");
    const records = transaction.objectStore("records");
    for (const [key, text] of Object.entries(texts)) records.put(text, key);
    const [keys, found] = [records.getAllKeys(), records.getAll()];
    transaction.oncomplete = () => done(Object.fromEntries(keys.result.map((key, at) => [key, found.result[at]])));
    transaction.onabort = () => fail(transaction.error);
    opening.result.close();
  };
})"""
TRIES = 300


def records(player):
    """Every record, once the writes that the page has begun are done."""
    return player.page.evaluate(USE, {})


def put_records(player, texts):
    """The page sees them after a reload."""
    player.page.evaluate(USE, texts)


def wait_for_records(player, prefix):
    """The texts under a prefix, in the order of their keys, as soon as there is one."""
    for _ in range(TRIES):
        if texts := [text for key, text in sorted(records(player).items()) if key.startswith(prefix)]:
            return texts
        player.page.wait_for_timeout(100)
    raise AssertionError(f"Nothing was stored under {prefix}")


def dealt_layout(player):
    """The mines of the newest game, from its save: the page itself gives nothing away."""
    _head, board, _moves = wait_for_records(player, HEAD)[-1].split("\n")
    return bytes.fromhex(json.loads(board)[3])
