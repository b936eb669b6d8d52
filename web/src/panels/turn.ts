import type { Choice, Color, Flood, Position } from "floodit";
import type { Tap } from "../board/scene.js";
import { choosesStart, type Game, type Move, startOf } from "../game.js";

/** The player's turn: the game with its cells, and what has been chosen or asked since. */
export class Turn {
  /** Where the flood spreads from. Before the first move from a best start, the cell chosen. */
  start?: Position;
  /** There are no choices until its search has ended. */
  hint?: { choices: Choice[] };
  /** The move that a hint or a review advises, and its mark once that is on the board. */
  advice?: { move: Move; tap?: Tap };
  /** What a won game has earned, once that is known. */
  stars?: number;

  constructor(
    readonly game: Game,
    readonly now: Flood,
  ) {
    this.start = startOf(game.board, game.played);
  }

  get isFree(): boolean {
    return this.game.board.rules.free ?? false;
  }

  get choosesStart(): boolean {
    return choosesStart(this.game.board, this.game.played.length);
  }

  get percentFlooded(): number {
    const { cells, flooded } = this.now;
    const count = cells.filter((cell) => cell !== null).length;
    return Math.floor((100 * flooded.filter(Boolean).length) / count);
  }

  colorAt([row, column]: Position): Color | null {
    return this.now.cells[row * this.game.board.grid[0]!.length + column] ?? null;
  }

  isMarked(cell: Position): boolean {
    const tap = this.advice?.tap;
    return tap !== undefined && [tap.cell, ...tap.region].some((one) => one.join() === cell.join());
  }

  /** A mark must not outlast the choice of another colour or start, which a tap would then play. */
  dropAdvice(): void {
    this.hint = this.advice = undefined;
  }

  /** The flood's own colour, and one that is gone and is not the goal, would only waste a move. */
  allows(color: Color): boolean {
    if (this.now.solved || this.isFree) return !this.now.solved;
    if (!this.start || this.colorAt(this.start) === color) return false;
    return color === this.game.board.rules.goal || this.now.cells.includes(color);
  }

  /** The move that gives the flood this colour. */
  flooding(color: Color): Move {
    return { color, cell: this.game.board.rules.bestStart ? this.start : undefined };
  }
}
