import { loadTilings } from "./board/geometry.js";
import { byId } from "./dom.js";
import { fetchSolver, Refusal } from "./engine/engine.js";
import { sentence } from "./words.js";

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
    try {
      await fetchSolver();
      return await loadTilings();
    } catch (error) {
      await offerRetry(
        error instanceof Refusal
          ? sentence(error)
          : "The solver could not be downloaded. Check your connection.",
      );
    }
  }
}

export function finishLoading(): void {
  byId("loading").hidden = true;
  for (const part of document.querySelectorAll<HTMLElement>("[inert]")) part.inert = false;
}
