// The page's side of being in a frame: the link to the full page, and reports to <surefoot-game>.
import { parameter, parameters } from "./host.js";

function linkFullPage() {
  const kept = parameters().filter(([name]) => name.trim().toLowerCase() !== "embed");
  // An embed that names no game has the default one, and the full page would have the player's last.
  if (SITE.gameNames.every((name) => parameter(name) === undefined)) kept.push(["level", SITE.defaultLevel]);
  document.getElementById("full-page").href = `${location.pathname}#${new URLSearchParams(kept)}`;
}

/** Tell embed.js the page's height and the game's events. The post may be on any origin, and none of it is secret. */
function report(playable) {
  const tell = (surefoot, detail) => parent.postMessage({ surefoot, detail }, "*");
  for (const name of ["start", "mark", "end"]) addEventListener(`surefoot:${name}`, ({ detail }) => tell(name, detail));
  const height = () => Math.ceil(document.body.getBoundingClientRect().height);
  document.documentElement.toggleAttribute("data-fitted");
  playable.then(() => new ResizeObserver(() => tell("height", height())).observe(document.body));
}

export function frame(playable) {
  linkFullPage();
  addEventListener("hashchange", linkFullPage);
  if (window.name === "surefoot-game") report(playable);
}
