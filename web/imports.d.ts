// Type declarations for the globals that Emscripten puts in scope for imports.js.

/** Every argument that comes from wasm is a number: an address, a size or a boolean. */
type Import = (...values: number[]) => unknown;
declare function addToLibrary(
  library: { [name: `tumble_${string}`]: Import | string[] } & { [name: `$${string}`]: unknown },
): void;

declare const Module: {
  hasSimd: boolean;
  host: import("./page/host.js").Host & { editor?: { nextCommand(): object | undefined; tell(news: object): void } };
  _tumble_frame: () => void;
  _tumble_report: () => number;
  _tumble_bookmark: () => number;
  _tumble_saves_changed: () => void;
  _tumble_mix: (frames: number) => number;
};
declare const GL: {
  registerContext(context: WebGL2RenderingContext, attributes: object): number;
  makeContextCurrent(handle: number): void;
};
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare const HEAP32: Int32Array;
declare const HEAPF32: Float32Array;
declare function UTF8ToString(address: number, size?: number): string;
declare function intArrayFromString(text: string, withoutZero: boolean): number[];
declare function stackSave(): number;
declare function stackRestore(top: number): void;

// These are the helpers that imports.js itself defines, as its `$` entries.
declare const parcel: { bytes: ArrayLike<number> };
declare function sendParcel(contents: string | Uint8Array): number;
declare function sendReply(status: number, attempt: () => string | Uint8Array | null | void): number;
