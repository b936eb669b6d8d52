import { callOnBoard, sentAll } from "./boards.js";
import { Bytes, call, isFile, loosened } from "./bridge.js";
import type * as T from "./types.js";

function asFile(value: unknown, name: string): Bytes {
  if (!isFile(value)) throw new TypeError(`${name} must be a string or a Uint8Array`);
  return new Bytes(value);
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
  return callOnBoard("checkProof", board, { ...options, proof: asFile(proof, "a proof") });
}

/** The same for a file with a certificate for each board, as `floodit solve --proof` writes. */
export function checkProofs(
  boards: T.Boards,
  proofs: string | Uint8Array,
  options: T.ReadOptions = {},
): number[] {
  return call("checkProofs", {
    ...options,
    proofs: asFile(proofs, "proofs"),
    boards: sentAll(boards),
  });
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
  const given = Array.isArray(answers)
    ? loosened(answers)
    : asFile(answers, "answers that are not a list");
  return call("grade", { ...options, answers: given, boards: sentAll(boards) });
}
