const version = 1;

/** Storage may be blocked or full; what would be stored then lasts for this visit. */
export function ifStorable<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the storage by itself. Firefox puts the question to the user. */
export function askToPersist(): void {
  // Plain HTTP has no `navigator.storage`.
  const ask = async () => navigator.storage.persist();
  if (!hasAskedToPersist) ask().catch(() => undefined);
  hasAskedToPersist = true;
}

export const storedText = (record: object) => JSON.stringify({ version, ...record });

export function readStored<T>(storage: () => Storage, key: string): T | undefined {
  return ifStorable(() => {
    const stored = JSON.parse(storage().getItem(key)!) as T & { version: number };
    return stored.version === version ? stored : undefined;
  });
}

/** Later names sort after earlier ones. */
export const newName = (time = Date.now()) => `${time}-${Math.random().toString(36).slice(2)}`;
