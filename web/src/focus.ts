const isShown = (part: Element) =>
  part.getClientRects().length > 0 && getComputedStyle(part).visibility === "visible";

/** When a control goes with the keyboard's focus on it, the chosen tab takes the focus. */
export function rescueFocus(): void {
  let holder: Element | undefined;
  addEventListener("focusin", ({ target }) => (holder = target as Element));
  const observer = new MutationObserver(() => {
    if (!holder || isShown(holder)) return;
    holder = undefined;
    const tab = document.querySelector<HTMLElement>("[role=tab][aria-selected=true]");
    tab?.focus({ preventScroll: true });
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}
