// The mouse and fingers, passed on to the explorer.

// A notch of the wheel moves the explorer's cursor by three rows.
const ROWS_PER_NOTCH = 3;
// A finger is larger than a cell, so it also reaches these columns and rows, the nearest first.
const FINGER_REACH = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]];

/** @param {Explorer} explorer @param {PointerEvent} event */
function placeMeant(explorer, event) {
  const under = cellUnder(event);
  if (event.pointerType !== "touch") {
    return under;
  }
  const reached = FINGER_REACH.map(([dx, dy]) => ({ x: under.x + dx, y: under.y + dy }));
  return reached.find((place) => explorer.targetAt(place) !== TARGET.none) ?? under;
}

/** @param {Explorer} explorer @returns {(pixels: number) => void} */
function scrollerFor(explorer) {
  let scrolled = 0;
  return (pixels) => {
    scrolled += pixels;
    if (Math.abs(scrolled) >= ROWS_PER_NOTCH * cell.height) {
      explorer.wheel(Math.sign(scrolled));
      scrolled = 0;
    }
  };
}

/** @param {Explorer} explorer */
function listenToPointers(explorer) {
  const scroll = scrollerFor(explorer);
  let pressed = { x: 0, y: 0 };
  let holdsSlider = false;
  let fingerY = 0;

  /** @param {Place} place */
  function slideTo(place) {
    if (explorer.targetAt(place) === TARGET.slider) {
      explorer.click(place);
    }
  }

  screenElement.addEventListener("wheel", (event) => event.ctrlKey || scroll(event.deltaY), {
    passive: true,
  });
  screenElement.onpointerdown = (event) => {
    pressed = placeMeant(explorer, event);
    holdsSlider = explorer.targetAt(pressed) === TARGET.slider;
    fingerY = event.clientY;
  };
  screenElement.onpointermove = (event) => {
    if (holdsSlider && event.buttons) {
      pressed.x = cellUnder(event).x; // its row stays, however the hand wanders
      slideTo(pressed);
    } else if (event.pointerType === "touch" && event.isPrimary) {
      scroll(fingerY - event.clientY);
      fingerY = event.clientY;
    }
  };
  // A second click opens what the first chose, so it must not select a word. Nor must a slide.
  screenElement.onmousedown = (event) => {
    getSelection()?.removeAllRanges();
    if (event.detail > 1 || holdsSlider) {
      event.preventDefault();
    }
  };
  screenElement.onclick = () => {
    const hasSelected = getSelection()?.isCollapsed === false;
    if (holdsSlider) {
      slideTo(pressed);
    } else if (!hasSelected) {
      explorer.click(pressed);
    }
  };
}
