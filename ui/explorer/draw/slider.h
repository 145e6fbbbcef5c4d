// A slider for a field that is a number. The arrow keys step it, and a click sets it.
#pragma once

#include "model/base/field.h"
#include "ui/explorer/draw/clicks.h"

// A click puts its place along the track in the first cursor of `click`, and presses PRESS_SLIDE.
void slider_draw(Area track, const Field *field, const void *record, Click click);
// Gives the field the value of that place.
void slider_set(const Field *field, void *record, int clicked);
