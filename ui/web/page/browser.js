// What the explorer asks of the browser; ui/web/browser.h says what each is for.

// As in browser.h.
const STORAGE = { written: 0, full: 1, refused: 2 };
// Long enough for the browser to have read a download.
const DOWNLOAD_KEPT_MS = 60000;

/**
 * A page on plain HTTP has no `navigator.clipboard`, and the older command works on every page.
 * @param {string} text
 */
function copyText(text) {
  document.oncopy = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  const isCopied = document.execCommand("copy");
  document.oncopy = null;
  return isCopied;
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
function download(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
}

// The address on show, without its options. A link empties it, having its own step in the history.
let shownPage = "";

/**
 * Each page is a step in the history, so that the browser's Back returns to the one before.
 * @param {string} address
 */
function showAddress(address) {
  const page = address.split("?")[0];
  try {
    if (shownPage && page !== shownPage) {
      history.pushState(null, "", `#${address}`);
    } else if (location.hash !== `#${address}`) {
      history.replaceState(null, "", `#${address}`);
    }
    shownPage = page;
  } catch {
    // Some browsers refuse many changes in a row. A later frame tries again.
  }
}

/** @param {string} key */
function readStorage(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // the first write will tell the player
  }
}

/** @param {string} key @param {string} text */
function writeStorage(key, text) {
  try {
    localStorage.setItem(key, text);
    return STORAGE.written;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? STORAGE.full : STORAGE.refused;
  }
}

/** @param {() => void} wake @returns {Browser["wakeIn"]} */
function alarmFor(wake) {
  // A timer would idle for 4 ms between the turns of a job, and for a second in a hidden tab.
  const channel = new MessageChannel();
  let isPosted = false;
  let timer = 0;
  channel.port1.onmessage = () => {
    isPosted = false;
    wake();
  };
  return (ms) => {
    clearTimeout(timer);
    if (ms > 0) {
      timer = setTimeout(wake, ms);
    } else if (ms === 0 && !isPosted) {
      isPosted = true;
      channel.port2.postMessage(null);
    }
  };
}

/** @param {() => Explorer} explorer @returns {Browser} */
function browserFor(explorer) {
  return {
    show: showRows,
    showAddress,
    alert: (text) => (document.title = `${text} · cookiescope`),
    wakeIn: alarmFor(() => explorer().wake()),
    copy(text) {
      if (!copyText(text)) {
        // Later, since the explorer is in the middle of the call that led here.
        setTimeout(() =>
          explorer().warn("The browser refused the clipboard. Try again, or x downloads a file."),
        );
      }
    },
    download,
    pickFile: () => element("picker").click(),
    readStorage,
    writeStorage,
  };
}
