// The service worker: it keeps one whole release, and answers from that. The build defines RELEASE.
// Only the page has the same path in every release. So an open game goes on with the files of its own release,
// while the next visit gets the newest that has arrived whole.
import { fill, prefix, pyodideCache, releaseCache } from "./caches.js";

const CURRENT = [releaseCache(RELEASE.id), pyodideCache(RELEASE.runtimeFolder)];
const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
const home = new URL(".", location.href).pathname;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

async function install() {
  const [release, pyodide] = CURRENT;
  const chosePyodide = (await ourCaches()).some((name) => name.startsWith(pyodideCache("")));
  if (chosePyodide) await fill(pyodide, RELEASE.pyodideFiles);
  await fill(release, RELEASE.files);
  const page = await caches.match("./", { cacheName: release });
  if (!(await page.text()).includes(RELEASE.id)) {
    await caches.delete(release);
    throw new Error("The server sent the page of another release.");
  }
  await skipWaiting();
}

/** Delete older releases, once the only open page is of this one. */
async function prune(releaseOfPage) {
  const stale = (await ourCaches()).filter((name) => !CURRENT.includes(name));
  const pages = await clients.matchAll();
  if (releaseOfPage !== RELEASE.id || pages.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(stale.map((name) => caches.delete(name)));
}

async function cached(path) {
  const newestFirst = (await ourCaches()).reverse();
  // A worker that waits has a whole release. The browser can be slow to put it in charge, and no visit need wait.
  for (const cacheName of registration.waiting ? newestFirst : [...CURRENT, ...newestFirst]) {
    const response = await caches.match(path, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (response) return response;
  }
}

/** On this computer, `surefoot serve` has the newest code, and tomorrow the port may be another project's. */
async function localPage(request) {
  const response = await fetch(request).catch(() => null);
  if (!response?.ok) return;
  if (response.headers.get("Server") === "Surefoot") return response;
  if ((await response.clone().text()).includes("data-release=")) return;
  await registration.unregister();
  return response;
}

async function answer(request, path) {
  if (path !== home && path !== `${home}index.html`) return (await cached(path)) ?? fetch(request);
  return (LOOPBACK && (await localPage(request))) || ((await cached(home)) ?? fetch(request));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(prune(event.data)));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method === "GET" && origin === location.origin) event.respondWith(answer(event.request, pathname));
});
