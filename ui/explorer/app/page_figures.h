// The few figures by which a page shows what a toggle did.
#pragma once

#include "ui/answers/text/format.h"

enum { PAGE_FIGURES_MAX = 8 };

typedef struct {
    Label name;
    double value;
    Label shown; // a figure has moved if this has
    Preference preference;
} PageFigure;

// Starts zeroed. The most telling figure comes first.
typedef struct {
    bool is_working;          // they are not all known yet
    Label remark;             // what has moved although no figure has; may be empty
    const char *why_not_soil; // the page's own reason, if a change of soil moves nothing; or NULL
    int count;
    PageFigure all[PAGE_FIGURES_MAX];
} PageFigures;

void figures_add(PageFigures *figures, const char *name, double value, Label shown,
                 Preference preference);
void figures_add_chance(PageFigures *figures, const char *name, double chance,
                        Preference preference);
// Of which less is better.
void figures_add_wait(PageFigures *figures, const char *name, double seconds);
// Adds the first few of another list.
void figures_append(PageFigures *figures, const PageFigures *more, int most);
