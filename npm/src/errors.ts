import type { Remark } from "./types.js";

/** A board, picture or move that cannot be read. */
export class InputError extends Error {
  override readonly name = "InputError";

  /**
   * @param line Counted from 1; 0 if the fault has no line.
   * @param remark The reason, with the options and cells that it names.
   */
  constructor(
    reason: string,
    readonly line = 0,
    readonly remark: Remark = [{ text: reason }],
  ) {
    super(line > 0 ? `line ${line}: ${reason}` : reason);
  }
}

/** `generate` gave up looking for a board that fits. */
export class NoLevelError extends Error {
  override readonly name = "NoLevelError";

  /** @param remark The reason, with the options that it names. */
  constructor(
    reason: string,
    readonly remark: Remark = [{ text: reason }],
  ) {
    super(reason);
  }
}
