import type { BoardView } from "./board/view.js";
import { byId, setUsable, showDialog } from "./dom.js";
import type { Keeper } from "./keeping/address.js";
import { hasPreviousBoard } from "./keeping/steps.js";
import { ifStorable } from "./keeping/storage.js";

export function setUpSettings(view: BoardView): void {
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

/** It is modal, so that the tap that closes it reaches nothing else. */
export function setUpMenu(keeper: Keeper): void {
  const [menu, previous] = [byId<HTMLDialogElement>("menu"), byId("previous")];
  byId("menu-button").onclick = () => {
    setUsable(previous, hasPreviousBoard() || keeper.earlierGames.length > 0);
    showDialog(menu);
  };
  menu.onclick = ({ target, clientX, clientY }) => {
    const { left, top, right, bottom } = menu.getBoundingClientRect();
    const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target === menu && isOutside) menu.close();
  };
  // An installed page may have no Back button of its own.
  previous.onclick = () => {
    const [earlier] = keeper.earlierGames;
    if (hasPreviousBoard()) history.back();
    else if (earlier) keeper.reopen(earlier);
    else return;
    menu.close();
  };
}
