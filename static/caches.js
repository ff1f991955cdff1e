// The offline caches, for the page and the service worker. Other sites share the origin, other copies of this one too.
export const prefix = `surefoot:${new URL(".", location.href).pathname} `;
export const releaseCache = (release) => `${prefix}release ${release}`;
export const pyodideCache = (folder) => `${prefix}pyodide ${folder}`;

/** Cache all of the files that are missing, or none. `files` has each one's digest by its path, or "" for one whose content may vary. */
export async function fill(name, files) {
  const cache = await caches.open(name);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const request = ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" });
  await cache.addAll(Object.entries(files).map(request).filter(({ url }) => !held.has(url)));
}
