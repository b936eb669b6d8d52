// What needs Node's own modules. It stands apart, so that a bundler for browsers never meets them.
import { Worker } from "node:worker_threads";
import { inWords, rangeError } from "../bridge.js";
import { InputError } from "../errors.js";
import type * as T from "../types.js";
import type { Failure, Job, Report } from "./worker.js";

export * from "../index.js";

export interface AsyncSolveOptions<C extends T.Color = T.Color>
  extends Omit<T.SolveOptions<C>, "cancelled">, T.Played {
  /** Ends the search, which then gives its best answer so far with the `stop` `"interrupted"`. */
  signal?: AbortSignal;
}

/** Only a plain error keeps its class on the way from a worker. */
function rebuilt({ error, remark, line }: Failure): unknown {
  if (!remark) return error;
  return line === undefined ? rangeError(remark) : new InputError(inWords(remark), line, remark);
}

/** `solve` on a thread of its own. */
export function solveAsync<C extends T.Color = string>(
  board: T.Board<C>,
  options: AsyncSolveOptions<C> = {},
): Promise<T.Result<C>> {
  return new Promise((resolve, reject: (reason: unknown) => void) => {
    const { signal, onProgress, ...request } = options;
    if ("cancelled" in request) throw new RangeError("solveAsync takes a signal, not cancelled");
    const stopped = new Int32Array(new SharedArrayBuffer(4));
    const stop = () => Atomics.store(stopped, 0, 1);
    if (signal?.aborted) stop();
    const workerData: Job = { board, request, stopped, reports: Boolean(onProgress) };
    // Some of the caller's flags, such as --input-type, would keep a worker from starting.
    const worker = new Worker(new URL("worker.js", import.meta.url), { workerData, execArgv: [] });
    signal?.addEventListener("abort", stop);
    const settle = <V>(how: (value: V) => void, value: V) => {
      signal?.removeEventListener("abort", stop);
      worker.removeAllListeners("message");
      stop();
      how(value);
    };
    const fail = (error: unknown) => settle(reject, error);
    worker.on("message", (report: Report) => {
      try {
        if ("progress" in report) onProgress?.(report.progress as T.Progress<C>);
        else if ("result" in report) settle(resolve, report.result as T.Result<C>);
        else fail(rebuilt(report));
      } catch (error) {
        fail(error);
      }
    });
    worker.on("error", fail);
  });
}
