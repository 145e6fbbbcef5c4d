// Pages are laid out by splitting areas, and choose their layout by these size classes.
#pragma once

#include "ui/answers/picture/canvas.h"

// Of the whole window that the area is in. Every page is complete in 80 x 24.
bool window_is_wide(Area area);    // there is room for another column of boxes
bool window_is_tall(Area area);    // and for another row of them
bool window_is_cramped(Area area); // under 80 x 24: a picture may have to go
bool window_is_narrow(Area area);  // under 80 wide
bool window_is_upright(Area area); // narrow but long, as on a phone: boxes go one above another

// The same two of a picture's own area.
bool picture_is_narrow(Area area);
bool picture_is_upright(Area area);

// Each cuts a share of the area off, and returns it.
Area area_share_left(Area *area, double share);
Area area_share_right(Area *area, double share);
Area area_share_top(Area *area, double share);
Area area_share_bottom(Area *area, double share);
// One of `count` equal parts, side by side or one above the other. What is left over stays unused.
Area area_column(Area area, int index, int count);
Area area_row(Area area, int index, int count);
// Without so many cells at the left and at the right.
Area area_between_margins(Area area, int margin);
Area area_middle_line(Area area);
// The column of cells at a share of the width, from 0 to 1.
Area area_column_at(Area area, double share);

// Each writes on the area's first line. `write_on` also takes the words off its left.
PRINTF_LIKE(3) void write_left(Area area, Role role, const char *format, ...);
PRINTF_LIKE(3) void write_right(Area area, Role role, const char *format, ...);
PRINTF_LIKE(3) void write_centred(Area area, Role role, const char *format, ...);
PRINTF_LIKE(3) void write_on(Area *line, Role role, const char *format, ...);

// A frame with round corners along the area's edge. Returns what is inside it.
Area draw_outline(Area area, Role role);
