import type { Color, Swatch } from "floodit";
import { painted } from "../dom.js";

/** A button for each colour. They are rebuilt only for another palette, to keep the focus. */
export class ColorButtons {
  buttons = new Map<Color, HTMLButtonElement>();
  #palette: Swatch[] = [];

  constructor(
    private readonly parent: HTMLElement,
    private readonly choose: (color: Color) => void,
  ) {}

  show(palette: Swatch[]): void {
    if (palette === this.#palette) return;
    this.#palette = palette;
    this.buttons = new Map(
      palette.map((swatch) => [swatch.color, painted("button", "color", swatch)]),
    );
    for (const [color, button] of this.buttons) button.onclick = () => this.choose(color);
    this.parent.replaceChildren(...this.buttons.values());
  }

  /** A digit is the colour with that symbol or, if symbols are letters, the one in that place. */
  key(key: string): boolean {
    if (!/^\d$/.test(key)) return false;
    const numbered = this.#palette.some(({ symbol }) => /^\d$/.test(symbol));
    const swatch = numbered
      ? this.#palette.find(({ symbol }) => symbol === key)
      : this.#palette["1234567890".indexOf(key)];
    if (swatch) this.choose(swatch.color);
    return swatch !== undefined;
  }
}
