import type { Position } from "floodit";
import { byId } from "../dom.js";

export type Mode = "play" | "solve" | "edit";

export interface Panel {
  /** Called on entering, and after each change to the game until `leave`. */
  show(): void;
  leave(): void;
  pick(cell: Position, dragged: boolean): void;
  /** Returns whether the key meant something. */
  key(key: string): boolean;
}

const modes: Mode[] = ["play", "solve", "edit"];

export class Tabs {
  mode: Mode = "play";

  constructor(private readonly panels: Record<Mode, Panel>) {
    for (const [index, mode] of modes.entries()) {
      const tab = byId(`${mode}-tab`);
      tab.onclick = () => this.select(mode);
      tab.onkeydown = (event) => {
        const step = { ArrowRight: 1, ArrowLeft: modes.length - 1 }[event.key];
        if (!step) return;
        event.preventDefault();
        this.select(modes[(index + step) % modes.length]!);
        byId(`${this.mode}-tab`).focus();
      };
    }
  }

  get panel(): Panel {
    return this.panels[this.mode];
  }

  select(chosen: Mode): void {
    if (chosen !== this.mode) this.panel.leave();
    this.mode = chosen;
    for (const mode of modes) {
      byId(mode).hidden = mode !== chosen;
      byId(`${mode}-tab`).ariaSelected = String(mode === chosen);
      byId(`${mode}-tab`).tabIndex = mode === chosen ? 0 : -1;
    }
    this.panel.show();
  }
}
