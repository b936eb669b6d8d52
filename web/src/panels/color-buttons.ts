import type { Color, Swatch } from "floodit";
import { painted, setAria } from "../dom.js";

/** How long a digit that may begin a longer number waits for the next. */
const nextDigitMs = 700;

/** A colour whose symbol is a number has that for its key. The others take the numbers left. */
function keysOf(palette: Swatch[]): string[] {
  const symbols = new Set(palette.map(({ symbol }) => symbol));
  let spare = 0;
  return palette.map(({ symbol }) => {
    if (/^\d+$/.test(symbol)) return symbol;
    while (symbols.has(String(++spare)));
    return String(spare);
  });
}

/** A button for each colour. They are rebuilt only for another palette, to keep the focus. */
export class ColorButtons {
  buttons = new Map<Color, HTMLButtonElement>();
  #palette: Swatch[] = [];
  #byKey = new Map<string, Color>();
  #typed = "";
  #timer = 0;
  /** Where a number may have two digits, people end any number with Enter, however late. */
  #expectsEnter = false;

  constructor(
    private readonly parent: HTMLElement,
    private readonly choose: (color: Color) => void,
  ) {
    // A tap ends a number, as another key does.
    addEventListener("pointerdown", () => this.key("tap"), { capture: true });
  }

  show(palette: Swatch[]): void {
    if (palette === this.#palette) return;
    this.#palette = palette;
    this.#typed = "";
    const keys = keysOf(palette);
    this.#byKey = new Map(keys.map((key, at) => [key, palette[at]!.color]));
    if (!this.#byKey.has("0") && this.#byKey.has("10"))
      this.#byKey.set("0", this.#byKey.get("10")!);
    this.buttons = new Map(
      palette.map((swatch, at) => [swatch.color, this.#make(swatch, keys[at]!)]),
    );
    this.parent.replaceChildren(...this.buttons.values());
  }

  press(chosen: unknown): void {
    for (const [color, button] of this.buttons) {
      setAria(button, "pressed", chosen === undefined ? undefined : color === chosen);
    }
  }

  /** Any key but a digit ends the number before it. */
  key(key: string): boolean {
    const begunBy = (digits: string) =>
      [...this.#byKey.keys()].filter((known) => known.startsWith(digits));
    const endsNumber = this.#expectsEnter && key === "enter";
    if (begunBy(this.#typed + key).length === 0) this.#endNumber();
    const possible = begunBy(this.#typed + key);
    this.#expectsEnter = possible.length > 0 && begunBy("").some((known) => known.length > 1);
    if (possible.length === 0) return endsNumber;
    this.#typed += key;
    clearTimeout(this.#timer);
    if (possible.every((known) => known === this.#typed)) this.#endNumber();
    else this.#timer = setTimeout(() => this.#endNumber(), nextDigitMs);
    return true;
  }

  #endNumber(): void {
    const color = this.#byKey.get(this.#typed);
    this.#typed = "";
    if (color !== undefined) this.choose(color);
  }

  #make(swatch: Swatch, key: string): HTMLButtonElement {
    const button = painted("button", "color", swatch);
    button.title += ` (key ${key})`;
    if (key !== swatch.symbol) button.dataset.key = key;
    button.onclick = () => this.choose(swatch.color);
    return button;
  }
}
