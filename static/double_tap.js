// The first half of a double click or tap may close, move or cover what it pressed. The second half then presses nothing.

const DOUBLE_MS = 400;
const CONTROLS = "button, a, label, summary, #mine-wrap";

let earlier; // the press that the latest may be the second half of
let latest;
let stray = false;

function controlAt({ x, y }) {
  const element = document.elementFromPoint(x, y);
  return element?.closest(CONTROLS) ?? element;
}

const isGone = (press) => !!press?.control && !press.control.contains(controlAt(press));

const follows = (press, { timeStamp, x, y, pointerType }) =>
  timeStamp - press?.lifted < DOUBLE_MS && Math.hypot(x - press.x, y - press.y) < (pointerType === "mouse" ? 6 : 24);

function guard(event) {
  const { type, x, y, detail } = event;
  if (!event.isTrusted || (type === "click" && !detail)) return; // a script's, or a key's
  if (type === "pointerdown") {
    if (!stray) earlier = latest;
    latest = { x, y, control: controlAt(event) };
    stray = follows(earlier, event) && isGone(earlier);
  }
  // The system may allow a slower double click. And a tap's mouse events come after it has dismissed a dialog.
  if (type === "mousedown") stray ||= (detail > 1 && isGone(earlier)) || isGone(latest);
  if (stray) {
    event.stopImmediatePropagation();
    event.preventDefault();
  }
}

export function guardDoubleTaps() {
  for (const name of ["pointerdown", "mousedown", "click", "dblclick"]) addEventListener(name, guard, true);
  addEventListener("pointerup", (event) => latest && (latest.lifted = event.timeStamp), true);
}
