import { read } from "./database.js";

/** Return one of the player's stored settings, for the loader, which needs a few before Python runs. */
export function setting(name) {
  try {
    return JSON.parse(read("settings"))[name];
  } catch {
    return undefined;
  }
}
