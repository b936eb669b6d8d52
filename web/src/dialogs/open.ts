// Boards that come as text: typed, or in a file. What cannot be read waits here to be corrected.
import type { ReadOptions } from "floodit";
import { byId, field, numberIn, onSubmit } from "../dom.js";
import { engines, Refusal } from "../engine/engine.js";
import { type Game, gameOf } from "../game.js";
import { doubtsIn } from "../words.js";
import { Errand } from "./errand.js";

export type Source = string | File;

export interface Found {
  game: Game;
  source: Source;
  format: string;
  doubts: string[];
  /** Which of the source's boards it is, counted from 1. */
  number: number;
  count: number;
}

const mostBytes = 2 ** 23;

const dialog = byId<HTMLDialogElement>("open-dialog");
const form = byId<HTMLFormElement>("open-form");
const textBox = byId<HTMLTextAreaElement>("open-text");
const details = byId<HTMLDetailsElement>("open-options");
const errand = new Errand(form, byId("open-error"));
/** The file that the dialog names, which Load reads again. */
let waitingFile: File | undefined;

function readOptions(): ReadOptions {
  const [matchCase, splitAtBlankRows, free] = ["matchCase", "splitAtBlankRows", "free"].map(
    (name) => ({ true: true, false: false })[field(form, name).value],
  );
  const format = field(form, "format").value.trim() || undefined;
  return { format, matchCase, splitAtBlankRows, free };
}

/** The dialog's options count only while it is open. */
export async function readText(source: Source): Promise<Found> {
  const [options, number = 1] = dialog.open ? [readOptions(), numberIn(form, "number")] : [{}];
  if (new Blob([source]).size > mostBytes) {
    throw new Error("this page reads up to 8 MB; the floodit command reads more");
  }
  const content = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
  const puzzles = await engines.rules.call("read", [content, options]).catch((error: unknown) => {
    // Shows the controls that the error names.
    details.open ||= error instanceof Refusal && error.remark.some(({ option }) => option);
    throw error;
  });
  const puzzle = puzzles[number - 1];
  if (!puzzle) throw new Error(`there is no board ${number}: found ${puzzles.length}`);
  const { format, remarks } = puzzle;
  const game = await gameOf(puzzle);
  return { game, source, format, doubts: doubtsIn(remarks), number, count: puzzles.length };
}

function hold(source: Source): void {
  waitingFile = typeof source === "string" ? undefined : source;
  textBox.value = typeof source === "string" ? source : "";
  byId("open-file-name").textContent = waitingFile?.name ?? "";
}

export function showOpenDialog(source: Source = textBox.value, cause = ""): void {
  if (!dialog.open) form.reset();
  hold(source);
  dialog.showModal();
  errand.say(cause);
}

export function chooseAnother({ source, number, count }: Found): void {
  showOpenDialog(source);
  details.open = true;
  field(form, "number").value = String((number % count) + 1);
  field(form, "number").focus();
}

export function setUpOpenDialog(open: (found: Found) => void): void {
  byId("open-button").onclick = () => {
    showOpenDialog();
    textBox.select();
  };
  dialog.addEventListener("close", () => (details.open = false));
  textBox.oninput = () => hold(textBox.value);
  onSubmit(form, () => {
    const source = waitingFile ?? textBox.value;
    if (!waitingFile && textBox.value.trim() === "") {
      return errand.say("Type or paste a board, or choose a file.");
    }
    errand.run(() => readText(source), open);
  });
}
