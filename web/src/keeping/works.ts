// Each tab's own work, one for each step of its history.
import type { Kept } from "./shelf.js";
import { ifStorable, readStored, storedText } from "./storage.js";

const prefix = "floodit.work.";
/** In characters: half of what browsers allow. */
const room = 2_500_000;

function forgetOldest(needed: number): void {
  const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(prefix));
  for (const key of keys.sort().reverse()) {
    needed += sessionStorage.getItem(key)!.length;
    if (needed > room) sessionStorage.removeItem(key);
  }
}

export function keepWork(name: string, kept: Kept): void {
  const text = storedText(kept);
  ifStorable(() => {
    // If the new text does not fit, the old must not pass for it.
    sessionStorage.removeItem(prefix + name);
    forgetOldest(text.length);
    sessionStorage.setItem(prefix + name, text);
  });
}

export const keptWork = (name: string) => readStored<Kept>(() => sessionStorage, prefix + name);
