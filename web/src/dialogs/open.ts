// Boards that come as text: typed, or in a file. What cannot be read waits here to be corrected, and
// what can be read in several ways, for the user to choose one.
import type { ReadOptions, Remark } from "floodit";
import { byId, element, field, numberIn, onSubmit, showDialog } from "../dom.js";
import { engines, Refusal } from "../engine/engine.js";
import { type Game, gameOf } from "../game.js";
import { choicesIn, inWords, sentence } from "../words.js";
import { Errand } from "./errand.js";

export type Source = string | File;

interface Chosen {
  options: ReadOptions;
  /** The words of the questions so far. */
  answered: string[];
}

export interface Found {
  game: Game;
  source: Source;
  chosen: Chosen;
  format: string;
  /** Which of the source's boards it is, counted from 1. */
  number: number;
  count: number;
}

const mostBytes = 2 ** 23;
const nothingChosen: Chosen = { options: {}, answered: [] };

const dialog = byId<HTMLDialogElement>("open-dialog");
const form = byId<HTMLFormElement>("open-form");
const textBox = byId<HTMLTextAreaElement>("open-text");
const details = byId<HTMLDetailsElement>("open-options");
const choices = byId("open-choices");
const errand = new Errand(form, byId("open-error"));
/** What Load reads, and the choices that a board has already been read from it with. */
let held: { source: Source; chosen: Chosen } = { source: "", chosen: nothingChosen };
let open: (found: Found) => void;

/** `guess` would settle all questions, but the user who chose it was answering one. */
function askFurther(doubts: Remark[] = [], { answered }: Chosen): void {
  const doubt = doubts.find((one) => !answered.includes(inWords(one)));
  if (!doubt) return;
  const reading = "the board as it is written";
  const asWritten = { text: "", option: "guess", value: "true", reading };
  const isQuestion = doubt.some((phrase) => phrase.reading);
  throw new Refusal(inWords(doubt), isQuestion ? doubt : [...doubt, asWritten]);
}

/** The dialog's fields count only while it is open. */
export async function readText(source: Source, chosen = nothingChosen): Promise<Found> {
  const format = (dialog.open && field(form, "format").value.trim()) || undefined;
  const number = (dialog.open && numberIn(form, "number")) || 1;
  if (new Blob([source]).size > mostBytes) {
    throw new Error(
      "this is neither a picture nor a text of up to 8 MB; the floodit command reads longer texts",
    );
  }
  const content = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
  const options = { format, ...chosen.options };
  const puzzles = await engines.rules.call("read", [content, options]);
  const puzzle = puzzles[number - 1];
  if (!puzzle) throw new Error(`there is no board ${number}: found ${puzzles.length}`);
  askFurther(puzzle.remarks, chosen);
  const [game, count] = [await gameOf(puzzle), puzzles.length];
  return { game, source, chosen: { ...chosen, options }, format: puzzle.format, number, count };
}

/** If the error has none, the last question's choices stay, so that another can be tried. */
function offerChoices(error: unknown, chosen: Chosen): void {
  const question = error instanceof Refusal ? error.remark : [];
  const offered = choicesIn(question);
  if (offered.length === 0) return;
  const answered = [...chosen.answered, inWords(question)];
  const buttons = offered.map(({ label, options }) =>
    Object.assign(element("button", "", label), {
      type: "button",
      onclick: () => load({ options: { ...chosen.options, ...options }, answered }),
    }),
  );
  choices.replaceChildren(...buttons);
  choices.focus();
  choices.scrollIntoView({ block: "nearest" });
}

function load(chosen: Chosen): void {
  const asked = held;
  errand.run(
    () => readText(asked.source, chosen),
    open,
    (error) => asked === held && offerChoices(error, chosen),
  );
}

function hold(source: Source): void {
  held = { source, chosen: nothingChosen };
  choices.replaceChildren();
  byId("open-file-name").textContent = typeof source === "string" ? "" : source.name;
}

export function showOpenDialog(source: Source = textBox.value, error?: unknown): void {
  if (!dialog.open) form.reset();
  textBox.value = typeof source === "string" ? source : "";
  hold(source);
  showDialog(dialog);
  errand.say(error ? sentence(error) : "");
  offerChoices(error, nothingChosen);
}

export function chooseAnother({ source, chosen, number, count }: Found): void {
  showOpenDialog(source);
  held.chosen = chosen;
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
