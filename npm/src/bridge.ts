// Carries one call to the WebAssembly module and its reply back, as JSON.
import createCore, { type Core } from "./core.js";
import { InputError, NoLevelError } from "./errors.js";
import type { Phrase, Remark } from "./types.js";

export interface Callbacks {
  onProgress?: (report: never) => void;
  cancelled?: () => boolean;
}

export interface Extras {
  /** A second file, such as a certificate. */
  attachment?: string | Uint8Array;
  /** Receives what is too bulky for the reply. The bytes last only until it returns. */
  onBytes?: (bytes: Uint8Array) => void;
}

type Reply = { value: unknown } | { error: string; remark: Remark; line: number };

interface Call extends Callbacks, Extras {
  reply?: Reply;
  /** What a callback threw. It must not unwind the module's stack. */
  thrown?: { error: unknown };
}

let core: Core | undefined;
let running: Call | undefined;

const isInfinite = (value: unknown): boolean => value === Infinity || value === -Infinity;

export const isFile = (value: unknown): value is string | Uint8Array =>
  typeof value === "string" || value instanceof Uint8Array;

export function bytesOf<T = Uint8Array>(file: string | T): Uint8Array | T {
  return typeof file === "string" ? new TextEncoder().encode(file) : file;
}

function plainValue(_key: string, value: unknown): unknown {
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  if (typeof value === "function") return true;
  return typeof value === "bigint" ? String(value) : value;
}

/** JSON would quietly turn NaN and a missing cell into `null`, which is a wall. */
function checkedValue(this: unknown, key: string, value: unknown): unknown {
  const inList = Array.isArray(this);
  if (Number.isNaN(value) || (inList && (value === undefined || isInfinite(value)))) {
    const what = inList ? { text: `item ${key} of a list` } : optionNamed(key);
    throw rangeError([what, { text: ` is ${String(value)}` }]);
  }
  return plainValue(key, value);
}

export const toJson = (value: unknown): string => JSON.stringify(value, checkedValue);

/** For values in which the module finds fault with `null`. */
export const toLooseJson = (value: unknown): string => JSON.stringify(value, plainValue);

export const inWords = (remark: Remark): string => remark.map((phrase) => phrase.text).join("");

export const optionNamed = (option: string): Phrase => ({ text: option, option, value: "" });

export const rangeError = (remark: Remark): RangeError =>
  Object.assign(new RangeError(inWords(remark)), { remark });

const bytesAt = (address: number, size: number) => core!.HEAPU8.subarray(address, address + size);

function parse(address: number, size: number): unknown {
  return JSON.parse(new TextDecoder().decode(bytesAt(address, size)));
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
    emit: (address, size) => guarded((call) => call.onBytes?.(bytesAt(address, size))),
    cancelled: () => Boolean(guarded((call) => call.cancelled?.()) || running!.thrown),
    reply: (address, size) => (running!.reply = parse(address, size) as Reply),
  }));
}

function run(call: Call, request: Uint8Array, input: ArrayLike<number>): void {
  const module = load();
  const attachment = bytesOf(call.attachment ?? "");
  const address = module._malloc(request.length + input.length + attachment.length);
  if (address === 0) throw new Error("out of memory");
  const outer = running;
  running = call;
  try {
    module.HEAPU8.set(request, address);
    module.HEAPU8.set(input, address + request.length);
    module.HEAPU8.set(attachment, address + request.length + input.length);
    module._floodit_call(address, request.length, input.length, attachment.length);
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
export function call<T>(
  name: string,
  input: string | ArrayLike<number>,
  options: object,
  extras: Extras = {},
): T {
  const { onProgress, cancelled } = options as Callbacks;
  const current: Call = { onProgress, cancelled, ...extras };
  // Polling is also how a failed callback ends the search.
  const polled = onProgress || extras.onBytes;
  const request = toJson({ name, options: polled ? { ...options, cancelled: true } : options });
  run(current, new TextEncoder().encode(request), bytesOf(input));
  if (current.thrown) throw current.thrown.error;
  const reply = current.reply!;
  if ("value" in reply) return reply.value as T;
  const { error, remark, line } = reply;
  const message = inWords(remark);
  if (error === "input") throw new InputError(message, line, remark);
  if (error === "no level") throw new NoLevelError(message, remark);
  throw error === "argument" ? rangeError(remark) : new Error(message);
}
