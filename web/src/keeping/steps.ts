// Which step of the browser's history the page is on.
import { ifStorable } from "./storage.js";

export interface Step {
  /** Of its kept work. */
  name: string;
  /** How many of the page's boards lie before it. */
  depth: number;
}

const lastStep = "floodit.step";

export const currentStep = () => history.state as Step | null;

export const hasPreviousBoard = () => (currentStep()?.depth ?? 0) > 0;

export function enterStep(step: Step, how: "pushState" | "replaceState"): void {
  history[how](step, "");
  ifStorable(() => sessionStorage.setItem(lastStep, JSON.stringify(step)));
}

export function forgetLastStep(): void {
  ifStorable(() => sessionStorage.removeItem(lastStep));
}

/** If the address changes while a reload is under way, Chromium loads the old one with no step. */
export function recoverStep(): void {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const last = ifStorable(() => JSON.parse(sessionStorage.getItem(lastStep)!) as Step | null);
  if (load?.type === "reload" && last && !currentStep()) enterStep(last, "replaceState");
  else forgetLastStep();
}
