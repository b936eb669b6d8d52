// Text reaches the page only as text nodes and attributes, never as markup.
import type { Swatch } from "floodit";
import { nameOf } from "./words.js";

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function setAria(part: Element, name: string, value?: string | boolean): void {
  if (value === undefined) part.removeAttribute(`aria-${name}`);
  else part.setAttribute(`aria-${name}`, String(value));
}

export function painted<K extends "button" | "span">(tag: K, className: string, swatch: Swatch) {
  const made: HTMLElement = element(tag, className, swatch.symbol);
  made.style.background = swatch.fill;
  made.style.color = swatch.ink;
  made.title = nameOf(swatch);
  setAria(made, "label", `Colour ${swatch.label}`);
  if (tag === "span") made.setAttribute("role", "img");
  return made as HTMLElementTagNameMap[K];
}

export const chip = (swatch: Swatch) => painted("span", "chip", swatch);

export const namedChip = (swatch: Swatch) =>
  element("span", "named", chip(swatch), " ", nameOf(swatch));

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setUsable(button: HTMLElement, usable: boolean): void {
  setAria(button, "disabled", !usable);
}

export function showDialog(dialog: HTMLDialogElement): void {
  // eslint-disable-next-line no-restricted-syntax -- older browsers throw only if it is open
  if (!dialog.open) dialog.showModal();
}

export function closeDialogs(except = ""): void {
  for (const dialog of document.querySelectorAll("dialog"))
    if (dialog.id !== except) dialog.close();
}

export function field(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

export function numberIn(form: HTMLFormElement, name: string): number | undefined {
  const { value } = field(form, name);
  return value === "" ? undefined : Number(value);
}

export const sizeIn = (form: HTMLFormElement) => ({
  rows: numberIn(form, "rows"),
  columns: numberIn(form, "columns"),
  colors: numberIn(form, "colors"),
});

export function onSubmit(form: HTMLFormElement, handle: (event: SubmitEvent) => unknown): void {
  form.onsubmit = (event) => {
    event.preventDefault();
    handle(event);
  };
}
