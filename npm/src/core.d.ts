// The module that Emscripten builds from ../wasm.

export interface Host {
  report(address: number, size: number): void;
  emit(address: number, size: number): void;
  cancelled(): boolean;
  reply(address: number, size: number): void;
}

export interface Core {
  /** Replaced whenever the memory grows. */
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _floodit_call(
    address: number,
    requestSize: number,
    inputSize: number,
    attachmentSize: number,
  ): void;
}

export default function createCore(host: Host): Core;
