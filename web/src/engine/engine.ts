import type * as floodit from "floodit";
import workerAddress from "./worker.ts?worker&url";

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

let solver = "";

/** Holds the solver in memory, so that no later worker needs the network. */
export async function fetchSolver(): Promise<void> {
  const response = await fetch(workerAddress);
  if (!response.ok) throw new Error(response.statusText);
  solver = URL.createObjectURL(new Blob([await response.blob()], { type: "text/javascript" }));
}

/** A worker that answers calls in order. */
export class Engine {
  #waiting = new Map<number, Waiting>();
  #lastId = 0;
  #worker?: Worker;

  call<N extends Name>(
    name: N,
    args: Parameters<Functions[N]>,
    onProgress?: Waiting["onProgress"],
  ): Promise<ReturnType<Functions[N]>> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve, reject, onProgress });
      this.start().postMessage({ id, name, args } satisfies Request);
    });
  }

  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(solver, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const waiting = this.#waiting.get(data.id);
      if ("progress" in data) return waiting?.onProgress?.(data.progress);
      this.#waiting.delete(data.id);
      if ("error" in data) waiting?.reject(new Refusal(data.error, data.remark));
      else waiting?.resolve(data.value as never);
    };
    worker.onerror = () => this.close(new Error("the solver stopped unexpectedly; try again"));
    return (this.#worker = worker);
  }

  /**
   * Ends the calls under way. A busy worker reads no messages, and shared memory needs headers that
   * a static host may not send, so the worker is replaced.
   */
  stop(): void {
    if (this.#waiting.size === 0) return;
    this.close();
    this.start();
  }

  close(reason: Error = new Stopped()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }
}

/** One for moves and reading, which must never wait, and one for each kind of search. */
export const engines = { rules: new Engine(), par: new Engine(), search: new Engine() };

/** In bytes: what a phone can spare. */
export const memoryLimit = 2 ** 29;
