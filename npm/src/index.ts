// Every function here is synchronous and runs on the calling thread. Bad boards and moves throw
// InputError, and bad options RangeError.
export { checkProof, checkProofs, grade } from "./checks.js";
export * from "./errors.js";
export { read, write } from "./formats.js";
export { generate, rate } from "./levels.js";
export { isImage, readScreenshot, render, renderFrames, tiling } from "./pictures.js";
export { hint, play, review, solve } from "./searches.js";
export type * from "./types.js";
