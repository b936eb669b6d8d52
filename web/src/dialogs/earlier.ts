import { draw, sceneOf } from "../board/drawing.js";
import { byId, element, showDialog } from "../dom.js";
import type { Keeper } from "../keeping/address.js";
import type { Work } from "../session.js";
import { moves, sentence, sizeOf } from "../words.js";

/** In CSS pixels. */
const previewRoom = { width: 52, height: 52 };

function progressOf({ game, searched, step, ahead }: Work): string {
  const length = searched ? ahead?.answer?.length : undefined;
  const facts = [
    game.picture && "from a screenshot",
    game.edited && "edited",
    game.played.length > 0 && `${moves(game.played.length)} played`,
    length && `at move ${Math.min(step + 1, length)} of an answer of ${length}`,
  ];
  return sentence(facts.filter(Boolean).join(", ") || "no moves played");
}

function buttonFor(work: Work): HTMLButtonElement {
  const preview = element("canvas", "");
  draw(preview, sceneOf(work.game, previewRoom));
  const words = element("span", "", sizeOf(work.game), element("small", "", progressOf(work)));
  return Object.assign(element("button", "", preview, words), { type: "button" });
}

export function setUpEarlierGames(keeper: Keeper): void {
  const dialog = byId<HTMLDialogElement>("earlier-dialog");
  byId("earlier-button").onclick = () => {
    const buttons = keeper.earlierGames.map((kept) => {
      const button = buttonFor(kept.work);
      button.onclick = () => {
        dialog.close();
        keeper.reopen(kept);
      };
      return button;
    });
    byId("earlier-games").replaceChildren(...buttons);
    byId("earlier-none").hidden = buttons.length > 0;
    byId<HTMLDialogElement>("open-dialog").close();
    showDialog(dialog);
  };
}
