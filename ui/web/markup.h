// A frame as HTML. Every cell is real text, to select and to search. Fonts do not join lines and
// blocks up, so those are invisible text over a drawing of them.
#pragma once

#include "ui/answers/picture/canvas.h"

// A line for each row; page/page.css has its classes. A row that is the same in `shown` gets an
// empty line, and `shown` then becomes a copy of the canvas. Free the text.
NEVER_NULL char *markup_of_changes(const Canvas *canvas, Canvas *shown);
