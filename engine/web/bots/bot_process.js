// Runs the player's bot in a worker, on a MicroPython of its own. Ending the worker ends any loop.
// The worker comes from a data: address. That gives it an origin of its own, and so no way to the player's saves.

/** The whole of the worker. It is sent as text, so it can use nothing outside itself. */
function work() {
  const MOST_MEMORY = 512 << 20;
  const MOST_UNSENT = 20_000;
  const PRINT_GAP_MS = 100;
  const decoder = new TextDecoder();
  let unsent = [];
  let sentAt = 0;
  let linesAtOnce = 500; // after these, a loop that prints must not flood the page
  let run;

  // Left alone, MicroPython would take 2 GB, and a phone would close the whole tab.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY) throw new RangeError("over the bot's limit");
    return grow.call(this, pages);
  };

  function sendPrinted() {
    if (unsent.length) postMessage(["printed", decoder.decode(new Uint8Array(unsent), { stream: true })]);
    [unsent, sentAt] = [[], performance.now()];
  }

  function print([byte]) {
    if (unsent.push(byte) > 2 * MOST_UNSENT) unsent = unsent.slice(-MOST_UNSENT);
    if (byte === 10 && (linesAtOnce-- > 0 || performance.now() - sentAt > PRINT_GAP_MS)) sendPrinted();
  }

  async function start({ script, wasm, files, request }) {
    const address = (content, type) => new FileReaderSync().readAsDataURL(new Blob([content], { type }));
    const { loadMicroPython } = await import(address(script, "text/javascript"));
    const url = address(wasm, "application/wasm");
    const python = await loadMicroPython({ url, heapsize: 16 << 20, pystack: 32768, linebuffer: false, stdout: print });
    for (const [path, content] of Object.entries(files)) {
      python.FS.mkdirTree(`/${path.replace(/\/[^/]*$/, "")}`);
      python.FS.writeFile(path, content);
    }
    python.pyimport("gc").threshold(1 << 20); // as in static/micropython.js, which a checkout's worker cannot import
    python.runPython("from engine.api.worker import Run");
    return python.globals.get("Run")(request);
  }

  onmessage = async ({ data }) => {
    let answer;
    try {
      run ??= await start(data);
      let reply;
      while (!(reply = run.step()));
      answer = ["reply", reply];
    } catch (error) {
      answer = ["failed", `${error?.message ?? error}`.slice(-MOST_UNSENT)];
    }
    sendPrinted();
    postMessage(answer);
  };
}

const SHOW_GAP_MS = 200;
const MOST_UNSHOWN = 20_000;
let worker = null;
let unshown = "";

/** Gather what is printed, so that the page draws it only as often as it can. */
function show(text, tell) {
  if (!unshown) setTimeout(() => unshown && (tell("printed", unshown), (unshown = "")), SHOW_GAP_MS);
  unshown = (unshown + text).slice(-MOST_UNSHOWN);
}

Object.assign(surefootHost, {
  /** `tell` gets a kind and a text: what was "printed", a "reply", why the bot "failed", or why it is "unavailable". */
  async startBot(request, tell) {
    const own = (worker = { terminate() {} });
    unshown = "";
    try {
      const files = await surefootHost.workerFiles();
      if (worker !== own) return;
      const started = (worker = new Worker(`data:text/javascript,${encodeURIComponent(`(${work})()`)}`));
      started.onmessage = ({ data: [kind, text] }) => worker === started && (kind === "printed" ? show(text, tell) : tell(kind, text));
      started.onerror = (event) => worker === started && tell("unavailable", event.message ?? event.type);
      started.postMessage({ ...files, request });
    } catch (error) {
      if (worker === own) tell("unavailable", error.message);
    }
  },

  askBot: () => worker?.postMessage(null),

  stopBot() {
    worker?.terminate();
    worker = null;
  },
});
