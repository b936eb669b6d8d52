// Boards that come from outside: typed, chosen, pasted or dropped.
import type { ReadOptions } from "floodit";
import { byId, field, numberIn, onSubmit } from "../dom.js";
import { engines, Refusal } from "../engine/engine.js";
import { gameOf, type Open } from "../game.js";
import { attempt } from "../notice.js";
import type { ScreenshotReader } from "../panels/screenshot.js";
import { doubtsOf } from "../words.js";

type Source = string | File;

const mostBytes = 2 ** 23;

const dialog = byId<HTMLDialogElement>("open-dialog");
const form = byId<HTMLFormElement>("open-form");
const textBox = byId<HTMLTextAreaElement>("open-text");
const fileBox = byId<HTMLInputElement>("open-file");
const say = (text: string) => (byId("open-error").textContent = text);

async function isPicture(file: File): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, 8).arrayBuffer());
  return file.type.startsWith("image/") || engines.rules.call("isImage", [head]);
}

function readOptions(): ReadOptions {
  const [matchCase, splitAtBlankRows] = ["matchCase", "splitAtBlankRows"].map(
    (name) => ({ true: true, false: false })[field(form, name).value],
  );
  return { format: field(form, "format").value.trim() || undefined, matchCase, splitAtBlankRows };
}

/** Shows the controls that the error names, and passes it on. */
function revealOptions(error: unknown): never {
  if (error instanceof Refusal && error.remark.some((phrase) => phrase.option)) {
    byId<HTMLDetailsElement>("open-options").open = true;
  }
  throw error;
}

async function loadText(source: Source, open: Open): Promise<void> {
  if (new Blob([source]).size > mostBytes) {
    throw new Error("this page reads up to 8 MB; the floodit command reads more");
  }
  const content = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
  const puzzles = await engines.rules.call("read", [content, readOptions()]);
  const number = numberIn(form, "number") ?? 1;
  const puzzle = puzzles[number - 1];
  if (!puzzle) throw new Error(`there is no board ${number}: found ${puzzles.length}`);
  const which = `This is board ${number} of ${puzzles.length}; Open lets you choose another.`;
  const notes = [...(puzzles.length > 1 ? [which] : []), ...doubtsOf(puzzle)];
  open(await gameOf(puzzle), notes.join(" "));
}

export function setUpOpening(open: Open, screenshots: ScreenshotReader): void {
  let lastFile: File | undefined;

  async function load(source: Source): Promise<void> {
    if (typeof source !== "string" && (await isPicture(source))) {
      dialog.close();
      return attempt(screenshots.read(source));
    }
    await loadText(source, open);
    dialog.close();
  }

  /** What cannot be read waits in the dialog, to be corrected. */
  function loadOrAsk(source: Source): void {
    say("");
    attempt(load(source).catch(revealOptions), (cause) => {
      say(typeof source === "string" ? cause : `${source.name}: ${cause}`);
      if (!dialog.open) dialog.showModal();
    });
  }

  function receive(source: Source | undefined): void {
    if (!source) return;
    if (!dialog.open) form.reset();
    textBox.value = typeof source === "string" ? source : "";
    lastFile = typeof source === "string" ? undefined : source;
    loadOrAsk(source);
  }

  function transfer(event: Event, data: DataTransfer | null): void {
    const text = data?.getData("text/plain");
    // A spreadsheet copies its cells both as text and as a picture of them.
    const file = text?.includes("\t") ? undefined : data?.files[0];
    if (!file && (event.target as Element).closest?.("input, textarea")) return;
    event.preventDefault();
    document.querySelector<HTMLDialogElement>("dialog[open]:not(#open-dialog)")?.close();
    receive(file ?? text);
  }

  byId("open-button").onclick = () => {
    say("");
    dialog.showModal();
    textBox.select();
  };
  fileBox.onclick = () => void (fileBox.value = "");
  fileBox.onchange = () => receive(fileBox.files?.[0]);
  onSubmit(form, () => loadOrAsk(textBox.value.trim() ? textBox.value : (lastFile ?? "")));
  document.addEventListener("paste", (event) => transfer(event, event.clipboardData));
  document.addEventListener("drop", (event) => transfer(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
