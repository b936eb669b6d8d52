// The thread of one call of `solveAsync`.
import { parentPort, workerData } from "node:worker_threads";
import { solve } from "../searches.js";
import type * as T from "../types.js";

export interface Job {
  board: T.Board;
  request: object;
  /** Shared with the caller, since a busy thread receives no message. */
  stopped: Int32Array;
  reports: boolean;
}

export type Failure = { error: unknown; remark?: T.Remark; line?: number };
export type Report = { progress: T.Progress } | { result: T.Result } | Failure;

const { board, request, stopped, reports } = workerData as Job;
const send = (report: Report) => parentPort!.postMessage(report);

try {
  const cancelled = () => Atomics.load(stopped, 0) !== 0;
  const onProgress = reports ? (progress: T.Progress) => send({ progress }) : undefined;
  send({ result: solve(board, { ...request, cancelled, onProgress }) });
} catch (error) {
  const { remark, line } = error as Partial<Failure>;
  send({ error, remark, line });
}
