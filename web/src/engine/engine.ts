import type * as floodit from "floodit";

type Functions = Omit<typeof floodit, "InputError" | "NoLevelError">;
type Name = keyof Functions;

export interface Request {
  id: number;
  name: Name;
  args: unknown[];
}

export type Reply = { id: number } & (
  { value: unknown } | { error: string; remark: floodit.Remark } | { progress: floodit.Progress }
);

/** An error of the package, in the page's words. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly remark: floodit.Remark,
  ) {
    super(message);
  }
}

/** How a call ends when its engine is stopped. */
export class Stopped extends Error {}

interface Waiting {
  resolve: (value: never) => void;
  reject: (error: Error) => void;
  onProgress?: (progress: floodit.Progress) => void;
}

/** A worker that answers calls in order. */
export class Engine {
  #waiting = new Map<number, Waiting>();
  #lastId = 0;
  #failure?: Error;
  #worker = this.#start();

  call<N extends Name>(
    name: N,
    args: Parameters<Functions[N]>,
    onProgress?: Waiting["onProgress"],
  ): Promise<ReturnType<Functions[N]>> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve, reject, onProgress });
      this.#worker.postMessage({ id, name, args } satisfies Request);
    });
  }

  /**
   * Ends the calls under way, and says whether there were any. A busy worker reads no messages,
   * and shared memory needs headers that a static host may not send, so the worker is replaced.
   */
  stop(): boolean {
    if (this.#waiting.size === 0) return false;
    this.close();
    this.#worker = this.#start();
    return true;
  }

  close(): void {
    this.#worker.terminate();
    this.#rejectAll(new Stopped());
  }

  #rejectAll(error: Error): void {
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const waiting = this.#waiting.get(data.id);
      if ("progress" in data) return waiting?.onProgress?.(data.progress);
      this.#waiting.delete(data.id);
      if ("error" in data) waiting?.reject(new Refusal(data.error, data.remark));
      else waiting?.resolve(data.value as never);
    };
    worker.onerror = () => {
      this.#failure = new Error(
        "the solver did not start: it needs a browser with WebAssembly SIMD and exceptions",
      );
      this.#rejectAll(this.#failure);
    };
    return worker;
  }
}

/** One for moves and reading, which must never wait, and one for each kind of search. */
export const engines = { rules: new Engine(), par: new Engine(), search: new Engine() };

/** In bytes: what a phone can spare. */
export const memoryLimit = 2 ** 29;
