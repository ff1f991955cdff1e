// Chromium writes localStorage to disk about once a minute, so a killed browser would lose a minute of play.
// IndexedDB is written at once. Each change is noted there too, and what localStorage missed is put back at the start.
import { put } from "./storage.js";

const MARK = "surefoot:written"; // the time of the last change that localStorage has
const SURELY_ON_DISK_MS = 600_000;
const PATIENCE_MS = 1000;
const pending = new Map();
let database;
let latest = 0;

const changes = () => database.transaction("changes", "readwrite").objectStore("changes");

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

function replay(done) {
  // With no mark, a tab that has written before knows that the storage was emptied on purpose.
  const seen = +(localStorage.getItem(MARK) ?? (sessionStorage.getItem(MARK) ? NaN : 0));
  const store = changes();
  if (Number.isNaN(seen)) return done(store.clear());
  const byTime = store.index("time");
  byTime.getAll(IDBKeyRange.lowerBound(seen, true)).onsuccess = ({ target }) => {
    try {
      for (const { key, text, time } of target.result) {
        put(key, text);
        localStorage.setItem(MARK, time);
      }
    } catch {}
    done();
  };
  byTime.getAllKeys(IDBKeyRange.upperBound(seen - SURELY_ON_DISK_MS)).onsuccess = ({ target }) =>
    target.result.forEach((key) => store.delete(key));
}

/** Settles, and never rejects, once localStorage is as whole as it can be made. */
export const recover = () =>
  new Promise((done) => {
    setTimeout(done, PATIENCE_MS);
    const opening = indexedDB.open("surefoot");
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("changes", { keyPath: "key" }).createIndex("time", "time");
      done(); // a first visit has nothing to wait for
    };
    opening.onerror = done;
    opening.onsuccess = () => {
      database = opening.result;
      database.onversionchange = () => database.close();
      try {
        replay(done);
      } catch {
        done();
      }
    };
  }).catch(() => {});
