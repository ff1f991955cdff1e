// localStorage, with its keys kept at hand: listing them takes longer with each replay, and every result needs them.

let listed;
for (const name of ["storage", "pageshow"]) addEventListener(name, () => (listed = undefined)); // another tab wrote

/** Empty text removes the key. */
export function put(key, text) {
  if (text) localStorage.setItem(key, text);
  else localStorage.removeItem(key);
  listed?.[text ? "add" : "delete"](key);
}

export function keys(prefix) {
  if (listed?.size !== localStorage.length) listed = new Set(Object.keys(localStorage));
  return [...listed].filter((key) => key.startsWith(prefix));
}

export const characters = (prefix) => keys(prefix).reduce((sum, key) => sum + localStorage.getItem(key).length, 0);
