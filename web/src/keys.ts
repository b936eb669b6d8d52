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
  if (event.altKey || document.querySelector("dialog[open]")) return undefined;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return key === "z" ? (event.shiftKey ? "r" : "u") : undefined;
  const target = event.target as Element;
  const belongsToTarget = target.matches("select")
    ? !/^\d$/.test(key)
    : target.matches("[type=range]") && key.startsWith("arrow");
  // Some keyboards need Shift for each digit of a number.
  return key === "shift" || belongsToTarget ? undefined : key;
}

/** A key does one thing: the panel has it first, and otherwise whatever has the focus. */
export function setUpKeys(tabs: Tabs): void {
  function handle(event: KeyboardEvent): void {
    const key = shortcut(event);
    if (key === undefined) return;
    const button = buttons[key];
    if (!tabs.panel.key(key) && !button) return;
    event.preventDefault();
    event.stopPropagation();
    if (button) byId(button).click();
  }
  document.addEventListener("keydown", handle, { capture: true });
}
