// A year's export is too much for Python to hold, and too slow for the page to parse. So a file that is being written
// is kept here as blobs, and one that is being read is parsed in a worker. See ExportFile, in backup.py.
{
  const PENDING = -1;
  const UNREADABLE = -2;
  const TEXT_A_BLOB = 1_000_000;

  /** The whole of the worker. It is sent as text. Its first message is the file, and it answers each later one with texts. */
  function work() {
    const holdsTexts = (section) => section?.constructor === Object && Object.values(section).every((text) => typeof text === "string");
    const json = (value) => {
      try {
        return [JSON.stringify(value)];
      } catch {
        return ["null"]; // nested too deeply to write, which Python takes for damage
      }
    };
    onmessage = ({ data: file }) => {
      let backup;
      const answers = {
        outline(sections) {
          backup = Object(JSON.parse(new FileReaderSync().readAsText(file))); // it reads UTF-16 too, unlike `file.text()`
          const { surefoot, version, columns, settings, results } = backup;
          const count = Array.isArray(results) ? results.sort((a, b) => (a?.[0] < b?.[0] ? -1 : 1)).length : null;
          const sound = Object.fromEntries(sections.map((name) => [name, holdsTexts(backup[name])]));
          return json({ surefoot, version, columns, settings, results: count, ...sound });
        },
        rows: (begin, end) => json(backup.results.slice(begin, end)),
        keys: (section) => Object.keys(backup[section] ?? {}),
        texts: (section, keys) => keys.map((key) => (typeof backup[section]?.[key] === "string" ? backup[section][key] : "")),
      };
      onmessage = ({ data: [question, ...given] }) => {
        try {
          postMessage(answers[question](...given));
        } catch {
          postMessage(null);
        }
      };
    };
  }

  let worker, answers;
  let blobs = [];
  let written = "";

  Object.assign(surefootHost, {
    addToFile(text) {
      written += text;
      if (written.length < TEXT_A_BLOB) return;
      blobs.push(new Blob([written]));
      written = "";
    },
    writtenFile: () => new Blob([...blobs, written], { type: "application/octet-stream" }),

    openExport(file, answered) {
      worker = new Worker(`data:text/javascript,${encodeURIComponent(`(${work})()`)}`);
      worker.onmessage = worker.onerror = ({ data = null }) => {
        answers = data;
        answered();
      };
      worker.postMessage(file);
    },
    askExport(question) {
      answers = undefined;
      worker.postMessage(JSON.parse(question));
    },
    exportAnswers: () => (answers === undefined ? PENDING : (answers?.length ?? UNREADABLE)),
    exportAnswer: (index) => answers[index],

    closeFiles() {
      worker?.terminate();
      [worker, answers, blobs, written] = [null, null, [], ""];
    },

    /** Tells `done` the bytes used, or -1, and whether the browser may clear them. With `ask`, it is first asked not to. */
    describeStorage(ask, done) {
      const { storage } = navigator; // there is none without HTTPS
      Promise.allSettled([storage?.estimate?.(), ask ? storage.persist() : storage?.persisted()]).then(([room, kept]) =>
        done(room.value?.usage ?? -1, ask ? !kept.value : kept.value === false, ask),
      );
    },
  });
}
