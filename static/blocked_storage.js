// PyScript opens IndexedDB as it starts, and fails where the browser blocks storage, as many do in a frame.
// There, and only there, it gets a database that is always empty.

function request(result) {
  const target = { result };
  queueMicrotask(() => target.onsuccess?.({ target }));
  return target;
}

export function standInForBlockedStorage() {
  try {
    localStorage.length;
  } catch {
    const store = { getAllKeys: () => request([]) };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    Object.defineProperty(window, "indexedDB", { value: { open: () => request(database) } });
  }
}
