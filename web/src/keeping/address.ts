// Ties the work to the browser's history, so that a reload resumes it and Back returns to the board
// before. Each step of the history names its kept work. Its address is a link to the same game.
import { engines, Refusal } from "../engine/engine.js";
import { fragmentOf, gameOf } from "../game.js";
import { attempt, notify } from "../notice.js";
import { freshWork, type Session, type Work } from "../session.js";
import { inWords, sentence } from "../words.js";
import { currentStep, enterStep, forgetLastStep, type Step } from "./steps.js";
import { newName } from "./storage.js";
import { keepWork, keptWork } from "./works.js";

/** Safari refuses more than a few changes of address a second. */
const pauseMs = 350;

export async function workInAddress(): Promise<Work | undefined> {
  const step = currentStep();
  const kept = step && keptWork(step.name);
  if (kept) return kept;
  if (!/^#v\d+\./.test(location.hash)) return undefined;
  try {
    const [puzzle] = await engines.rules.call("read", [location.hash, { format: "link" }]);
    return freshWork(await gameOf(puzzle!), "play");
  } catch (error) {
    // An address has no lines to name.
    throw error instanceof Refusal && error.remark[0] ? new Error(inWords(error.remark)) : error;
  }
}

export function keepInAddress(session: Session): void {
  let step = currentStep() ?? { name: newName(), depth: 0 };
  let timer = 0;
  let unsaved = false;
  const keep = () => keepWork(step.name, session.work);

  async function writeAddress(): Promise<void> {
    const [{ game }, { name }] = [session, step];
    // A board that cannot be played has no link, so the last good one stays.
    const fragment = await fragmentOf(game).catch(() => location.hash);
    if (currentStep()?.name === name && fragment !== location.hash) {
      history.replaceState(step, "", fragment);
    }
  }

  function save(): void {
    unsaved = timer !== 0;
    if (unsaved) return;
    keep();
    attempt(writeAddress());
    timer = setTimeout(() => {
      timer = 0;
      if (unsaved) save();
    }, pauseMs);
  }

  /** Only the address then waits: a page may be ended without a word. */
  function saveAtOnce(): void {
    if (timer !== 0) keep();
    save();
  }

  function enter(next: Step, how: "pushState" | "replaceState"): void {
    enterStep((step = next), how);
    saveAtOnce();
  }

  async function followAddress(): Promise<void> {
    keep();
    forgetLastStep();
    const [known, { hash }] = [currentStep(), location];
    const work = await workInAddress().catch((error: unknown) => sentence(error));
    if (hash !== location.hash) return;
    if (typeof work === "object") session.resume(work);
    else if (work) notify(`${work} Your board stays.`);
    enter(known ?? { name: newName(), depth: step.depth + 1 }, "replaceState");
  }

  session.onChange((change, before) => {
    const { played, undone } = session.game;
    const dropsMoves =
      played.length + undone.length < before.game.played.length + before.game.undone.length;
    if (change === "opened" || (change === "edited" && dropsMoves)) {
      keepWork(step.name, before);
      enter({ name: newName(), depth: step.depth + 1 }, "pushState");
    } else if (change !== "resumed") saveAtOnce();
  });
  session.onLearn(save);
  session.onGo = saveAtOnce;
  onpopstate = () => attempt(followAddress());
  onpagehide = keep;
  document.addEventListener("visibilitychange", keep);
  enter(step, "replaceState");
}
