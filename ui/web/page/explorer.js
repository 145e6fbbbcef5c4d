// The functions of ui/web/session.h, with JavaScript's arguments.

// As in ui/explorer/explorer.h.
const TARGET = { none: 0, slider: 1, other: 2 };

/** @param {Program} program @param {string} url */
function openExplorer(program, url) {
  /** @template T @param {string} text @param {(pointer: Pointer) => T} use */
  function withText(text, use) {
    const pointer = program.allocateUTF8(text);
    const result = use(pointer);
    program._free(pointer);
    return result;
  }

  const session = withText(url, program._web_open);
  const mostBytes = program._web_most_bytes();
  return {
    mostBytes,
    /** @param {string} link */
    followLink: (link) => withText(link, (text) => program._web_follow_link(session, text)),
    /** @param {{columns: number, rows: number}} size */
    resize: ({ columns, rows }) => program._web_resize(session, columns, rows),
    /**
     * Returns whether the explorer has a use for the key.
     * @param {string} name
     */
    press(name, hasShift = false, hasControl = false) {
      const key = withText(name, (text) => program._key_named(text, hasShift, hasControl));
      if (key) {
        program._web_press(session, key);
      }
      return key !== 0;
    },
    /** @param {Place} place */
    click: ({ x, y }) => program._web_click(session, x, y),
    /** @param {Place} place */
    targetAt: ({ x, y }) => program._web_target_at(session, x, y),
    /** @param {number} direction */
    wheel: (direction) => program._web_wheel(session, direction),
    /** @param {Uint8Array} bytes @param {string} name of the file, or "" for a paste */
    takeText(bytes, name) {
      const taken = bytes.subarray(0, mostBytes);
      const pointer = program._malloc(taken.length);
      program.HEAPU8.set(taken, pointer);
      withText(name, (text) => program._web_take_text(session, pointer, taken.length, text));
      program._free(pointer);
    },
    /** @param {string} warning */
    warn: (warning) => withText(warning, (text) => program._web_warn(session, text)),
    wake: () => program._web_wake(session),
    remember: () => program._web_remember(session),
  };
}
