// Keys, the mouse, fingers, pastes and files, passed on to the explorer.

// A notch of the wheel moves the explorer's cursor by three rows.
const ROWS_PER_NOTCH = 3;

/** @param {Explorer} explorer */
function listenToKeys(explorer) {
  addEventListener("keydown", (event) => {
    // Windows reports AltGr as Ctrl with Alt, and a Mac types [ and # with Alt.
    const isAltGr = event.ctrlKey && event.altKey;
    const isBrowsers = event.metaKey || (event.altKey && !isAltGr && /^\w+$/.test(event.key));
    const isPaste = event.shiftKey && event.key === "Insert";
    if (!isBrowsers && !isPaste && !event.isComposing &&
        explorer.press(event.key, event.shiftKey, event.ctrlKey && !isAltGr)) {
      event.preventDefault();
    }
  });
  element("keys").querySelectorAll("button").forEach((button) => {
    button.onclick = () => explorer.press(button.value);
  });
  // A phone's keyboard types into a field, and names no keys.
  const typing = /** @type {HTMLInputElement} */ (element("typing"));
  typing.oninput = () => {
    [...typing.value].forEach((character) => explorer.press(character));
    typing.value = "";
  };
}

/** @param {Explorer} explorer */
function listenToPointers(explorer) {
  let scrolled = 0;
  /** @param {number} pixels */
  function scroll(pixels) {
    scrolled += pixels;
    if (Math.abs(scrolled) >= ROWS_PER_NOTCH * cell.height) {
      explorer.wheel(Math.sign(scrolled));
      scrolled = 0;
    }
  }
  screenElement.addEventListener("wheel", (event) => event.ctrlKey || scroll(event.deltaY), { passive: true });
  let fingerY = 0;
  screenElement.onpointerdown = (event) => (fingerY = event.clientY);
  screenElement.onpointermove = (event) => {
    if (event.pointerType === "touch" && event.isPrimary) {
      scroll(fingerY - event.clientY);
      fingerY = event.clientY;
    }
  };
  // A second click opens what the first chose, so it must not select a word.
  screenElement.onmousedown = (event) => {
    getSelection()?.removeAllRanges();
    if (event.detail > 1) {
      event.preventDefault();
    }
  };
  screenElement.onclick = (event) => {
    const hasDragged = getSelection()?.isCollapsed === false;
    if (!hasDragged) {
      explorer.click(cellUnder(event));
    }
  };
}

/** @param {Explorer} explorer @param {File} file */
async function takeFile(explorer, file) {
  const bytes = await file.slice(0, explorer.mostBytes).arrayBuffer().catch(() => null);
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
