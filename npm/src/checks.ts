import { callOnBoard, callOnBoards } from "./boards.js";
import { isFile, toLooseJson } from "./bridge.js";
import type * as T from "./types.js";

function asFile(value: unknown, name: string): string | Uint8Array {
  if (!isFile(value)) throw new TypeError(`${name} must be a string or a Uint8Array`);
  return value;
}

/**
 * The lower bound that a certificate proves: no answer has fewer moves. The checker trusts nothing
 * in it, and throws `InputError` if it proves nothing.
 */
export function checkProof(
  board: T.Board,
  proof: string | Uint8Array,
  options: T.ReadOptions & T.Played = {},
): number {
  return callOnBoard("checkProof", board, options, { attachment: asFile(proof, "a proof") });
}

/** The same for a file with a certificate for each board, as `floodit solve --proof` writes. */
export function checkProofs(
  boards: T.Boards,
  proofs: string | Uint8Array,
  options: T.ReadOptions = {},
): number[] {
  return callOnBoards("checkProofs", boards, options, { attachment: asFile(proofs, "proofs") });
}

/**
 * Sets each board's answer beside its optimum. `answers` is a list, or a file's text or bytes. A bad
 * or missing answer is a failed grade.
 */
export function grade(
  boards: T.Boards,
  answers: string | Uint8Array | readonly (T.Moves | number | null | undefined)[],
  options: T.GradeOptions = {},
): T.Grade[] {
  const listed = Array.isArray(answers);
  // A line each, so that no answer can spoil another.
  const attachment = listed
    ? Array.from(answers, (answer) => toLooseJson(answer ?? null) + "\n").join("")
    : asFile(answers, "answers that are not a list");
  return callOnBoards("grade", boards, { ...options, listed }, { attachment });
}
