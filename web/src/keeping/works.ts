// Work is written at once, so that it can still be saved as the page closes. Each tab has its own,
// one for each step of its history; the latest of any tab also waits for the next visit.
import type { Work } from "../session.js";
import { ifStorable } from "./storage.js";

const version = 1;
const prefix = "floodit.work.";
const latest = "floodit.latest";
/** In characters: half of what browsers allow. */
const room = 2_500_000;

function read(storage: () => Storage, key: string): Work | undefined {
  return ifStorable(() => {
    const stored = JSON.parse(storage().getItem(key)!) as { version: number; work: Work };
    return stored.version === version ? stored.work : undefined;
  });
}

function write(storage: () => Storage, key: string, text: string): void {
  ifStorable(() => {
    // If the new text does not fit, the old must not pass for it.
    storage().removeItem(key);
    storage().setItem(key, text);
  });
}

function forgetOldest(needed: number): void {
  const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(prefix));
  for (const key of keys.sort().reverse()) {
    needed += sessionStorage.getItem(key)!.length;
    if (needed > room) sessionStorage.removeItem(key);
  }
}

export function keepWork(name: string, work: Work): void {
  const text = JSON.stringify({ version, work });
  ifStorable(() => forgetOldest(text.length));
  write(() => sessionStorage, prefix + name, text);
  write(() => localStorage, latest, text);
}

export const keptWork = (name: string) => read(() => sessionStorage, prefix + name);

export const latestWork = () => read(() => localStorage, latest);
