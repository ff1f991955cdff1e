// One round of the soak, as a function for the page to run. page.py defines `wrap`, `until` and `rest`.
// `files` holds, in base64, a screenshot and the replays to import.
async ({ games, files }) => {
  const FAIR = "width=8&height=8&mines=14&deal=";
  // Where the mix changes, by the number of the game: a level from the dialog, or an address.
  const LEVELS = { 0: "expert", 1: "normal", 2: "beginner", 20: "mini" };
  const ADDRESSES = { 8: "level=beginner&logic=hard", 10: `${FAIR}forgiving`, 15: `${FAIR}strict`, 19: "level=beginner" };

  const find = (selector) => document.querySelector(selector);
  const shown = (selector, text = "") =>
    [...document.querySelectorAll(selector)].find((node) => node.checkVisibility() && (node.ariaLabel ?? node.textContent).includes(text));
  const ask = (expression) => JSON.parse(python(`answer = ${expression}`));
  const state = () => wrap().dataset.state;
  const over = () => ["won", "lost"].includes(state());
  const expect = (test, what = test) =>
    new Promise((done, fail) => {
      const patience = setTimeout(() => fail(new Error(`waited in vain for ${what}`)), 60_000);
      until(test).then(() => done(clearTimeout(patience)));
    });

  async function press(selector, text) {
    await expect(() => shown(selector, text), `${selector} ${text}`);
    shown(selector, text).click();
  }

  async function dig(index) {
    const cell = wrap().children[index];
    if (over() || cell.matches(".reveal")) return;
    const { x, y } = cell.getBoundingClientRect();
    cell.dispatchEvent(new PointerEvent("pointerup", { bubbles: true, pointerType: "mouse", clientX: x, clientY: y })); // for the track
    cell.click();
    if (document.documentElement.dataset.game === "xmas") cell.click();
    await expect(() => state() !== "dealing");
  }

  async function visit(address) {
    const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = address;
    await changed;
  }

  async function stepThroughProof() {
    await expect(() => shown("#proof"));
    for (let step = 0; step < 3; step++) find("#proof-next").click();
    find("#proof-back").click();
  }

  async function takeHint() {
    await press("#hint");
    await expect(() => find('#message[data-kind="hint"]'));
    await press("#hint");
  }

  async function askWhy() {
    await press("#why");
    await expect(() => find("#why").ariaPressed === "true");
    find(".cell:not(.reveal)").click();
    await stepThroughProof();
    await press("#why");
  }

  async function watchReplay() {
    await press("#menu");
    await press("#menu-dialog button", "Review this game");
    await expect(() => shown("#viewer-panel") && (find("#review").hidden || find("#review").ariaBusy === "false"));
    shown('#review button[aria-disabled="false"]')?.click();
    for (const name of ["Next move", "Next move", "Previous move", "Play"]) await press("#transport button", name);
    await rest(50);
    await press("#viewer-panel button", "Back to game");
  }

  function answer() {
    const [cell, wantsFlags] = ask("[min(stage.scene.task.missing()), stage.scene.task.wants_flags]");
    if (wantsFlags) python(`from engine.core.record import MARK; stage.act(MARK, ${cell})`);
    else wrap().children[cell].click();
  }

  function drop(named) {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of Object.entries(named)) dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }

  async function solvePositions() {
    await visit("solve");
    await expect(() => shown("#invitation"));
    drop(files.screenshot);
    await press("#reading-accept");
    await stepThroughProof();
    await press("#solve");
    await expect(() => shown("#invitation"));
    find("#solve-grid").value = "? ? ?\n? ? ?\n1 2 1\n0 0 0"; // with no total, it is a fragment
    await press("#invitation button", "Find the safe cells");
    await expect(() => find('#mine-1-1[data-odds="0"]'));
    await press("#mine-1-1");
    await press('#pad [data-sign="2"]');
    await expect(() => find('#mine-0-1[data-odds="0"]'));
    await press("button", "This is the whole board");
  }

  async function runRush() {
    await visit("puzzle=rush");
    await press("#rush-start");
    await expect(() => shown("#rush-clock"));
    // A puzzle takes no answer in its first moments. The first covered cell is nearly always wrong.
    for (let answers = 0; !shown("#rush-result"); answers++) {
      await rest(500);
      if (answers < 2) answer();
      else find(".cell:not(.reveal, .mark)")?.click();
    }
    await press("#rush-missed");
    await press("#show-me");
    await stepThroughProof();
  }

  async function takeChallenge() {
    await visit("board=.*.*./11211/00000&beat=900");
    await expect(() => shown("#prompt", "Beat") && state() === "ready");
    for (const cell of [0, 2, 4]) await dig(cell);
    await expect(() => shown("#result", "You won"));
  }

  async function openStatistics() {
    await press("#menu");
    await press("#menu-dialog button", "Statistics");
    await expect(() => shown("#history li"));
    const choice = find('[name="group"]');
    choice.value = [...choice.options].find(({ text }) => text === "Intermediate, imported").value;
    choice.dispatchEvent(new Event("change", { bubbles: true }));
    await expect(() => shown("#advice-card button") && shown("#plot canvas") && shown("#plot-key", "Imported"));
  }

  async function importAndTrain() {
    drop(files.replays);
    await expect(() => shown("#bring-dialog [role=status]", "Added"));
    find("#bring-dialog").close();
    await openStatistics();
    await press("#advice-card button", "slowest moments");
    await expect(() => shown("#series-status", "In the game"));
    await solveTasks();
    await openStatistics();
    await press("#fastest button");
    await expect(() => find('#graph .best[points*=","]'));
    await press("#viewer-panel button", "Back to game");
  }

  async function solveTasks(address) {
    if (address) await visit(address);
    for (let task = 0; task < 2; task++) {
      await expect(() => wrap().dataset.task === "open");
      await press("#show-me");
      await stepThroughProof();
      while (wrap().dataset.task === "open") answer();
      await press("#next-task");
    }
    await press("#learn-panel button", "Back to game");
  }

  const randomSeed = surefootHost.seed;
  for (let game = 0; game < games; game++) {
    // Each round ends alike: the last proof, review and drill stay in the page, and their nodes depend on the board.
    if (game >= games - 3) surefootHost.seed = () => `soak ${game}`;
    if (LEVELS[game]) {
      await press("#level");
      await press(`#levels-dialog [data-value="${LEVELS[game]}"]`);
    } else {
      await (ADDRESSES[game] ? visit(ADDRESSES[game]) : press("#new-game"));
    }
    await expect(() => state() === "ready");
    await dig(22);
    await expect(() => state() === "playing" || over());
    if (game % 3 === 1 && !over()) await takeHint();
    if (game % 3 === 2 && !over()) await askWhy();
    // A fair deal may move its mines at a guess, so the layout is read until the game ends.
    while (!over()) {
      const [layout, goal] = ask("[list(stage.field.layout), stage.field.rules.goal]");
      if (game % 4 === 0) await dig(layout.findIndex((weight, cell) => weight === 1 && !wrap().children[cell].matches(".reveal")));
      for (const [cell, weight] of layout.entries()) if (goal.includes(weight)) await dig(cell);
      await rest(0);
    }
    if (game % 8 < 2) await watchReplay();
    await rest(0);
  }
  await expect(() => shown("#next-step"));
  await takeChallenge();
  await expect(() => shown("#next-step")); // the card stays in the page too, as it was when the game was left
  await solvePositions();
  await solveTasks("puzzle");
  await runRush();
  await importAndTrain();
  await solveTasks("learn=1-2-1");
  await solveTasks("drill=1-1");
  await press("#new-game"); // a covered board always has the same number of nodes
  surefootHost.seed = randomSeed;
}
