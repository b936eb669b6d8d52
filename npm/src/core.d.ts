// The module that is built from ../wasm. Texts are JSON, and end with a zero byte.

export interface Host {
  report(text: number): void;
  emit(address: number, size: number): void;
  cancelled(): boolean;
}

export interface Core {
  /** It is replaced whenever the memory grows. */
  heap(): Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _floodit_call_from_javascript(
    name: number,
    request: number,
    data: number,
    dataSize: number,
    reports: boolean,
    polls: boolean,
  ): number;
  _floodit_free(reply: number): void;
}

export default function createCore(host: Host): Core;
