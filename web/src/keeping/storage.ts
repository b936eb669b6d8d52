/** Storage may be blocked or full; what would be stored then lasts for this visit. */
export function ifStorable<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Later names sort after earlier ones. */
export const newName = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;
