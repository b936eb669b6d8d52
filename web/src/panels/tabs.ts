import type { Position } from "floodit";
import type { BoardView } from "../board/view.js";
import { byId, setAria } from "../dom.js";
import type { Mode, Session } from "../session.js";

export interface Panel {
  /** Called on entering, and after each change to the game until `leave`. */
  show(): void;
  leave(): void;
  pick(cells: Position[], dragged: boolean): void;
  /** Returns whether the key meant something. */
  key(key: string): boolean;
}

const modes: Mode[] = ["play", "solve", "edit"];

/** The arrow keys step through a solution, so Tab moves between the tabs. */
export class Tabs {
  panel: Panel;

  constructor(
    private readonly session: Session,
    view: BoardView,
    private readonly panels: Record<Mode, Panel>,
  ) {
    this.panel = panels[session.mode];
    for (const mode of modes) byId(`${mode}-tab`).onclick = () => this.select(mode);
    view.onPick = (cells, dragged) => this.panel.pick(cells, dragged);
    session.onChange(() => this.#show());
    this.#show();
  }

  select(mode: Mode): void {
    if (mode === this.session.mode) return;
    this.session.go({ mode });
    this.#show();
  }

  #show(): void {
    const chosen = this.session.mode;
    if (this.panel !== this.panels[chosen]) this.panel.leave();
    this.panel = this.panels[chosen];
    for (const mode of modes) {
      byId(mode).hidden = mode !== chosen;
      setAria(byId(`${mode}-tab`), "selected", mode === chosen);
    }
    this.panel.show();
  }
}
