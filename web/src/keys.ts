import { byId } from "./dom.js";
import type { Tabs } from "./panels/tabs.js";

const dialogButtons: Record<string, string | undefined> = { n: "new-button", o: "open-button" };

/** The key that the event stands for, unless it is the browser's or a control's. */
function shortcut(event: KeyboardEvent): string | undefined {
  const typing = (event.target as Element).matches("input:not([type=checkbox]), textarea, select");
  if (typing || event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) {
    return undefined;
  }
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return key;
  return key === "z" ? (event.shiftKey ? "r" : "u") : undefined;
}

export function setUpKeys(tabs: Tabs): void {
  document.addEventListener("keydown", (event) => {
    const key = shortcut(event);
    if (key === undefined) return;
    const button = dialogButtons[key];
    if (button) byId(button).click();
    if (button || tabs.panel.key(key)) event.preventDefault();
  });
}
