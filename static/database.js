// The one IndexedDB database, as engine/play/storage/store.py asks for it. Only text is moved here: every rule is there.
import { openDB } from "idb";

const RECORDS = "records";
const SETTINGS = "settings"; // the first paint needs them, so they are in localStorage
const AT_HAND = ["game:", "editor", "draft:", "progress:", "discarded", "first-tries", "streak"];
const UNANSWERED = "surefoot:unanswered"; // in sessionStorage, from one page of a tab to the next
const PATIENCE_MS = 4000;
const LONG = 100;

const atHand = new Map();
let otherTabs; // told which keys at hand have changed
let connection;
let opening;
let staged = new Map();
const unanswered = new Set(); // the writes that the database may not have yet
let held; // a write that has not begun
const longTexts = [];

const isAtHand = (key) => AT_HAND.some((prefix) => key.startsWith(prefix));
const asText = (value) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
const keep = (entries) => entries.forEach(([key, text]) => (text && isAtHand(key) ? atHand.set(key, text) : atHand.delete(key)));
const ignore = () => {};

/** Return a transaction's records. Its failure is reported by its requests. */
function begin(database, ...how) {
  const transaction = database.transaction(RECORDS, ...how);
  transaction.done.catch(ignore);
  return transaction.store;
}

const get = (records, keys) => Promise.all(keys.map(async (key) => [key, asText(await records.get(key))]));

/** Return the `count` keys with a prefix that come next after a key, or last before it, each with its text. */
async function scan(records, prefix, after, count, backwards, withTexts) {
  let [lowest, highest] = [prefix, `${prefix}\uffff`];
  if (after && backwards && after < highest) highest = after;
  if (after && !backwards && after >= lowest) lowest = `${after}\0`;
  if (lowest >= highest) return [];
  const range = () => IDBKeyRange.bound(lowest, highest, false, true);
  if (backwards) {
    const last = await records.openKeyCursor(range(), "prev");
    lowest = (count > 1 ? await last?.advance(count - 1) : last)?.key ?? lowest;
  }
  const [keys, texts] = await Promise.all([records.getAllKeys(range(), count), withTexts ? records.getAll(range(), count) : []]);
  return keys.map((key, index) => [key, asText(texts[index])]);
}

async function loadAtHand(database) {
  const records = begin(database);
  const found = await Promise.all(AT_HAND.map((prefix) => scan(records, prefix, "", undefined, false, true)));
  atHand.clear();
  keep(found.flat());
}

