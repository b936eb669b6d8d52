import { byId, onSubmit, showDialog } from "../dom.js";
import { fragmentOf } from "../game.js";
import { attempt } from "../notice.js";
import { isInDoubt } from "../picture/reading.js";
import type { Session } from "../session.js";

export function setUpShareDialog(session: Session): void {
  const link = byId<HTMLInputElement>("link");
  const withMoves = byId<HTMLInputElement>("share-moves");
  const say = (text: string) => (byId("share-status").textContent = text);

  async function update(): Promise<void> {
    const { game } = session;
    const fragment = await fragmentOf(withMoves.checked ? game : { ...game, played: [] });
    link.value = new URL(fragment, location.href).href;
    const contents = withMoves.checked ? "The board and your moves are" : "The whole board is";
    const caution = isInDoubt(game) ? " The link does not carry the picture's doubts." : "";
    say(`${contents} in the link. Nothing is sent anywhere.${caution}`);
  }

  async function copy(): Promise<void> {
    link.select();
    await navigator.clipboard.writeText(link.value);
    say("Copied.");
  }

  byId("share-button").onclick = () =>
    attempt(update().then(() => showDialog(byId("share-dialog"))));
  withMoves.onchange = () => attempt(update(), say);
  onSubmit(byId("share-form"), () =>
    attempt(copy(), () => say("The link is selected: copy it from there.")),
  );
}
