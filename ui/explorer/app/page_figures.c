#include "ui/explorer/app/page_figures.h"

void figures_add(PageFigures *figures, const char *name, double value, Label shown,
                 Preference preference) {
    if (figures->count < PAGE_FIGURES_MAX) {
        figures->all[figures->count] = (PageFigure){
            .name = label_of("%s", name), .value = value, .shown = shown, .preference = preference};
        figures->count++;
    }
}

void figures_add_chance(PageFigures *figures, const char *name, double chance,
                        Preference preference) {
    figures_add(figures, name, chance, format_percent(chance, ROUGHLY), preference);
}

void figures_add_wait(PageFigures *figures, const char *name, double seconds) {
    figures_add(figures, name, seconds, format_rough_duration(seconds), LESS_IS_BETTER);
}

void figures_append(PageFigures *figures, const PageFigures *more, int most) {
    for (const PageFigure *one = more->all; one < more->all + min_int(most, more->count); one++) {
        figures_add(figures, one->name.text, one->value, one->shown, one->preference);
    }
}
