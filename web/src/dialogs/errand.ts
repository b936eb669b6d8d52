import { setAria } from "../dom.js";
import { attempt } from "../notice.js";

/** The work that a dialog's form asks for. Closing the dialog calls it off for good. */
export class Errand {
  #dialog: HTMLDialogElement;
  #running?: AbortController;

  constructor(
    private readonly form: HTMLFormElement,
    private readonly message: HTMLElement,
  ) {
    this.#dialog = form.closest("dialog")!;
    this.#dialog.addEventListener("close", () => this.#end());
  }

  say(text: string): void {
    this.message.textContent = text;
    this.message.scrollIntoView({ block: "nearest" });
  }

  /** On success closes the dialog and uses the result. A second submission meanwhile is ignored. */
  run<T>(
    work: (signal: AbortSignal) => Promise<T>,
    use: (result: T) => unknown,
    afterError?: (error: unknown) => unknown,
  ): void {
    if (this.#running) return;
    const { signal } = (this.#running = new AbortController());
    const isWanted = () => !signal.aborted && this.#dialog.open;
    this.say("");
    setAria(this.form, "busy", true);
    const finished = work(signal).then((result) => {
      if (!isWanted()) return;
      this.#dialog.close();
      attempt(Promise.resolve(use(result)));
    });
    attempt(finished, (cause, _, error) => {
      if (!isWanted()) return;
      this.#end();
      this.say(cause);
      afterError?.(error);
    });
  }

  #end(): void {
    this.#running?.abort();
    this.#running = undefined;
    setAria(this.form, "busy");
  }
}
