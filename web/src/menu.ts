import type { BoardView } from "./board/view.js";
import { byId, setUsable } from "./dom.js";
import { hasPreviousBoard } from "./keeping/steps.js";
import { ifStorable } from "./keeping/storage.js";

function setUpSettings(view: BoardView): void {
  const theme = byId<HTMLSelectElement>("theme");
  const symbols = byId<HTMLInputElement>("symbols");
  theme.value = ifStorable(() => localStorage.getItem("floodit.theme")) ?? "system";
  symbols.checked = ifStorable(() => localStorage.getItem("floodit.symbols")) !== "false";

  function apply(): void {
    document.documentElement.dataset.theme = theme.value;
    view.showSymbols(symbols.checked);
  }

  theme.onchange = symbols.onchange = () => {
    apply();
    ifStorable(() => {
      localStorage.setItem("floodit.theme", theme.value);
      localStorage.setItem("floodit.symbols", String(symbols.checked));
    });
  };
  matchMedia("(prefers-color-scheme: dark)").onchange = apply;
  apply();
}

export function setUpMenu(view: BoardView): void {
  const [menu, previous] = [byId("menu"), byId("previous")];
  setUpSettings(view);
  // An installed page may have no Back button of its own.
  menu.addEventListener("beforetoggle", () => setUsable(previous, hasPreviousBoard()));
  previous.onclick = () => {
    if (!hasPreviousBoard()) return;
    menu.hidePopover();
    history.back();
  };
}
