// The part of `host` that works on the board. Each touch of an element from Python crosses the bridge, which is slow.

const OWN_DATA = ["row", "col"];

function put(target, name, value) {
  if (target[name] !== value) target[name] = value;
}

let pointer; // the mouse's last move
let pointing = false; // whether that came after the last key
addEventListener("mousemove", (event) => {
  pointing ||= event.clientX !== pointer?.clientX || event.clientY !== pointer.clientY;
  pointer = event;
});

export const board = {
  /** What the mouse points at, if it has moved since this was last asked. */
  takePointedCell() {
    const target = pointing && document.elementFromPoint(pointer.clientX, pointer.clientY);
    pointing = false;
    return target || document.body;
  },

  isInView(cell) {
    const [inner, outer] = [cell, cell.closest("#box")].map((element) => element.getBoundingClientRect());
    return inner.right > outer.left && inner.left < outer.right && inner.bottom > outer.top && inner.top < outer.bottom;
  },

  /** `faces` has, for each face of play/faces.py, the indexes of the cells that are to show it. `label` names a cell. */
  paint(wrap, faces, label) {
    for (const [[classes, text, words, pairs], indexes] of JSON.parse(faces)) {
      const data = Object.fromEntries(pairs);
      for (const index of indexes) {
        const cell = wrap.children[index];
        put(cell, "className", classes);
        put(cell, "textContent", text);
        const fields = { state: words, row: +cell.dataset.row + 1, column: +cell.dataset.col + 1 };
        const spoken = label.replace(/{(\w+)}/g, (_, name) => fields[name]);
        put(cell.getAttributeNode("aria-label"), "value", spoken); // a screen reader repeats a name that is set again
        for (const name in cell.dataset) if (!OWN_DATA.includes(name) && !(name in data)) delete cell.dataset[name];
        for (const name in data) put(cell.dataset, name, data[name]);
      }
    }
  },

  /** Bring a cell into view in the board's box, and leave the page, or the post around it, where it is. */
  scrollTo(cell) {
    const box = cell.closest("#box");
    const [inner, outer] = [cell.getBoundingClientRect(), box.getBoundingClientRect()];
    const beyond = (start, end) => {
      const margin = 2 * inner.width;
      return Math.min(0, inner[start] - margin - outer[start]) + Math.max(0, inner[end] + margin - outer[end]);
    };
    box.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
  },

  /** Name the sides of a scrolling box beyond which there is more, for the style sheet to mark. */
  markOverflow(box) {
    const mark = () => {
      const { scrollTop: top, scrollLeft: left } = box;
      const [right, bottom] = [box.scrollWidth - box.clientWidth - left, box.scrollHeight - box.clientHeight - top];
      const sides = Object.entries({ top, right, bottom, left }).flatMap(([side, pixels]) => (pixels > 2 ? side : []));
      if (sides.length) box.parentNode.dataset.more = sides.join(" ");
      else delete box.parentNode.dataset.more;
    };
    const observer = new ResizeObserver(mark);
    [box, box.firstElementChild].forEach((element) => observer.observe(element));
    box.addEventListener("scroll", mark);
  },
};
