// Reading a screenshot with the user's help: its size, its count of colours, or where it lies.
import type { Point, Rectangle, ScreenshotOptions } from "floodit";
import { byId, field, onSubmit, showDialog, sizeIn } from "../dom.js";
import type { Game } from "../game.js";
import { attempt } from "../notice.js";
import { imageOf } from "../picture/decoding.js";
import { corrections, readPicture, withChanges } from "../picture/reading.js";
import type { Session } from "../session.js";
import { counted } from "../words.js";
import { Errand } from "./errand.js";

const dialog = byId<HTMLDialogElement>("reread-dialog");
const form = byId<HTMLFormElement>("reread-form");
const canvas = byId<HTMLCanvasElement>("picture");
const errand = new Errand(form, byId("reread-error"));

/** In CSS pixels: anything smaller is a tap. */
const smallestCrop = 12;

function cropInForm(): Rectangle | undefined {
  const numbers = field(form, "crop").value.match(/\d+/g)?.map(Number);
  return numbers?.length === 4 ? (numbers as Rectangle) : undefined;
}

function options(): ScreenshotOptions {
  return { ...sizeIn(form), crop: cropInForm() };
}

function showPicture(image: HTMLCanvasElement, found?: Rectangle): void {
  const { width, height } = image;
  const pen = Object.assign(canvas, { width, height }).getContext("2d")!;
  const draw = () => {
    const outline = cropInForm() ?? found;
    pen.clearRect(0, 0, width, height);
    pen.drawImage(image, 0, 0);
    pen.strokeStyle = "#e0007a";
    pen.lineWidth = Math.max(width, height) / 100;
    if (outline) pen.strokeRect(...outline);
  };
  const pointOf = ({ offsetX, offsetY }: PointerEvent): Point => {
    const within = (share: number, size: number) =>
      Math.round(size * Math.max(0, Math.min(1, share)));
    return [
      within(offsetX / canvas.clientWidth, width),
      within(offsetY / canvas.clientHeight, height),
    ];
  };
  canvas.onpointerdown = (down) => {
    const [x, y] = pointOf(down);
    canvas.setPointerCapture(down.pointerId);
    canvas.onlostpointercapture = () => (canvas.onpointermove = null);
    canvas.onpointermove = (move) => {
      const [toX, toY] = pointOf(move);
      const crop = [Math.min(x, toX), Math.min(y, toY), Math.abs(toX - x), Math.abs(toY - y)];
      if (Math.min(crop[2]!, crop[3]!) < (smallestCrop * width) / canvas.clientWidth) return;
      field(form, "crop").value = crop.join(", ");
      draw();
    };
  };
  field(form, "crop").oninput = draw;
  draw();
}

type Reading = Awaited<ReturnType<typeof readPicture>>;

function ask(
  image: HTMLCanvasElement,
  old: Game | undefined,
  use: (game: Reading) => unknown,
): void {
  const corrected = old ? corrections(old).length : 0;
  const { grid } = old?.board ?? {};
  const found = { rows: grid?.length, columns: grid?.[0]!.length, colors: old?.palette.length };
  form.reset();
  for (const [name, value] of Object.entries(found))
    field(form, name).placeholder = `${value ?? ""}`;
  for (const [name, value] of Object.entries(old?.picture?.options ?? {}))
    field(form, name).value = [value ?? []].flat().join(", ");
  byId("keep-label").textContent = `Keep my ${counted(corrected, "correction")}`;
  byId("keep-label").parentElement!.hidden = corrected === 0;
  showPicture(image, old?.picture?.area);
  onSubmit(form, () => errand.run(() => readPicture(image, options()), use));
  errand.say("");
  showDialog(dialog);
}

/** For a picture in which no board was found. The game on the page stays until one is. */
export function askForHelp(
  image: HTMLCanvasElement,
  cause: string,
  use: (game: Reading) => unknown,
) {
  ask(image, undefined, use);
  errand.say(cause);
}

export function setUpRereading(session: Session): void {
  async function reread(old: Game): Promise<void> {
    const { id } = old.picture!;
    ask((await imageOf(id))!, old, async (fresh) => {
      const game = { ...fresh, picture: { ...fresh.picture, id } };
      const changed = await withChanges(game, old, field(form, "keep").checked);
      if (old === session.game) session.set(changed, "edited");
    });
  }
  byId("reread-button").onclick = () => attempt(reread(session.game));
}
