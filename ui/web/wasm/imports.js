// The functions of ui/web/browser.h, as a library for Emscripten to link. Each turns its arguments
// into JavaScript's and hands them to the page.
mergeInto(LibraryManager.library, {
  browser_now_ms: function () {
    return Date.now();
  },
  browser_steady_ms: function () {
    return performance.now();
  },
  /** @param {Pointer} rows */
  browser_show: function (rows) {
    Module.browser.show(UTF8ToString(rows));
  },
  /** @param {Pointer} address */
  browser_show_address: function (address) {
    Module.browser.showAddress(UTF8ToString(address));
  },
  /** @param {Pointer} text */
  browser_alert: function (text) {
    Module.browser.alert(UTF8ToString(text));
  },
  /** @param {number} ms */
  browser_wake_in: function (ms) {
    Module.browser.wakeIn(ms);
  },
  /** @param {Pointer} text */
  browser_copy: function (text) {
    Module.browser.copy(UTF8ToString(text));
  },
  /** @param {Pointer} name @param {Pointer} bytes @param {number} length */
  browser_download: function (name, bytes, length) {
    Module.browser.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + length));
  },
  browser_pick_file: function () {
    Module.browser.pickFile();
  },
  /** @param {Pointer} key */
  browser_storage_read: function (key) {
    const text = Module.browser.readStorage(UTF8ToString(key));
    return text === null ? 0 : allocateUTF8(text);
  },
  /** @param {Pointer} key @param {Pointer} text */
  browser_storage_write: function (key, text) {
    return Module.browser.writeStorage(UTF8ToString(key), UTF8ToString(text));
  },
});
