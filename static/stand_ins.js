// These take the place of the browser's own inside PyScript.

function request(result) {
  const target = { result };
  queueMicrotask(() => target.onsuccess({ target }));
  return target;
}

const store = { getAllKeys: () => request([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

// PyScript opens a database for packages and folders that the game does not have, and throws where a browser blocks
// storage, as many do in a frame. This one is always there, and always empty.
export const indexedDB = { open: () => request(database) };

// PyScript searches every new element for scripts, each cell too. The page's one script is there from the start.
export class MutationObserver {
  observe() {}
}
