import { draw, sceneOf } from "../board/drawing.js";
import { byId, onSubmit, showDialog } from "../dom.js";
import type { Game } from "../game.js";
import { sizeOf } from "../words.js";

/** In CSS pixels. */
const previewRoom = { width: 240, height: 130 };

/** Shows a board that has arrived, and opens it only if the user says so. */
export function askToReplace(game: Game, open: () => void): void {
  const dialog = byId<HTMLDialogElement>("replace-dialog");
  draw(byId<HTMLCanvasElement>("preview"), sceneOf(game, previewRoom));
  byId("replace-text").textContent =
    `It was read as a ${sizeOf(game)}, and would take the place of yours.`;
  onSubmit(byId("replace-form"), () => {
    dialog.close();
    open();
  });
  showDialog(dialog);
}
