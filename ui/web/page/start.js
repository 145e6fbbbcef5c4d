// Starts the explorer, and keeps it in step with the window.

/** @param {unknown} reason */
function showFailure(reason) {
  element("notice").textContent = `cookiescope has stopped: ${reason}. Reload the page to start it again.`;
  element("notice").hidden = false;
}

async function start() {
  const program = await startProgram({ browser: browserFor(() => explorer), onAbort: showFailure });
  /** @type {Explorer} */
  const explorer = openExplorer(program, location.href.split("#")[0]);
  const followLink = () => explorer.followLink(location.hash.slice(1));
  const fit = () => explorer.resize(fitScreen());
  element("notice").hidden = true;
  followLink();
  fit();
  addEventListener("hashchange", followLink);
  addEventListener("resize", fit);
  addEventListener("focus", () => (document.title = "cookiescope")); // an alert has been seen
  addEventListener("pagehide", explorer.remember);
  document.addEventListener("visibilitychange", explorer.remember);
  listenToKeys(explorer);
  listenToPointers(explorer);
  listenToFiles(explorer);
}

start().catch(showFailure);
