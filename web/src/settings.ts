import type { BoardView } from "./board/view.js";
import { byId } from "./dom.js";

/** Storage may be blocked; the settings then last for this visit. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function setUpSettings(view: BoardView): void {
  const theme = byId<HTMLSelectElement>("theme");
  const symbols = byId<HTMLInputElement>("symbols");
  theme.value = withStorage((storage) => storage.getItem("floodit.theme")) ?? "system";
  symbols.checked = withStorage((storage) => storage.getItem("floodit.symbols")) !== "false";

  function apply(): void {
    document.documentElement.dataset.theme = theme.value;
    view.showSymbols(symbols.checked);
  }

  theme.onchange = symbols.onchange = () => {
    apply();
    withStorage((storage) => {
      storage.setItem("floodit.theme", theme.value);
      storage.setItem("floodit.symbols", String(symbols.checked));
    });
  };
  matchMedia("(prefers-color-scheme: dark)").onchange = apply;
  apply();
}
