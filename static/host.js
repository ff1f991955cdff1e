// What Python asks of the browser but cannot do itself, because MicroPython cannot catch a JavaScript exception.
// It passes only strings, numbers and elements, which cross to both interpreters alike.
import { database } from "./database.js";
import { gameLocks } from "./locks.js";
import { findOldData } from "./old_data.js";

const attempt = (action, otherwise) => {
  try {
    return action();
  } catch {
    return otherwise;
  }
};

const parameterName = (typed) => typed.trim().toLowerCase() || "density";

/** The names and values in the query, then those in the fragment. */
export const parameters = () =>
  [location.search, location.hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]);

export const parameter = (name) =>
  parameters()
    .findLast(([typed]) => parameterName(typed) === name)?.[1]
    .trim()
    .toLowerCase();

// A task of its own for each turn, without the 4 ms that `setTimeout` would leave idle between them.
const turns = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => turns.shift()();

const tab = Math.random().toString(36).slice(2, 6);
let lastStamp = 0;

export const host = {
  ...gameLocks,
  ...database,
  findOldData,
  now: () => performance.now(),
  soon: (turn) => channel.port2.postMessage(turns.push(turn)),
  seed: () => crypto.getRandomValues(new Uint32Array(4)).join("-"),
  stamp: () => (lastStamp = Math.max(lastStamp + 1, Date.now())).toString(36).padStart(9, 0) + tab,
  localTime: () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " "),
  parameters: () => JSON.stringify(parameters()),

  /** Drop some parameters and put others in the fragment. Those of other people's sites stay as they are. */
  rewriteAddress(dropped, added, push) {
    const keep = (part) =>
      part
        .slice(1)
        .split("&")
        .filter((pair) => pair && !dropped.split(" ").includes(parameterName([...new URLSearchParams(`&${pair}`)][0][0])));
    const url = new URL(location.href);
    url.search = keep(url.search).join("&");
    url.hash = [...keep(url.hash), `${new URLSearchParams(JSON.parse(added))}`].filter(Boolean).join("&");
    attempt(() => history[push ? "pushState" : "replaceState"](null, "", url));
  },

  fire(target, name, detail) {
    // In a microtask, so that a listener which clicks on a cell does not enter Python while Python is running.
    queueMicrotask(() => target.dispatchEvent(new CustomEvent(name, { bubbles: true, detail: JSON.parse(detail) })));
  },

  /** Hand the focus on, if it is in something that has just been hidden. */
  moveFocus(from, to) {
    if (from.contains(document.activeElement)) to.focus({ preventScroll: true });
  },

  /** Whether text is being dropped or pasted into a field. A spreadsheet's cells come with a picture of themselves. */
  inField(event) {
    const has = (type) => (event.dataTransfer ?? event.clipboardData)?.types.includes(type);
    return !!event.target.closest?.("input, textarea") && (!has("Files") || (has("text/plain") && has("text/html")));
  },

  /** The files and folders of a drop or a paste. A folder can only be had during the event. */
  filesOf: ({ items }) =>
    [...items].map((item) => (item.webkitGetAsEntry()?.isDirectory ? item.webkitGetAsEntry() : item.getAsFile())).filter(Boolean),

  vibrate: (ms) => void attempt(() => navigator.userActivation.hasBeenActive && navigator.vibrate(ms)),
};
