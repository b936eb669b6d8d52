// Carries one call to the C interface in the WebAssembly module, and its reply back.
import createCore, { type Core } from "./core.js";
import { InputError, NoLevelError } from "./errors.js";
import type { Phrase, Remark } from "./types.js";

export interface Callbacks {
  onProgress?: (report: never) => void;
  /** Receives what is too bulky for the reply. The bytes last only until it returns. */
  onBytes?: (bytes: Uint8Array) => void;
}

type Failure = { error: string; kind: string; remark: Remark; line: number };

interface Call extends Callbacks {
  cancelled?: () => boolean;
  /** What a callback threw. It must not unwind the module's stack. */
  thrown?: { error: unknown };
}

let core: Core | undefined;
let running: Call | undefined;

const isInfinite = (value: unknown): boolean => value === Infinity || value === -Infinity;

export const isFile = (value: unknown): value is string | Uint8Array =>
  typeof value === "string" || value instanceof Uint8Array;

const encoded = (text: string) => new TextEncoder().encode(text);

/** A file or pixels in a request. They travel beside its JSON. */
export class Bytes {
  readonly bytes: ArrayLike<number>;

  constructor(content: string | ArrayLike<number>) {
    this.bytes = typeof content === "string" ? encoded(content) : content;
  }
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

/** For values in which the module finds fault with `null`, and that must not spoil a request. */
export const loosened = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value, plainValue), (_key, part: unknown) =>
    typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\uFFFD") : part,
  );

export const inWords = (remark: Remark): string => remark.map((phrase) => phrase.text).join("");

export const optionNamed = (option: string): Phrase => ({ text: option, option, value: "" });

export const rangeError = (remark: Remark): RangeError =>
  Object.assign(new RangeError(inWords(remark)), { remark });

const bytesAt = (address: number, size: number) => core!.heap().subarray(address, address + size);

function parse(text: number): unknown {
  return JSON.parse(new TextDecoder().decode(bytesAt(text, core!.heap().indexOf(0, text) - text)));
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
    report: (text) => guarded((call) => call.onProgress?.(parse(text) as never)),
    emit: (address, size) => guarded((call) => call.onBytes?.(bytesAt(address, size))),
    cancelled: () => Boolean(guarded((call) => call.cancelled?.()) || running!.thrown),
  }));
}

function run(call: Call, name: string, request: object): unknown {
  const parts: ArrayLike<number>[] = [];
  let size = 0;
  const append = (part: ArrayLike<number>) => {
    parts.push(part);
    return (size += part.length) - part.length;
  };
  const json = JSON.stringify(request, function (this: unknown, key, value: unknown) {
    if (!(value instanceof Bytes)) return checkedValue.call(this, key, value);
    return { bytes: [append(value.bytes), value.bytes.length] };
  });
  const [nameAt, jsonAt] = [append(encoded(`${name}\0`)), append(encoded(`${json}\0`))];
  const module = load();
  const data = module._malloc(size);
  if (data === 0) throw new Error("out of memory");
  const outer = running;
  running = call;
  try {
    let end = data;
    for (const part of parts) {
      module.heap().set(part, end);
      end += part.length;
    }
    // Polling is also how a failed callback ends the search.
    const polls = Boolean(call.cancelled || call.onProgress || call.onBytes);
    const text = module._floodit_call_from_javascript(
      data + nameAt,
      data + jsonAt,
      data,
      nameAt,
      Boolean(call.onProgress),
      polls,
    );
    const reply = parse(text);
    module._floodit_free(text);
    module._free(data);
    return reply;
  } catch (error) {
    // After a trap the module's memory cannot be trusted.
    core = undefined;
    throw error;
  } finally {
    running = outer;
  }
}

/** The request is as docs/c.md has it, but may hold `Bytes` and the function `cancelled`. */
export function call<T>(name: string, request: object, callbacks: Callbacks = {}): T {
  const { cancelled, ...options } = request as Call;
  const current: Call = { cancelled: cancelled || undefined, ...callbacks };
  const reply = run(current, name, { ...options, style: "javascript" });
  if (current.thrown) throw current.thrown.error;
  const { error, kind, remark, line } = reply as Failure;
  if (error === undefined) return reply as T;
  if (kind === "input") throw new InputError(inWords(remark), line, remark);
  if (kind === "no level") throw new NoLevelError(error, remark);
  throw kind === "argument" ? rangeError(remark) : new Error(error);
}
