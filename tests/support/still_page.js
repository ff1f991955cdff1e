// Makes a page repeatable. Its clock moves only in `letTimePass(ms)`, which resolves once the page has gone quiet.
{
  const BEGINNING = Date.UTC(2026, 11, 26, 12);
  const loadedAt = +sessionStorage.clock || BEGINNING;
  const timers = new Map();
  let now = 0;
  let lastTimer = 0;

  // All that the page has asked of the browser, and still waits for.
  const waits = new Set();
  let begun = 0;

  function waitFor(promise) {
    const wait = promise.catch(() => {}).then(() => waits.delete(wait));
    waits.add(wait);
    begun++;
    return promise;
  }

  const firstOf = (target, ...events) => new Promise((done) => events.forEach((name) => target.addEventListener(name, done)));
  const nextTask = () => scheduler.postTask(() => {}, { priority: "background" });

  /** `end` is given a call's result and its object, and returns a promise of its end. */
  function watch(owner, names, end = (promise) => promise) {
    for (const name of names.split(" ")) {
      const original = owner[name];
      owner[name] = function (...given) {
        const result = original.apply(this, given);
        waitFor(end(result, this));
        return result;
      };
    }
  }

  watch(window, "fetch");
  watch(Response.prototype, "text json blob arrayBuffer");
  watch(Blob.prototype, "text arrayBuffer");
  watch(ReadableStreamDefaultReader.prototype, "read");
  watch(Clipboard.prototype, "writeText");
  watch(StorageManager.prototype, "estimate persist persisted");
  watch(HTMLImageElement.prototype, "decode");
  watch(FileReader.prototype, "readAsText", (_, reader) => firstOf(reader, "loadend"));
  watch(IDBFactory.prototype, "open", (request) => firstOf(request, "success", "error"));
  watch(IDBDatabase.prototype, "transaction", (transaction) => firstOf(transaction, "complete", "abort"));
  watch(LockManager.prototype, "request", () => navigator.locks.query()); // answered in order
  watch(MessagePort.prototype, "postMessage", nextTask);

  // A screenshot is loaded as an image, for its size, before a worker decodes it.
  window.Image = class extends Image {
    constructor() {
      super();
      waitFor(firstOf(this, "load", "error"));
    }
  };

  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (done) {
    waitFor(new Promise((made) => toBlob.call(this, made)).then(done));
  };

  // The code editor comes by `import`, which cannot be watched. The late script's function that waits for it can.
  const { append } = Element.prototype;
  HTMLHeadElement.prototype.append = function (...nodes) {
    const had = window.surefootHost?.addCodeEditor;
    append.apply(this, nodes);
    if (window.surefootHost?.addCodeEditor !== had) watch(surefootHost, "addCodeEditor");
  };

  // A bot's worker gets a question only as the clock moves, or its hundred games would all be played in one step.
  window.Worker = class extends Worker {
    postMessage(question) {
      const ask = (answered) => {
        this.addEventListener("error", answered);
        this.addEventListener("message", ({ data }) => data?.[0] === "printed" || answered());
        super.postMessage(question);
      };
      this.timer = setTimeout(() => waitFor(new Promise(ask)), 250);
    }

    terminate() {
      clearTimeout(this.timer);
      super.terminate();
    }
  };

  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.Date = class extends Date {
    static now = () => loadedAt + now;
    constructor(...given) {
      super(...(given.length ? given : [loadedAt + now]));
    }
  };
  window.clearTimeout = (handle) => void timers.delete(handle);
  window.setTimeout = (action, delay, ...given) => {
    const handle = ++lastTimer;
    const run = () => timers.delete(handle) && action(...given);
    timers.set(handle, { at: now + (delay || 0), run });
    if (!(delay > 0)) waitFor(nextTask().then(() => queueMicrotask(run))); // a load must not wait for the clock
    return handle;
  };

  /** Resolves once a whole `pause` has gone by in which the page waited for nothing. */
  async function quiet(pause) {
    for (let before; before !== begun; await pause()) {
      before = begun;
      await Promise.all(waits);
    }
  }

  async function stillFrame() {
    for (const animation of document.getAnimations()) {
      if (animation.playState === "running" && animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    await new Promise(requestAnimationFrame);
    await nextTask();
  }

  window.letTimePass = async (ms) => {
    const until = now + ms;
    await quiet(stillFrame);
    for (let next; (next = [...timers.values()].sort((one, other) => one.at - other.at)[0])?.at <= until; ) {
      now = Math.max(now, next.at);
      queueMicrotask(next.run); // so that an error in it is the page's own
      await quiet(nextTask);
    }
    now = until;
    sessionStorage.clock = loadedAt + now;
    await quiet(stillFrame);
  };
}
