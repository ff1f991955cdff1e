// The statistics' cache is in IndexedDB, so that it has room when localStorage is full, and takes none from a game.
// Without IndexedDB it lasts for the visit.
{
  const PATIENCE_MS = 1000;
  const settled = (request) =>
    new Promise((done, failed) => Object.assign(request, { onsuccess: () => done(request.result), onerror: failed }));
  let database;
  // Other browsers decide in silence. Firefox would put a question to the player, and it clears nothing for its age.
  let mayAsk = !navigator.userAgent.includes("Firefox/");

  async function cache() {
    database ??= settled(
      Object.assign(indexedDB.open("surefoot-cache"), {
        onupgradeneeded: ({ target }) => target.result.createObjectStore("cache"),
      }),
    );
    const opened = await database;
    opened.onversionchange = () => opened.close();
    return opened.transaction("cache", "readwrite").objectStore("cache");
  }

  Object.assign(surefootHost, {
    readSummary(done) {
      const stored = cache().then((store) => settled(store.get("summary")));
      Promise.race([stored, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))])
        .catch(() => {})
        .then((text) => done(`${text ?? ""}`));
    },

    writeSummary(text) {
      cache()
        .then((store) => store.put(text, "summary"))
        .catch(() => {});
    },

    askToPersist() {
      if (mayAsk) navigator.storage?.persist().catch(() => {}); // there is no `storage` without HTTPS
      mayAsk = false;
    },
  });
}
