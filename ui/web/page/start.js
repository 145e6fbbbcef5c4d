// Starts the explorer, and keeps it in step with the window.

/** @param {unknown} reason */
function showFailure(reason) {
  element("notice").textContent =
    `cookiescope has stopped: ${reason}. Reload the page to start it again.`;
  element("notice").hidden = false;
}

// The page holds the WebAssembly as gzip, in base 64.
function unpackWasm() {
  const packed = Uint8Array.from(atob(element("wasm").textContent ?? ""), (byte) =>
    byte.charCodeAt(0),
  );
  return new Response(
    new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}

async function start() {
  const program = await startProgram({
    wasmBinary: await unpackWasm(),
    browser: browserFor(() => explorer),
    onAbort: showFailure,
  });
  /** @type {Explorer} */
  const explorer = openExplorer(program, location.href.split("#")[0]);
  /** @param {string} url */
  function followLink(url) {
    shownPage = "";
    explorer.followLink(new URL(url).hash.slice(1));
  }
  const fit = () => explorer.resize(fitScreen());
  element("notice").hidden = true;
  followLink(location.href);
  fit();
  // Not from the address bar, which a frame may have written over since.
  addEventListener("hashchange", (event) => followLink(event.newURL));
  addEventListener("resize", fit);
  addEventListener("focus", () => (document.title = "cookiescope")); // an alert has been seen
  addEventListener("pagehide", explorer.remember);
  document.addEventListener("visibilitychange", explorer.remember);
  listenToKeys(explorer);
  listenToPointers(explorer);
  listenToFiles(explorer);
}

start().catch(showFailure);
