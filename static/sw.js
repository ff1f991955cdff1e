// The service worker: it keeps one whole release, and answers from that. The build defines RELEASE.
// Only the page has the same path in every release. So an open game goes on with the files of its own release,
// while the next visit gets the newest that has arrived whole.
import { fill, prefix, pyodideCache, releaseCache } from "./caches.js";

const CURRENT = [releaseCache(RELEASE.id), pyodideCache(RELEASE.runtimeFolder)];
const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
const home = new URL(".", location.href).pathname;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

async function fillRelease() {
  const [release] = CURRENT;
  await fill(release, RELEASE.files);
  const cache = await caches.open(release);
  if (!(await (await cache.match(home))?.text())?.includes(RELEASE.id)) {
    await cache.delete(home);
    throw new Error("The server sent the page of another release.");
  }
}

async function install() {
  const [, pyodide] = CURRENT;
  const chosePyodide = (await ourCaches()).some((name) => name.startsWith(pyodideCache("")));
  if (chosePyodide) await fill(pyodide, RELEASE.pyodideFiles);
  await fillRelease();
  await skipWaiting();
}

/** At each visit to this release, fetch what the browser has cleared. Delete older releases once no other page is open. */
async function tidy(releaseOfPage) {
  if (releaseOfPage !== RELEASE.id) return;
  await fillRelease();
  const stale = (await ourCaches()).filter((name) => !CURRENT.includes(name));
  const pages = await clients.matchAll();
  if (pages.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(stale.map((name) => caches.delete(name)));
}

async function cached(path) {
  const newestFirst = (await ourCaches()).reverse();
  // A worker that waits has a whole release. The browser can be slow to put it in charge, and no visit need wait.
  for (const cacheName of registration.waiting ? newestFirst : [...CURRENT, ...newestFirst]) {
    const response = await caches.match(path, { cacheName, ignoreSearch: true, ignoreVary: true });
    // Some hosts redirect NAME.html to NAME, and a browser would refuse to show that answer as a page.
    if (response) return response.redirected ? new Response(response.body, response) : response;
  }
}

/** Give way if the server says that the site has moved or gone, or has something else in its place. */
async function giveWayIfGone(response) {
  const replaced = response.ok && !(await response.clone().text()).includes("data-release=");
  if (!replaced && response.type !== "opaqueredirect" && ![404, 410].includes(response.status)) return;
  // The other files stay, so that an open page can still export the player's data.
  for (const name of await ourCaches()) await (await caches.open(name)).delete(home);
  await registration.unregister();
}

async function page(event) {
  const fresh = fetch(home, { cache: "no-cache", redirect: "manual" });
  const checked = fresh.then(giveWayIfGone).then(() => fresh).catch(() => null);
  event.waitUntil(checked);
  // On this computer there is no wait: `surefoot serve` has the newest code, and the port may now be another project's.
  const local = LOOPBACK && (await checked);
  if (local?.headers?.get("Server") === "Surefoot") return local;
  return (await cached(home)) ?? fetch(event.request, { cache: "no-cache" });
}

async function answer(event, path) {
  if (path === home || path === `${home}index.html`) return page(event);
  return (await cached(path)) ?? fetch(event.request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(tidy(event.data)));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method === "GET" && origin === location.origin) event.respondWith(answer(event, pathname));
});
