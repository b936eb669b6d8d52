import { byId } from "./dom.js";
import type { Tabs } from "./panels/tabs.js";

const buttons: Record<string, string | undefined> = {
  n: "new-button",
  o: "open-button",
  p: "play-tab",
  s: "solve-tab",
  e: "edit-tab",
};

/** The key that the event stands for, unless it is the browser's or a control's. */
function shortcut(event: KeyboardEvent): string | undefined {
  // Every box to type in is in a dialog.
  if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) {
    return undefined;
  }
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return key === "z" ? (event.shiftKey ? "r" : "u") : undefined;
  const usesArrows = (event.target as Element).matches("select, [type=range]");
  // Some keyboards need Shift for each digit of a number.
  return key === "shift" || (usesArrows && key.startsWith("arrow")) ? undefined : key;
}

export function setUpKeys(tabs: Tabs): void {
  document.addEventListener("keydown", (event) => {
    const key = shortcut(event);
    if (key === undefined) return;
    const button = buttons[key];
    if (tabs.panel.key(key) || button) event.preventDefault();
    if (button) byId(button).click();
  });
}
