import { loadTilings } from "./board/geometry.js";
import { byId } from "./dom.js";
import { fetchSolver } from "./engine/engine.js";

async function offerRetry(cause: string): Promise<void> {
  const [text, retry] = [byId("loading-text"), byId("loading-retry")];
  const loading = text.textContent;
  text.textContent = cause;
  retry.hidden = false;
  await new Promise((resolve) => (retry.onclick = ononline = resolve));
  text.textContent = loading;
  retry.hidden = true;
}

/** Ends only when the solver answers. */
export async function loadSolver(): Promise<void> {
  for (;;) {
    let cause = "The solver could not be downloaded. Check your connection.";
    try {
      await fetchSolver();
      cause = "The solver cannot run in this browser.";
      return await loadTilings();
    } catch {
      await offerRetry(cause);
    }
  }
}

export function finishLoading(): void {
  byId("loading").hidden = true;
  document.body.classList.remove("loading");
}
