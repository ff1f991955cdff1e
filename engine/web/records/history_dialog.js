// Lists the files that were chosen or dropped. They wait here, and Python takes one at a time.
{
  let waiting = [];

  /** A file or a folder that the browser will not open stays in the list, and fails when it is read. */
  const unreadable = (name, error) => ({ name, size: 0, arrayBuffer: () => Promise.reject(error) });

  async function gather(item, found) {
    const path = item.fullPath?.slice(1) ?? (item.webkitRelativePath || item.name);
    try {
      if (item.isDirectory) {
        const reader = item.createReader();
        for (let some; (some = await new Promise((done, fail) => reader.readEntries(done, fail))).length; ) {
          await Promise.all(some.map((entry) => gather(entry, found)));
        }
      } else {
        const file = item.isFile ? await new Promise((done, fail) => item.file(done, fail)) : item;
        found.push({ path, file, seconds: Math.floor(file.lastModified / 1000) });
      }
    } catch (error) {
      found.push({ path, file: unreadable(item.name, error), seconds: 0 });
    }
  }

  Object.assign(surefootHost, {
    /** Add files, and all that lies in folders. `done` is told how many that was. */
    queueFiles(items, done) {
      const [found, queue] = [[], waiting];
      Promise.all([...items].map((item) => gather(item, found))).then(() => {
        if (queue !== waiting) return; // they were cancelled meanwhile
        for (const one of found.sort((a, b) => (a.path < b.path ? -1 : 1))) queue.push(one);
        done(found.length);
      });
    },
    nextFile: () => waiting.shift() ?? false,
    forgetFiles: () => void (waiting = []),

    timeText(seconds, local) {
      const time = new Date(seconds * 1000);
      const shown = new Date(time - (local ? time.getTimezoneOffset() * 60_000 : 0));
      return shown.getUTCFullYear() <= 9999 ? shown.toISOString().slice(0, 19).replace("T", " ") : "";
    },
  });
}
