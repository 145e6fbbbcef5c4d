#include "ui/explorer/draw/clicks.h"

void area_on_click(Area area, Click click) {
    Hotspots *spots = area.canvas->hotspots;
    spots->all = reallocate(spots->all, (size_t)spots->count + 1, sizeof *spots->all);
    spots->all[spots->count] = (Hotspot){area.x, area.y, area.width, area.height, click};
    spots->count++;
}

const Click *click_at(const Hotspots *spots, int x, int y) {
    for (int i = spots->count - 1; i >= 0; i--) {
        const Hotspot *spot = &spots->all[i];
        if (x >= spot->x && x < spot->x + spot->width && y >= spot->y &&
            y < spot->y + spot->height) {
            return &spot->click;
        }
    }
    return NULL;
}
