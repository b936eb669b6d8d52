// Carries one call to the WebAssembly module and its reply back, as JSON.
import createCore, { type Core } from "./core.js";
import { InputError, NoLevelError } from "./errors.js";
import type { Remark } from "./types.js";

export interface Callbacks {
  onProgress?: (report: never) => void;
  cancelled?: () => boolean;
}

type Reply = { value: unknown } | { error: string; remark: Remark; line: number };

interface Call extends Callbacks {
  reply?: Reply;
  /** What a callback threw. It must not unwind the module's stack. */
  thrown?: { error: unknown };
}

let core: Core | undefined;
let running: Call | undefined;

const isInfinite = (value: unknown): boolean => value === Infinity || value === -Infinity;

/** JSON would quietly turn NaN and a missing cell into `null`, which is a wall. */
function plainValue(this: unknown, key: string, value: unknown): unknown {
  const inList = Array.isArray(this);
  if (Number.isNaN(value) || (inList && (value === undefined || isInfinite(value)))) {
    throw new RangeError(`${inList ? `item ${key} of a list` : key} is ${String(value)}`);
  }
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  if (typeof value === "function") return true;
  return typeof value === "bigint" ? String(value) : value;
}

export function toJson(value: unknown): string {
  return JSON.stringify(value, plainValue);
}

export const inWords = (remark: Remark): string => remark.map((phrase) => phrase.text).join("");

function parse(address: number, size: number): unknown {
  return JSON.parse(new TextDecoder().decode(core!.HEAPU8.subarray(address, address + size)));
}

function guarded<T>(callback: (call: Call) => T): T | undefined {
  const call = running!;
  try {
    return call.thrown ? undefined : callback(call);
  } catch (error) {
    call.thrown = { error };
    return undefined;
  }
}

function load(): Core {
  return (core ??= createCore({
    report: (address, size) => guarded((call) => call.onProgress?.(parse(address, size) as never)),
    cancelled: () => Boolean(guarded((call) => call.cancelled?.()) || running!.thrown),
    reply: (address, size) => (running!.reply = parse(address, size) as Reply),
  }));
}

function run(call: Call, request: Uint8Array, input: ArrayLike<number>): void {
  const module = load();
  const address = module._malloc(request.length + input.length);
  if (address === 0) throw new Error("out of memory");
  const outer = running;
  running = call;
  try {
    module.HEAPU8.set(request, address);
    module.HEAPU8.set(input, address + request.length);
    module._floodit_call(address, request.length, input.length);
    module._free(address);
  } catch (error) {
    // After a trap the module's memory cannot be trusted.
    core = undefined;
    throw error;
  } finally {
    running = outer;
  }
}

/** `input` is a board's text, a file's bytes or a picture's pixels. */
export function call<T>(name: string, input: string | ArrayLike<number>, options: object): T {
  const { onProgress, cancelled } = options as Callbacks;
  const current: Call = { onProgress, cancelled };
  // Polling is also how a failed onProgress ends the search.
  const request = toJson({ name, options: onProgress ? { ...options, cancelled: true } : options });
  const encoder = new TextEncoder();
  run(current, encoder.encode(request), typeof input === "string" ? encoder.encode(input) : input);
  if (current.thrown) throw current.thrown.error;
  const reply = current.reply!;
  if ("value" in reply) return reply.value as T;
  const { error, remark, line } = reply;
  const message = inWords(remark);
  if (error === "input") throw new InputError(message, line, remark);
  if (error === "no level") throw new NoLevelError(message);
  throw error === "argument" ? new RangeError(message) : new Error(message);
}
