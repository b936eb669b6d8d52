import type { Color, Position } from "floodit";
import { tapOf } from "../board/tap.js";
import type { BoardView } from "../board/view.js";
import { byId, setUsable } from "../dom.js";
import { engines } from "../engine/engine.js";
import { flood, type Game, type Move } from "../game.js";
import { estimate } from "../knowledge.js";
import { attempt } from "../notice.js";
import { isInDoubt } from "../picture/reading.js";
import type { Session } from "../session.js";
import { sameAsKnown, seekHint, seekStars } from "./coach.js";
import { ColorButtons } from "./color-buttons.js";
import { Par } from "./par.js";
import { showTurnOn } from "./play-colors.js";
import { adviceWords, situation, starsOf } from "./play-status.js";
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
  #rated?: Turn;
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
    this.#par = new Par(session);
    this.#reviewer = new Reviewer(session, view, {
      retry: (kept, better) => this.#retry(kept, better),
      toggled: () => this.#turn && this.#draw(this.#turn),
    });
    const keys = { undo: "u", redo: "r", hint: "h", "review-button": "v" };
    for (const [id, key] of Object.entries(keys)) byId(id).onclick = () => this.key(key);
    byId("restart").onclick = () => this.#queue(({ game }) => this.#rewind(game, 0));
    session.onLearn(() => {
      if (this.#turn?.hint || this.#turn?.now.solved) this.#describe(this.#turn);
    });
  }

  show(): void {
    const { game } = this.session;
    const { played, undone, board, palette } = game;
    this.#end();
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
      this.view.use = "tap";
      this.view.show(game, undefined, { suspects });
      this.#showColors();
      say(cause, suspects.length > 0 ? " Edit can mend it." : "");
    });
  }

  leave(): void {
    this.#end();
    say();
  }

  pick([cell]: Position[]): void {
    this.#queue(async (turn) => {
      const color = turn.colorAt(cell!);
      if (color === null || turn.now.solved || this.#reviewer.isOpen) return;
      if (turn.isMarked(cell!)) await this.#play(turn.game, turn.advice!.move);
      else if (turn.choosesStart) {
        turn.dropAdvice();
        turn.start = cell;
        this.#describe(turn);
      } else if (!turn.isFree) await this.#choose(turn, color);
      else if (color === this.#brush) say("That region has the chosen colour. Choose another.");
      else await this.#play(turn.game, { color: this.#brush!, cell });
    });
  }

  key(key: string): boolean {
    if (this.#colors.key(key) || this.#reviewer.key(key)) return true;
    const act = this.#keys[key];
    if (act) this.#queue(act);
    return act !== undefined;
  }

  #end(): void {
    this.#turn = this.#showing = undefined;
    this.#reviewer.close();
    engines.search.stop();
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
    byId("flooded").textContent = `${turn.percentFlooded}%`;
    this.#draw(turn);
    if (now.solved) this.#toggleReview(turn);
  }

  #draw(turn: Turn): void {
    this.view.use = this.#reviewer.isOpen ? "watch" : "tap";
    if (this.#reviewer.isOpen) this.view.mark({});
    else this.view.show(turn.game, turn.now);
    this.#describe(turn);
  }

  #describe(turn: Turn): void {
    const { knowledge } = this.session;
    const isReviewed = this.#reviewer.isOpen;
    const best = turn.hint && knowledge.answerAfter(turn.game.played)?.answer[0];
    if (best && best !== turn.advice?.move) turn.advice = { move: best };
    if (turn.advice) return attempt(this.#advise(turn));
    if (!isReviewed) this.view.mark({ start: turn.start });
    say(turn.hint ? "Thinking…" : situation(turn, knowledge.par, isReviewed), ...starsOf(turn));
    this.#showColors(turn);
    attempt(this.#rate(turn));
  }

  #showColors(turn?: Turn): void {
    const playable = this.#reviewer.isOpen ? undefined : turn;
    this.#colors.press(playable?.isFree ? this.#brush : undefined);
    showTurnOn(this.#colors, this.session.knowledge, playable);
    setUsable(byId("hint"), turn?.now.solved === false);
  }

  /** Marks the advised move, and leaves it one tap away. */
  async #advise(turn: Turn): Promise<void> {
    const { game, now } = turn;
    const advice = turn.advice!;
    const tap = advice.tap ?? (await tapOf(game, game.played, now, advice.move));
    if (turn !== this.#turn || advice !== turn.advice) return;
    advice.tap = tap;
    this.#brush = advice.move.color;
    if (turn.choosesStart) turn.start = advice.move.cell;
    this.view.mark({ tap });
    say(...adviceWords(turn, turn.hint && this.session.knowledge.answerAfter(game.played)));
    this.#showColors(turn);
  }

  async #rate(turn: Turn): Promise<void> {
    const { game, now } = turn;
    const isWon = now.solved && game.played.length > 0 && !isInDoubt(game);
    if (!isWon || !this.session.knowledge.par?.optimal || turn === this.#rated) return;
    this.#rated = turn;
    turn.stars = await seekStars(game);
    if (turn === this.#turn) this.#describe(turn);
  }

  async #choose(turn: Turn, color: Color): Promise<void> {
    if (!turn.allows(color) || this.#reviewer.isOpen) return;
    if (!turn.isFree) return this.#play(turn.game, turn.flooding(color));
    if (color !== turn.advice?.move.color) turn.dropAdvice();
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

  #retry(kept: number, better?: Move): void {
    this.#queue(({ game }) => this.#rewind(game, kept));
    this.#queue(async (turn) => {
      turn.advice = better && { move: better };
      if (better) await this.#advise(turn);
      this.view.focusOn(turn.advice?.tap?.cell);
    });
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
    if (this.#reviewer.isOpen) return this.#reviewer.close();
    engines.search.stop();
    turn.dropAdvice();
    attempt(this.#reviewer.open(turn.game), (cause) => byId("review").replaceChildren(cause));
  }
}
