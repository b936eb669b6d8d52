// Boards that come as text: typed, or in a file. What cannot be read waits here to be corrected, and
// what can be read in several ways, for the user to choose one.
import type { ReadOptions } from "floodit";
import { byId, element, field, numberIn, onSubmit } from "../dom.js";
import { engines, Refusal } from "../engine/engine.js";
import { type Game, gameOf } from "../game.js";
import { choicesIn, doubtsIn, sentence } from "../words.js";
import { Errand } from "./errand.js";

export type Source = string | File;

export interface Found {
  game: Game;
  source: Source;
  options: ReadOptions;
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
const choices = byId("open-choices");
const errand = new Errand(form, byId("open-error"));
/** What Load reads, and the choices that a board has already been read from it with. */
let held: { source: Source; chosen: ReadOptions } = { source: "", chosen: {} };
let open: (found: Found) => void;

/** The dialog's fields count only while it is open. */
export async function readText(source: Source, chosen: ReadOptions = {}): Promise<Found> {
  const format = (dialog.open && field(form, "format").value.trim()) || undefined;
  const number = (dialog.open && numberIn(form, "number")) || 1;
  if (new Blob([source]).size > mostBytes) {
    throw new Error("this page reads up to 8 MB; the floodit command reads more");
  }
  const content = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
  const options = { format, ...chosen };
  const puzzles = await engines.rules.call("read", [content, options]);
  const puzzle = puzzles[number - 1];
  if (!puzzle) throw new Error(`there is no board ${number}: found ${puzzles.length}`);
  const [game, doubts] = [await gameOf(puzzle), doubtsIn(puzzle.remarks)];
  return { game, source, options, format: puzzle.format, doubts, number, count: puzzles.length };
}

/** If the error has none, the last question's choices stay, so that another can be tried. */
function offerChoices(error: unknown, chosen: ReadOptions): void {
  const offered = error instanceof Refusal ? choicesIn(error.remark) : [];
  if (offered.length === 0) return;
  const buttons = offered.map(({ label, options }) =>
    Object.assign(element("button", "", label), {
      type: "button",
      onclick: () => load({ ...chosen, ...options }),
    }),
  );
  choices.replaceChildren(...buttons);
  choices.focus();
  choices.scrollIntoView({ block: "nearest" });
}

function load(chosen: ReadOptions): void {
  const asked = held;
  errand.run(
    () => readText(asked.source, chosen),
    open,
    (error) => asked === held && offerChoices(error, chosen),
  );
}

function hold(source: Source): void {
  held = { source, chosen: {} };
  choices.replaceChildren();
  byId("open-file-name").textContent = typeof source === "string" ? "" : source.name;
}

export function showOpenDialog(source: Source = textBox.value, error?: unknown): void {
  if (!dialog.open) form.reset();
  textBox.value = typeof source === "string" ? source : "";
  hold(source);
  dialog.showModal();
  errand.say(error ? sentence(error) : "");
  offerChoices(error, {});
}

export function chooseAnother({ source, options, number, count }: Found): void {
  showOpenDialog(source);
  held.chosen = options;
  details.open = true;
  field(form, "number").value = String((number % count) + 1);
  field(form, "number").focus();
}

export function setUpOpenDialog(use: typeof open): void {
  open = use;
  byId("open-button").onclick = () => {
    showOpenDialog();
    textBox.select();
  };
  dialog.addEventListener("close", () => (details.open = false));
  textBox.oninput = () => hold(textBox.value);
  field(form, "format").oninput = () => hold(held.source);
  onSubmit(form, () => {
    if (typeof held.source === "string" && held.source.trim() === "") {
      return errand.say("Type or paste a board, or choose a file.");
    }
    load(held.chosen);
  });
}
