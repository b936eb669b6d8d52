import type { Color, Estimate, Position } from "floodit";
import { tapOf } from "../board/tap.js";
import type { BoardView } from "../board/view.js";
import { byId, setUsable } from "../dom.js";
import { engines } from "../engine/engine.js";
import { flood, type Game, type Move } from "../game.js";
import { estimate, plus } from "../knowledge.js";
import { attempt } from "../notice.js";
import type { Session } from "../session.js";
import { figure } from "../words.js";
import { sameAsKnown, seekHint } from "./coach.js";
import { ColorButtons } from "./color-buttons.js";
import { Par } from "./par.js";
import { hintWords, situation } from "./play-status.js";
import { Reviewer } from "./reviewer.js";
import type { Panel } from "./tabs.js";
import { Turn } from "./turn.js";

const say = (...parts: (string | Node)[]) => byId("play-status").replaceChildren(...parts);

export class PlayPanel implements Panel {
  #colors = new ColorButtons(byId("colors"), (color) =>
    this.#queue((turn) => this.#choose(turn, color)),
  );
  #par: Par;
  #reviewer: Reviewer;
  #turn?: Turn;
  #showing?: Promise<unknown>;
  #actions = Promise.resolve();
  /** The colour that a tap gives in the free game. */
  #brush?: Color;
  #keys: Record<string, ((turn: Turn) => void) | undefined> = {
    u: ({ game }) => this.#rewind(game, game.played.length - 1),
    r: ({ game }) => this.#rewind(game, game.played.length + 1),
    h: (turn) => attempt(this.#hint(turn), (cause) => say(cause)),
    v: (turn) => this.#toggleReview(turn),
  };

  constructor(
    private readonly session: Session,
    private readonly view: BoardView,
  ) {
    const rewind = (kept: number) => this.#queue(({ game }) => this.#rewind(game, kept));
    this.#par = new Par(session);
    this.#reviewer = new Reviewer(session, rewind);
    const keys = { undo: "u", redo: "r", hint: "h", "review-button": "v" };
    for (const [id, key] of Object.entries(keys)) byId(id).onclick = () => this.key(key);
    byId("restart").onclick = () => rewind(0);
    session.onLearn(() => {
      if (this.#turn?.hint || this.#turn?.now.solved) this.#describe(this.#turn);
    });
  }

  show(): void {
    const { game } = this.session;
    const { played, undone, board, palette } = game;
    this.leave();
    this.view.use = "tap";
    this.#par.find();
    this.#colors.show(palette);
    if (!this.#colors.buttons.has(this.#brush!)) this.#brush = palette[0]!.color;
    byId("moves").textContent = [played.length, board.limit ?? []].flat().join(" / ");
    byId("flooded").parentElement!.hidden = board.rules.free ?? false;
    for (const id of ["undo", "restart", "review-button"]) setUsable(byId(id), played.length > 0);
    setUsable(byId("redo"), undone.length > 0);
    const showing = (this.#showing = flood(game).then((now) => {
      if (showing === this.#showing) this.#begin(new Turn(game, now));
    }));
    attempt(showing, (cause, suspects) => {
      if (showing !== this.#showing) return;
      this.view.show(game, undefined, { suspects });
      this.#showColors();
      say(cause, suspects.length > 0 ? " Edit can mend it." : "");
    });
  }

  leave(): void {
    this.#turn = this.#showing = undefined;
    this.#reviewer.close();
    engines.search.stop();
  }

  pick([cell]: Position[]): void {
    this.#queue(async (turn) => {
      const color = turn.colorAt(cell!);
      if (color === null || turn.now.solved) return;
      if (turn.choosesStart) {
        [turn.start, turn.hint] = [cell, undefined];
        this.#describe(turn);
      } else if (!turn.isFree) await this.#choose(turn, color);
      else if (color === this.#brush) say("That region has the chosen colour. Choose another.");
      else await this.#play(turn.game, { color: this.#brush!, cell });
    });
  }

  key(key: string): boolean {
    if (this.#colors.key(key)) return true;
    const act = this.#keys[key];
    if (act) this.#queue(act);
    return act !== undefined;
  }

  /** Each action waits for the cells that the one before it led to, so fast keys are not lost. */
  #queue(act: (turn: Turn) => unknown): void {
    const action = async () => {
      for (let waited; waited !== this.#showing;) await (waited = this.#showing);
      if (this.#turn) await act(this.#turn);
    };
    // `show` has said why a board cannot be played.
    this.#actions = this.#actions.then(action).catch(() => undefined);
  }

  #begin(turn: Turn): void {
    const { game, now } = turn;
    if (now.solved) this.session.learn(game.board, game.played, { ...estimate(0, 0), answer: [] });
    this.#turn = turn;
    this.view.show(game, now);
    byId("flooded").textContent = `${turn.percentFlooded}%`;
    this.#describe(turn);
    if (now.solved) this.#toggleReview(turn);
  }

  #describe(turn: Turn): void {
    const { knowledge } = this.session;
    const left = turn.hint && knowledge.answerAfter(turn.game.played);
    const best = left?.answer[0];
    if (best) attempt(this.#point(turn, best, left));
    else {
      this.view.mark({ start: turn.start });
      say(turn.hint ? "Thinking…" : situation(turn, knowledge.after([])));
    }
    this.#showColors(turn);
  }

  #showColors(turn?: Turn): void {
    this.#colors.press(turn?.isFree ? this.#brush : undefined);
    byId("colors").hidden = turn?.now.solved ?? false;
    setUsable(byId("hint"), turn?.now.solved === false);
    for (const [color, button] of this.#colors.buttons) {
      const cost = turn && this.#costOf(turn, color);
      setUsable(button, turn?.allows(color) ?? false);
      button.classList.toggle("best", !turn?.isFree && color === turn?.hint?.move?.color);
      if (cost) button.dataset.cost = cost;
      else delete button.dataset.cost;
    }
  }

  #costOf(turn: Turn, color: Color): string | undefined {
    const { choices = [], move } = turn.hint ?? {};
    const helps = color === move?.color || choices.some((one) => one.color === color && one.gains);
    if (!helps || turn.isFree) return undefined;
    const known = this.session.knowledge.after([...turn.game.played, turn.flooding(color)]);
    return known && figure(plus(known, 1));
  }

  /** Marks the hinted move, and leaves it one tap away. */
  async #point(turn: Turn, best: Move, left: Estimate): Promise<void> {
    const { game, now } = turn;
    if (turn.isFree && best !== turn.hint!.move) this.#brush = best.color;
    turn.hint!.move = best;
    if (turn.choosesStart) turn.start = best.cell;
    const after = await flood(game, [...game.played, best]);
    if (turn !== this.#turn || best !== turn.hint?.move) return;
    const tap = tapOf(game, best, now, after);
    this.view.mark({ start: turn.start, tap });
    say(...hintWords(turn, best.color, left, tap));
  }

  async #choose(turn: Turn, color: Color): Promise<void> {
    if (!turn.allows(color)) return;
    if (!turn.isFree) return this.#play(turn.game, turn.flooding(color));
    this.#brush = color;
    this.#describe(turn);
  }

  async #play(game: Game, move: Move): Promise<void> {
    const played = [...game.played, await sameAsKnown(this.session, game, move)];
    if (game === this.session.game) this.session.set({ ...game, played, undone: [] }, "moved");
  }

  #rewind(game: Game, kept: number): void {
    const all = [...game.played, ...game.undone];
    if (kept < 0 || kept > all.length || kept === game.played.length) return;
    this.session.set({ ...game, played: all.slice(0, kept), undone: all.slice(kept) }, "moved");
  }

  async #hint(turn: Turn): Promise<void> {
    if (turn.now.solved) return;
    engines.search.stop();
    this.#reviewer.close();
    turn.hint = { choices: [] };
    this.#describe(turn);
    // The free game shows only the best move, so a proved one needs no search.
    if (turn.isFree && this.session.knowledge.answerAfter(turn.game.played)?.optimal) return;
    const { choices } = await seekHint(this.session, turn.game);
    if (turn.hint) turn.hint.choices = choices;
    this.#describe(turn);
  }

  #toggleReview(turn: Turn): void {
    if (turn.game.played.length === 0) return;
    engines.search.stop();
    turn.hint = undefined;
    this.#describe(turn);
    if (this.#reviewer.isOpen) this.#reviewer.close();
    else attempt(this.#reviewer.open(turn.game), (cause) => say(cause));
  }
}
