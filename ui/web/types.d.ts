// The types that the JavaScript's comments use.

/** An address in WebAssembly's memory. */
type Pointer = number;

/** A cell of the screen, from 0 at the top left. */
type Place = { x: number; y: number };

type Explorer = ReturnType<typeof openExplorer>;

/** The page's side of ui/web/browser.h. */
interface Browser {
  show(rows: string): void;
  showAddress(address: string): void;
  alert(text: string): void;
  wakeIn(ms: number): void;
  copy(text: string): void;
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  pickFile(): void;
  readStorage(key: string): string | null;
  writeStorage(key: string, text: string): number;
}

/** What wasm/build.cmake exports. */
interface Program {
  HEAPU8: Uint8Array;
  allocateUTF8(text: string): Pointer;
  _malloc(size: number): Pointer;
  _free(pointer: Pointer): void;
  _key_named(name: Pointer, hasShift: boolean, hasControl: boolean): number;
  _web_open(url: Pointer): Pointer;
  _web_follow_link(session: Pointer, link: Pointer): void;
  _web_resize(session: Pointer, width: number, height: number): void;
  _web_press(session: Pointer, key: number): void;
  _web_click(session: Pointer, x: number, y: number): void;
  _web_target_at(session: Pointer, x: number, y: number): number;
  _web_wheel(session: Pointer, direction: number): void;
  _web_most_bytes(): number;
  _web_take_text(session: Pointer, bytes: Pointer, length: number, name: Pointer): void;
  _web_warn(session: Pointer, text: Pointer): void;
  _web_wake(session: Pointer): void;
  _web_remember(session: Pointer): void;
}

declare function startProgram(settings: {
  wasmBinary: ArrayBuffer;
  browser: Browser;
  onAbort(reason: unknown): void;
}): Promise<Program>;

// What Emscripten gives a library such as wasm/imports.js.
declare const Module: { browser: Browser };
declare const LibraryManager: { library: object };
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare function mergeInto(library: object, functions: object): void;
declare function UTF8ToString(pointer: Pointer): string;
declare function allocateUTF8(text: string): Pointer;
