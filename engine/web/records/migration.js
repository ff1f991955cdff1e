// What releases 1 and 2 left in the browser: keys in localStorage, a journal of changes to them, and a cache.
{
  const PREFIX = "surefoot:";
  const JOURNAL = "surefoot";
  const CACHE = "surefoot-cache";
  const WRITTEN = `${PREFIX}written`; // the time of the last change in the journal that localStorage has
  const MOVED = `${PREFIX}moved`; // when an old key was last put back or removed
  // Chromium writes localStorage to disk late. Until then a kill can bring back any earlier state of it, which only
  // the journal makes whole again.
  const SURELY_ON_DISK_MS = 600_000;
  const PATIENCE_MS = 3000;
  const settled = (request) =>
    new Promise((done, failed) => Object.assign(request, { onsuccess: () => done(request.result), onerror: failed }));
  let changes; // the journal's, once they have been read and localStorage has them all

  async function readJournal() {
    const opening = indexedDB.open(JOURNAL);
    opening.onupgradeneeded = () => opening.transaction.abort(); // there is none, and none is to be made
    const journal = await settled(opening).catch(({ target }) => {
      if (target.error.name !== "AbortError") throw target.error;
    });
    try {
      return journal ? await settled(journal.transaction("changes").objectStore("changes").index("time").getAll()) : [];
    } finally {
      journal?.close();
    }
  }

  async function recover() {
    const noted = await readJournal();
    // With no mark, a tab that has written before knows that the storage was emptied on purpose.
    const seen = +(localStorage.getItem(WRITTEN) ?? (sessionStorage.getItem(WRITTEN) ? Infinity : 0));
    const missed = noted.filter(({ time }) => time > seen);
    for (const { key, text } of missed) if (!text) localStorage.removeItem(key); // first, for the room
    for (const { key, text } of missed) if (text) localStorage.setItem(key, text);
    if (missed.length) Object.assign(localStorage, { [WRITTEN]: missed.at(-1).time, [MOVED]: Date.now() });
    changes = seen === Infinity ? [] : noted;
  }

  async function removeDatabases() {
    indexedDB.deleteDatabase(CACHE);
    if (!changes || (changes.length && Date.now() - localStorage.getItem(MOVED) < SURELY_ON_DISK_MS)) return;
    await settled(indexedDB.deleteDatabase(JOURNAL));
    for (const key of [WRITTEN, MOVED]) localStorage.removeItem(key);
  }

  Object.assign(surefootHost, {
    recoverOldKeys(done) {
      const patience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
      Promise.race([recover().catch(() => {}), patience]).then(() => done());
    },

    oldKeys(prefix) {
      try {
        const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
        return JSON.stringify(keys.map((key) => key.slice(PREFIX.length)).sort());
      } catch {
        return "[]";
      }
    },

    readOldKey: (key) => localStorage.getItem(PREFIX + key) ?? "",

    removeOldKeys(keys) {
      for (const key of JSON.parse(keys)) localStorage.removeItem(PREFIX + key);
      try {
        localStorage.setItem(MOVED, Date.now());
      } catch {}
    },

    removeOldDatabases: () => void removeDatabases().catch(() => {}),
  });
}