async function connect() {
  const database = await openDB("surefoot-data", 1, {
    upgrade: (created) => void created.createObjectStore(RECORDS),
    blocking: disconnect,
    terminated: disconnect,
  });
  otherTabs ??= new BroadcastChannel("surefoot-data");
  otherTabs.onmessage = ({ data }) => catchUp(async () => keep(await get(begin(connection), data)));
  await writeAgain(database).catch(ignore);
  await loadAtHand(database);
  connection = database;
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

/** Open the database. Settles, and never rejects, once it is open, has failed, or has taken too long. */
export const open = () =>
  (opening ??= new Promise((done) => {
    setTimeout(done, PATIENCE_MS);
    connect()
      .catch(ignore)
      .then(() => done((opening = undefined)));
  }));

/** Run an async job: in this very task if the database is open, and otherwise after one more try at opening it. */
const use = (job) =>
  (connection && !opening ? job() : open().then(job)).catch((error) => {
    if (error.name !== "InvalidStateError") throw error;
    disconnect(); // it was closed with no word, so the job never began
    return open().then(job);
  });

/** Read what other tabs may have changed, and then tell the editors, which show it. */
const catchUp = (job) => use(job).then(() => dispatchEvent(new Event("recordschange")), ignore);

// A page hears nothing from other tabs while it is in the back-forward cache, and one from a file may never.
addEventListener("visibilitychange", () => document.hidden || catchUp(async () => loadAtHand(connection)));

/** Return the outcome of one transaction, and what the `watched` keys held. With nothing `expected`, it awaits no read. */
async function transact(texts, expected, watched, strict, database = connection) {
  const records = begin(database, "readwrite", { durability: strict ? "strict" : "default" });
  const { transaction } = records;
  if (expected.length) {
    const found = await get(records, expected.map(([key]) => key));
    keep(found);
    if (found.some(([, text], index) => text !== expected[index][1])) return ["conflict", {}];
  }
  const before = get(records, watched);
  const requests = [];
  try {
    for (const [key, text] of texts) requests.push(text ? records.put(text, key) : records.delete(key));
    transaction.commit(); // or it would wait for this page, which may be about to close
  } catch {
    transaction.abort();
  }
  const [replaced] = await Promise.all([before, transaction.done, ...requests]);
  keep(texts);
  const changed = texts.map(([key]) => key).filter(isAtHand);
  if (changed.length) otherTabs.postMessage(changed);
  return ["stored", Object.fromEntries(replaced)];
}

async function commit(texts, expected, watched, strict) {
  const settings = texts.get(SETTINGS);
  texts.delete(SETTINGS);
  const answer = texts.size ? await use(() => transact([...texts], Object.entries(expected), watched, strict)) : ["stored", {}];
  if (answer[0] === "stored" && settings !== undefined) localStorage[settings ? "setItem" : "removeItem"](`surefoot:${SETTINGS}`, settings);
  return answer;
}

/** Return the text of a record at hand. */
export function read(key) {
  try {
    return (key === SETTINGS ? localStorage.getItem(`surefoot:${key}`) : atHand.get(key)) ?? "";
  } catch {
    return "";
  }
}

/** Return the texts that a job finds, by key: null if it fails, and false if the database cannot be opened. */
const reading = (job) => use(async () => !!connection && Object.fromEntries(await job(begin(connection)))).catch(() => null);

/** Begin the write that is held back, if there is one. */
function release() {
  held?.begin(held.texts);
  held = undefined;
}

/** Hold a write back until the end of its task. The next to the same keys takes its place: a reload drops a long queue. */
function write(texts, watched) {
  if (held?.texts.size === texts.size && [...texts.keys()].every((key) => held.texts.has(key))) {
    const replaced = Object.fromEntries(watched.map((key) => [key, held.texts.get(key)]));
    held.texts = texts;
    return held.reply.then(([outcome]) => [outcome, replaced]);
  }
  release();
  const own = (held = { texts });
  const answer = new Promise((done) => (own.begin = (latest) => done(commit(latest, {}, watched, false))));
  unanswered.add(own);
  queueMicrotask(release);
  return (own.reply = answer.finally(() => unanswered.delete(own)));
}

// A reload can drop even a committed write. Each is noted with the texts that it replaces, for the tab's next page.
addEventListener("pagehide", () => {
  const known = new Map(atHand);
  const writes = [...unanswered].map(({ texts }) => {
    const expected = [...texts.keys()].filter(isAtHand).map((key) => [key, known.get(key) ?? ""]);
    texts.forEach((text, key) => known.set(key, text));
    return [[...texts], expected];
  });
  try {
    if (writes.length) sessionStorage.setItem(UNANSWERED, JSON.stringify(writes));
  } catch {}
});
addEventListener("pageshow", ({ persisted }) => persisted && takeUnanswered().catch(ignore));

async function takeUnanswered() {
  const writes = JSON.parse(sessionStorage.getItem(UNANSWERED)) ?? [];
  sessionStorage.removeItem(UNANSWERED);
  return writes;
}

/** Repeat the last page's unanswered writes. One that was stored after all, or overtaken since, ends as a conflict. */
async function writeAgain(database) {
  for (const [texts, expected] of await takeUnanswered()) if (expected.length) await transact(texts, expected, [], false, database);
}

const REQUESTS = {
  fetch: (keys) => reading((records) => get(records, keys)),
  scan: (...range) => reading((records) => scan(records, ...range)),
  commit(expected, watched, strict) {
    const texts = staged;
    staged = new Map();
    const isPlain = !strict && !Object.keys(expected).length;
    if (!isPlain) release();
    return (isPlain ? write(texts, watched) : commit(texts, expected, watched, strict)).catch(() => ["failed", {}]);
  },
};

export const database = {
  whenOpen: (start) => void (connection ? start() : (opening ?? Promise.resolve()).then(() => start())),
  read,
  firstLine: (key) => read(key).match(/^\n?[^\n]*/)[0],
  keys: (prefix) => JSON.stringify([...atHand.keys(), SETTINGS].filter((key) => key.startsWith(prefix) && read(key))),
  /** Hand over a text for the next commit. It goes by itself, so that Python need not quote a long one. */
  stage: (key, text) => void staged.set(key, text),
  /** Give one of the long texts of the reply that is being made. */
  longText: (index) => longTexts[index],
  request(number, name, details, reply) {
    // MicroPython parses a long string slowly, so each goes by itself, and its index stands in its place.
    const apart = (_, value) => (typeof value === "string" && value.length > LONG ? longTexts.push(value) - 1 : value);
    if (name !== "commit") release();
    REQUESTS[name](...JSON.parse(details)).then((answer) => {
      reply(number, JSON.stringify(answer, apart));
      longTexts.length = 0;
    });
  },
};
