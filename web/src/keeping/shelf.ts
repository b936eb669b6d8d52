// The games of all tabs, for later visits. No tab writes over another's: a game that is changed gets
// a new name, and only the state that it was changed from is removed.
import type { Work } from "../session.js";
import { askToPersist, ifStorable, newName, readStored, storedText } from "./storage.js";

export interface Kept {
  work: Work;
  /** Its name on the shelf, where another tab may since have gone on from it. */
  shelved?: string;
}

const prefix = "floodit.game.";
/** In characters, for all but the latest: half of what browsers allow. */
const room = 2_500_000;
const most = { used: 30, unused: 5 };

const isUsed = ({ game, searched }: Work) =>
  Boolean(game.played.length + game.undone.length > 0 || game.edited || game.picture || searched);

/** The latest first. */
function names(): string[] {
  const keys = ifStorable(() => Object.keys(localStorage)) ?? [];
  const own = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  return own.sort().reverse();
}

const remove = (name: string) => ifStorable(() => localStorage.removeItem(prefix + name));

/** The latest first. */
export function shelvedGames(): Required<Kept>[] {
  return names().flatMap((shelved) => {
    const work = readStored<Kept>(() => localStorage, prefix + shelved)?.work;
    return work ? [{ work, shelved }] : [];
  });
}

/** Boards that were only looked at never push out a game. */
function forgetOldest(): void {
  const earlier = shelvedGames().slice(1);
  let left = room;
  for (const kind of ["used", "unused"] as const) {
    const games = earlier.filter(({ work }) => isUsed(work) === (kind === "used"));
    for (const [at, { work, shelved }] of games.entries()) {
      const { length } = storedText({ work });
      if (at < most[kind] && length <= left) left -= length;
      else remove(shelved);
    }
  }
}

/** Returns the name that the game has now: the old one, if the work did not fit. */
function put(name: string, { work, shelved }: Kept): string | undefined {
  const isAnother = !names().some((known) => known === shelved);
  const written = ifStorable(() => {
    localStorage.setItem(prefix + name, storedText({ work }));
    return name;
  });
  if (written && shelved && shelved !== name) remove(shelved);
  if (isAnother) forgetOldest();
  return written ?? shelved;
}

/** For work that the user has just changed. */
export function shelveAsLatest(kept: Kept): string | undefined {
  if (isUsed(kept.work)) askToPersist();
  // The clock may have been put back.
  return put(newName(Math.max(Date.now(), parseInt(names()[0] ?? "0") + 1)), kept);
}

/** For work that has only arrived, or that a search has added to. It stays behind the user's own. */
export function shelveQuietly(kept: Kept): string | undefined {
  if (kept.shelved) return put(kept.shelved, kept);
  const games = shelvedGames();
  const game = JSON.stringify(kept.work.game);
  if (games.some(({ work }) => JSON.stringify(work.game) === game)) return undefined;
  const [latest] = games;
  const isBehind = latest && isUsed(latest.work);
  return isBehind ? put(newName(parseInt(latest.shelved) - 1), kept) : shelveAsLatest(kept);
}

/** A browser may still hold a single game from before the shelf, under a key of its own. */
export function shelveLoneGame(): void {
  const key = "floodit.latest";
  const lone = readStored<Kept>(() => localStorage, key);
  if (lone && shelveAsLatest(lone)) localStorage.removeItem(key);
}
