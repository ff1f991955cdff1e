// Takes the place of IndexedDB inside PyScript, which opens it for packages and folders that the game does not have,
// and throws where a browser blocks storage, as many do in a frame. This one is always there, and always empty.
function request(result) {
  const target = { result };
  queueMicrotask(() => target.onsuccess({ target }));
  return target;
}

const store = { getAllKeys: () => request([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

export const indexedDB = { open: () => request(database) };
