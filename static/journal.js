// Chromium writes localStorage to disk about once a minute, so a killed browser would lose a minute of play.
// IndexedDB is written at once. Each change is noted there too, and what localStorage missed is put back at the start.

const MARK = "surefoot:written"; // the time of the last change that localStorage has
const SURELY_ON_DISK_MS = 600_000;
const PATIENCE_MS = 1000;
const pending = new Map();
let database;
let latest = 0;

const changes = () => database.transaction("changes", "readwrite").objectStore("changes");

export const put = (key, text) => (text ? localStorage.setItem(key, text) : localStorage.removeItem(key));

function flush() {
  try {
    const store = changes();
    for (const change of pending.values()) store.put(change);
  } catch {}
  pending.clear();
}

export function note(key, text) {
  if (!database) return;
  latest = Math.max(latest + 1, Date.now(), +localStorage.getItem(MARK) + 1 || 0);
  localStorage.setItem(MARK, latest);
  sessionStorage.setItem(MARK, 1);
  if (!pending.size) setTimeout(flush, 50); // after the move has been painted
  pending.set(key, { key, text, time: latest });
}

function replay(store, noted) {
  // With no mark, a tab that has written before knows that the storage was emptied on purpose.
  const seen = +(localStorage.getItem(MARK) ?? (sessionStorage.getItem(MARK) ? NaN : 0));
  for (const { key, text, time } of noted) {
    if (time > seen) put(key, text);
    else if (!(time > seen - SURELY_ON_DISK_MS)) store.delete(key);
    latest = Math.max(latest, time);
  }
  if (latest > seen) localStorage.setItem(MARK, latest);
}

/** Settles, and never rejects, once localStorage is as whole as it can be made. */
export const recover = () =>
  new Promise((done) => {
    setTimeout(done, PATIENCE_MS);
    const opening = indexedDB.open("surefoot");
    opening.onupgradeneeded = () => opening.result.createObjectStore("changes", { keyPath: "key" });
    opening.onerror = done;
    opening.onsuccess = () => {
      try {
        database = opening.result;
        database.onversionchange = () => database.close();
        const store = changes();
        store.getAll().onsuccess = ({ target }) => {
          try {
            replay(store, target.result);
          } catch {}
          done();
        };
      } catch {}
    };
  }).catch(() => {});
