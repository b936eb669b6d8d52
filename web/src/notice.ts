import { byId } from "./dom.js";
import { Stopped } from "./engine/engine.js";
import { sentence } from "./words.js";

/** Shows the text above the board, or hides the notice if there is none. */
export function notify(text = ""): void {
  byId("notice").hidden = text === "";
  byId("notice-text").textContent = text;
}

/** Runs work that nothing waits for. A failure is shown; being stopped is not one. */
export function attempt(work: Promise<unknown>, show: (cause: string) => unknown = notify): void {
  work.catch((error: unknown) => {
    if (!(error instanceof Stopped)) show(sentence(error));
  });
}

byId("notice-close").onclick = () => notify();
