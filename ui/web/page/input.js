// Keys, pastes and files, passed on to the explorer.

/** @param {Explorer} explorer */
function listenToKeys(explorer) {
  addEventListener("keydown", (event) => {
    // Windows reports AltGr as Ctrl with Alt, and a Mac types [ and # with Alt.
    const isAltGr = event.ctrlKey && event.altKey;
    const isBrowsers = event.metaKey || (event.altKey && !isAltGr && /^\w+$/.test(event.key));
    const isPaste = event.shiftKey && event.key === "Insert";
    if (
      !isBrowsers &&
      !isPaste &&
      !event.isComposing &&
      explorer.press(event.key, event.shiftKey, event.ctrlKey && !isAltGr)
    ) {
      event.preventDefault();
    }
  });
  element("keys")
    .querySelectorAll("button")
    .forEach((button) => {
      button.onclick = () => explorer.press(button.value);
    });
  // A phone's keyboard types into a field, and names no keys.
  const typing = /** @type {HTMLInputElement} */ (element("typing"));
  typing.oninput = () => {
    [...typing.value].forEach((character) => explorer.press(character));
    typing.value = "";
  };
}

/** @param {Explorer} explorer @param {File} file */
async function takeFile(explorer, file) {
  const bytes = await file
    .slice(0, explorer.mostBytes)
    .arrayBuffer()
    .catch(() => null);
  if (bytes) {
    explorer.takeText(new Uint8Array(bytes), file.name);
  } else {
    explorer.warn(`Could not open ${file.name}: it is a folder, or the browser may not read it.`);
  }
}

/** @param {Explorer} explorer */
function listenToFiles(explorer) {
  /** @param {Event} event @param {DataTransfer | null} carried */
  function take(event, carried) {
    event.preventDefault();
    if (carried?.files.length) {
      takeFile(explorer, carried.files[0]);
    } else {
      explorer.takeText(new TextEncoder().encode(carried?.getData("text/plain")), "");
    }
  }
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  picker.onchange = () => {
    if (picker.files?.length) {
      takeFile(explorer, picker.files[0]);
    }
    picker.value = ""; // or the same file could not be picked again
  };
}
