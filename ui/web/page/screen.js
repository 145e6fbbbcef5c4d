// The grid of cells: how large it is, and what it shows.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const screenElement = element("screen");

const USUAL_FONT_PX = 16;
// Rather than go below this, the screen gives up columns.
const SMALL_FONT_PX = 12;
// Every page is complete in 80 x 24, and none is drawn in under 60 x 16.
const COMPLETE = { columns: 80, rows: 24 };
const LEAST = { columns: 60, rows: 16 };
// A row's height in font sizes. A finger needs more, where there is room.
const ROW_HEIGHT = 1.2;
const TOUCH_ROW_HEIGHT = 1.6;
// What a story needs on a phone.
const UPRIGHT_ROWS = 40;

const cell = { width: 1, height: 1 };

/** @param {string} name @param {string | number} value */
function setStyle(name, value) {
  document.body.style.setProperty(name, String(value));
}

/** @param {number} fontPx */
function letterWidthAt(fontPx) {
  const ruler = element("ruler");
  ruler.textContent = "0".repeat(COMPLETE.columns);
  setStyle("--font-size", `${fontPx}px`);
  return ruler.getBoundingClientRect().width / COMPLETE.columns;
}

/** @param {DOMRect} room */
function fontFor(room) {
  const letterWidth = letterWidthAt(USUAL_FONT_PX) / USUAL_FONT_PX;
  /** @param {{columns: number, rows: number}} size */
  const fitting = ({ columns, rows }) =>
    // Half a column is kept spare, since a browser rounds the size of a font.
    Math.min(
      room.width / (columns + 0.5) / letterWidth,
      Math.floor(room.height / rows) / ROW_HEIGHT,
    );
  const small = Math.min(SMALL_FONT_PX, fitting(LEAST));
  return Math.min(USUAL_FONT_PX, Math.max(small, fitting(COMPLETE)));
}

/** Chooses a font for the window, and returns how many cells then fill it. */
function fitScreen() {
  const room = screenElement.getBoundingClientRect();
  const fontPx = fontFor(room);
  const usual = fontPx * ROW_HEIGHT;
  const forTouch = Math.min(fontPx * TOUCH_ROW_HEIGHT, room.height / UPRIGHT_ROWS);
  const isTouch = matchMedia("(pointer: coarse)").matches;
  cell.width = letterWidthAt(fontPx);
  // Whole pixels, so that no seam shows between rows.
  cell.height = isTouch && forTouch > usual + 1 ? Math.floor(forTouch) : Math.round(usual);
  const columns = Math.floor(room.width / cell.width);
  setStyle("--cell-width", `${cell.width}px`);
  setStyle("--cell-height", `${cell.height}px`);
  setStyle("--columns", columns);
  return { columns, rows: Math.floor(room.height / cell.height) };
}

/**
 * Replaces only the rows that changed, which is quick and keeps a selection.
 * @param {string} markup from ui/web/markup.c, which has escaped all text
 */
function showRows(markup) {
  const rows = markup.split("\n");
  while (screenElement.children.length > rows.length) {
    screenElement.lastElementChild?.remove();
  }
  rows.forEach((row, index) => {
    const line =
      screenElement.children[index] ?? screenElement.appendChild(document.createElement("div"));
    if (row) {
      line.innerHTML = row;
    }
  });
}

/** @param {MouseEvent} event */
function cellUnder(event) {
  const room = screenElement.getBoundingClientRect();
  return {
    x: Math.floor((event.clientX - room.left) / cell.width),
    y: Math.floor((event.clientY - room.top) / cell.height),
  };
}
