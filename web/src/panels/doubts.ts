import { byId, element } from "../dom.js";
import { openDoubts } from "../picture/reading.js";
import type { Session } from "../session.js";
import { doubtsIn } from "../words.js";

/** A picture's open doubts stand under the board in every tab, with the button that settles them all. */
export function setUpDoubts(session: Session): void {
  function show(): void {
    const doubts = doubtsIn(openDoubts(session.game));
    byId("unsure").hidden = doubts.length === 0;
    byId("doubts").replaceChildren(...doubts.map((doubt) => element("li", "", doubt)));
  }
  byId("confirm").onclick = () => session.confirmPicture({ confirmed: true });
  session.onChange(show);
  show();
}
