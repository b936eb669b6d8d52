// Ties the work to the browser's history, so that a reload resumes it and Back returns to the board
// before. Each step of the history names its kept work. Its address is a link to the same game.
import { showOpenDialog } from "../dialogs/open.js";
import { engines, Refusal } from "../engine/engine.js";
import { fragmentOf, type Game, gameOf } from "../game.js";
import { attempt, notify } from "../notice.js";
import { freshWork, type Session } from "../session.js";
import { choicesIn, inWords, sentence } from "../words.js";
import { type Kept, shelveAsLatest, shelvedGames, shelveQuietly } from "./shelf.js";
import { currentStep, enterStep, forgetLastStep, type Step } from "./steps.js";
import { newName } from "./storage.js";
import { keepWork, keptWork } from "./works.js";

/** Safari refuses more than a few changes of address a second. */
const pauseMs = 350;

export async function workInAddress(): Promise<Kept | undefined> {
  const [step, { hash }] = [currentStep(), location];
  const kept = step && keptWork(step.name);
  if (kept) return kept;
  if (!/^#v\d+\./.test(hash)) return undefined;
  try {
    const [puzzle] = await engines.rules.call("read", [hash, { format: "link" }]);
    return { work: freshWork(await gameOf(puzzle!), "play") };
  } catch (error) {
    if (!(error instanceof Refusal && error.remark[0])) throw error;
    if (choicesIn(error.remark).length > 0) return void showOpenDialog(hash, error);
    // An address has no lines to name.
    throw new Error(inWords(error.remark));
  }
}

/** Whether moves or a limit have gone. */
function dropsAny(before: Game, after: Game): boolean {
  const count = ({ played, undone, board }: Game) =>
    played.length + undone.length + Number(board.limit !== undefined);
  return count(after) < count(before);
}

/** Writes the user's changes at once, for a page may be ended without a word. */
export class Keeper {
  #step = currentStep() ?? { name: newName(), depth: 0 };
  #shelved?: string;
  #timer = 0;
  /** Whether a search has found something that is not yet kept. */
  #hasLearned = false;
  #isBehind = false;

  constructor(
    private readonly session: Session,
    first: Kept,
  ) {
    session.onChange((change, before) => {
      if (change === "opened" || (change === "edited" && dropsAny(before.game, session.game))) {
        this.#keepLearned(before);
        this.#enter(this.#nextStep, "pushState", undefined);
      }
      this.#keepChange();
    });
    session.onGo = () => this.#keepChange();
    session.onLearn(() => {
      this.#hasLearned = true;
      this.#catchUp();
    });
    onpopstate = () => attempt(this.#followAddress());
    onpagehide = () => this.#keepLearned();
    document.addEventListener("visibilitychange", () => this.#keepLearned());
    this.#enter(this.#step, "replaceState", first.shelved ?? shelveQuietly(first));
    keepWork(this.#step.name, { work: session.work, shelved: this.#shelved });
    this.#catchUp();
  }

  /** All but the one on the page, the latest first. */
  get earlierGames(): Kept[] {
    return shelvedGames().filter(({ shelved }) => shelved !== this.#shelved);
  }

  reopen({ work, shelved }: Kept): void {
    this.#keepLearned();
    this.#enter(this.#nextStep, "pushState", shelved);
    this.session.resume(work);
  }

  get #nextStep(): Step {
    return { name: newName(), depth: this.#step.depth + 1 };
  }

  #enter(step: Step, how: "pushState" | "replaceState", shelved: string | undefined): void {
    [this.#step, this.#shelved] = [step, shelved];
    enterStep(step, how);
  }

  #keep(shelve: typeof shelveQuietly, work = this.session.work): void {
    this.#hasLearned = false;
    this.#shelved = shelve({ work, shelved: this.#shelved });
    keepWork(this.#step.name, { work, shelved: this.#shelved });
  }

  #keepChange(): void {
    this.#keep(shelveAsLatest);
    this.#catchUp();
  }

  #keepLearned(work = this.session.work): void {
    if (this.#hasLearned) this.#keep(shelveQuietly, work);
  }

  /** The address, and what searches find, follow at a slower pace. */
  #catchUp(): void {
    this.#isBehind = this.#timer !== 0;
    if (this.#isBehind) return;
    this.#keepLearned();
    attempt(this.#writeAddress());
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      if (this.#isBehind) this.#catchUp();
    }, pauseMs);
  }

  async #writeAddress(): Promise<void> {
    const step = this.#step;
    // A board that cannot be played has no link, so the last good one stays.
    const fragment = await fragmentOf(this.session.game).catch(() => location.hash);
    if (currentStep()?.name === step.name && fragment !== location.hash) {
      history.replaceState(step, "", fragment);
    }
  }

  async #followAddress(): Promise<void> {
    forgetLastStep();
    const [known, { hash }] = [currentStep(), location];
    const kept = await workInAddress().catch((error: unknown) => sentence(error));
    if (hash !== location.hash) return;
    this.#keepLearned();
    const isFound = typeof kept === "object";
    this.#enter(known ?? this.#nextStep, "replaceState", isFound ? kept.shelved : this.#shelved);
    if (isFound) return this.session.resume(kept.work);
    if (kept) notify(`${kept} Your board stays.`);
    this.#keepChange();
  }
}
