#include "ui/answers/picture/lump_map.h"

#include "ui/answers/picture/colours.h"

static const uint32_t SIGNS[LUMP_COUNT] = {[LUMP_NORMAL] = U'·',
                                           [LUMP_BIFURCATED] = 'b',
                                           [LUMP_GOLDEN] = 'G',
                                           [LUMP_MEATY] = 'm',
                                           [LUMP_CARAMELIZED] = 'c'};

void draw_lump(Area room, LumpType type, bool is_marked) {
    const Role own = type == LUMP_GOLDEN ? ROLE_HEAT_5 : lump_role(type);
    const Role role = is_marked && type != LUMP_GOLDEN ? ROLE_SELECTED : own;
    area_fill(room, ' ', role);
    area_put(area_middle_line(room), (room.width - 1) / 2, 0, SIGNS[type], role);
}

void draw_lump_legend(Area *line) {
    static const LumpType best_first[] = {LUMP_GOLDEN, LUMP_CARAMELIZED, LUMP_BIFURCATED,
                                          LUMP_MEATY};
    write_on(line, ROLE_DIM, " ");
    for (int i = 0; i < COUNT_OF(best_first); i++) {
        draw_lump(area_take_left(line, 1), best_first[i], false);
        write_on(line, ROLE_DIM, " %s ", LUMP_TYPES[best_first[i]].key);
    }
}

int lump_map_across(int height) {
    static const int round_counts[] = {20, 25, 30, 40, 50};
    for (int i = 0; i < COUNT_OF(round_counts); i++) {
        if (round_counts[i] * height >= STRIP_LENGTH) {
            return round_counts[i];
        }
    }
    return 60;
}

Area lump_map_cell(Area line, const LumpMap *map, int cell) {
    area_take_left(&line, MAP_NUMBER_WIDTH);
    return area_column(line, cell % map->across, map->across);
}

void draw_lump_map_row(Area line, const LumpMap *map, int row) {
    const int first = row * map->across;
    Area rest = line;
    write_right(area_take_left(&rest, MAP_NUMBER_WIDTH), ROLE_DIM, "%d ",
                map->first_number + first);
    for (int cell = first; cell < first + map->across && cell < STRIP_LENGTH; cell++) {
        const Area room = lump_map_cell(line, map, cell);
        const LumpType type = map->strip->types[cell];
        const bool is_marked = cell >= map->marked_from && cell <= map->marked_to;
        draw_lump(room, type, is_marked);
        if (map->before && map->before->types[cell] == LUMP_GOLDEN && type != LUMP_GOLDEN &&
            !is_marked) {
            write_centred(room, ROLE_GOLD, "g");
        }
        if (cell == map->yours) {
            const Role role = type == LUMP_GOLDEN ? ROLE_HEAT_5
                              : is_marked         ? ROLE_SELECTED
                                                  : ROLE_KEY;
            write_centred(room, role, "◉");
        }
    }
}

void draw_lump_map(Area area, const LumpMap *map) {
    for (int row = 0; row * map->across < STRIP_LENGTH; row++) {
        draw_lump_map_row(area_line(area, row), map, row);
    }
}
