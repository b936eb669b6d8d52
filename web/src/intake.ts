// Boards that come from outside: typed, chosen, pasted, dropped or shared. None takes the place of the
// user's work unasked.
import {
  chooseAnother,
  type Found,
  readText,
  setUpOpenDialog,
  showOpenDialog,
  type Source,
} from "./dialogs/open.js";
import { askToReplace } from "./dialogs/replace.js";
import { askForHelp } from "./dialogs/reread.js";
import { byId, closeDialogs } from "./dom.js";
import { engines, Stopped } from "./engine/engine.js";
import type { Game, Picture } from "./game.js";
import { keepPicture } from "./keeping/pictures.js";
import { attempt, notify } from "./notice.js";
import { decode } from "./picture/decoding.js";
import { readPicture } from "./picture/reading.js";
import type { Session } from "./session.js";

/** No stray text passes for a board in these formats. */
const unmistakable = ["link", "json", "tatham", "colorfill", "openflood", "kami", "kami2"];

async function isPicture(file: File): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, 16).arrayBuffer());
  return file.type.startsWith("image/") || engines.rules.call("isImage", [head]);
}

export class Intake {
  /** Only the last to arrive is opened. */
  #latest?: Source;

  constructor(private readonly session: Session) {
    setUpOpenDialog((found) => this.#offerText(found, false));
    for (const [button, id] of [
      ["screenshot-button", "screenshot-file"],
      ["open-file-button", "open-file"],
    ] as const) {
      const chooser = byId<HTMLInputElement>(id);
      byId(button).onclick = () => chooser.click();
      chooser.onchange = () => {
        const [file] = chooser.files!;
        chooser.value = "";
        if (file) this.receive(file);
      };
    }
    byId("unshared-choose").onclick = () => byId("screenshot-button").click();
    const callOff = () => (this.#latest = undefined);
    byId("open-dialog").addEventListener("cancel", callOff);
    byId("open-cancel").addEventListener("click", callOff);
    document.addEventListener("paste", (event) => this.#transfer(event, event.clipboardData));
    document.addEventListener("drop", (event) => this.#transfer(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => event.preventDefault());
  }

  receive(source: Source): void {
    this.#latest = source;
    attempt(this.#take(source));
  }

  #transfer(event: Event, data: DataTransfer | null): void {
    const text = data?.getData("text/plain");
    // A spreadsheet copies its cells both as text and as a picture of them.
    const file = text?.includes("\t") ? undefined : data?.files[0];
    if (!file && (event.target as Element).closest?.("dialog :is(input, textarea)")) return;
    event.preventDefault();
    if (file) this.receive(file);
    else if (text?.trim()) this.receive(text);
  }

  async #take(source: Source): Promise<void> {
    if (typeof source !== "string" && (await isPicture(source))) return this.#takePicture(source);
    closeDialogs("open-dialog");
    notify();
    try {
      const found = await this.#ifLatest(source, readText(source));
      const mayBeStray = typeof source === "string" && !unmistakable.includes(found.format);
      closeDialogs();
      this.#offerText(found, mayBeStray);
    } catch (error) {
      if (source === this.#latest) showOpenDialog(source, error);
    }
  }

  async #takePicture(file: File): Promise<void> {
    closeDialogs();
    notify("Reading the picture…");
    // A picture that floodit drew carries its board. Of any other, this reads nothing.
    const carrying = readText(file, { options: { format: "image" }, answered: [] }).catch(
      () => undefined,
    );
    const carried = await this.#ifLatest(file, carrying);
    if (carried) {
      notify();
      return this.#offerText(carried, false);
    }
    const image = await this.#ifLatest(file, decode(file));
    const offer = (game: Game & { picture: Picture }) => {
      const isDoubtful = game.picture.doubts.length > 0;
      this.#offer(game, isDoubtful && this.session.game.picture !== undefined, () =>
        attempt(this.#openPicture(game, file)),
      );
    };
    const reading = this.#ifLatest(file, readPicture(image)).finally(() => {
      if (file === this.#latest) notify();
    });
    attempt(reading.then(offer), (cause) => askForHelp(image, cause, offer));
  }

  async #ifLatest<T>(source: Source, work: Promise<T>): Promise<T> {
    return work.finally(() => {
      if (source !== this.#latest) throw new Stopped();
    });
  }

  #offer(game: Game, askAnyway: boolean, open: () => void): void {
    if (askAnyway || this.session.hasEffort) askToReplace(game, open);
    else open();
  }

  async #openPicture(game: Game & { picture: Picture }, file: File): Promise<void> {
    const id = await keepPicture(file);
    this.session.open({ ...game, picture: { ...game.picture, id } }, "edit");
  }

  #offerText(found: Found, askAnyway: boolean): void {
    const { game, number, count } = found;
    this.#offer(game, askAnyway, () => {
      this.session.open(game, this.session.mode === "solve" ? "solve" : "play");
      if (count === 1) return;
      const another = { label: "Choose another", run: () => chooseAnother(found) };
      notify(`This is board ${number} of ${count}.`, another);
    });
  }
}
