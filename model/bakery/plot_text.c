// A plot as text: the one-line form of --plot, and the grids that people type or export.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "model/bakery/plot.h"
#include "model/base/field.h"

static Slice unquoted(Slice text) {
    text = slice_trim(text);
    if (text.length >= 2 && text.start[0] == '"' && text.start[text.length - 1] == '"') {
        return slice_trim((Slice){text.start + 1, text.length - 2});
    }
    return text;
}

static bool parse_tile(Slice text, bool seedless, Tile *tile, Problem *problem) {
    text = unquoted(text);
    if (text.length == 0 || slice_equals(text, ".")) {
        *tile = (Tile){PLANT_NONE, 0};
        return true;
    }
    Slice name;
    slice_take_part(&text, ':', &name);
    int plant = 0;
    if (!vocabulary_parse(&PLANT_WORDS, name, &plant, problem)) {
        return false;
    }
    *tile = tile_mature((Plant)plant, seedless);
    double age = tile->age;
    if (text.start && !number_parse(text, 0, PLANT_MAX_AGE, true, &age, problem)) {
        return problem_locate(problem, "age");
    }
    tile->age = (int32_t)age;
    return true;
}

// Spaces split tiles only where nothing else does, so that "Baker's wheat" can be a cell.
static char separator_of(Slice row) {
    for (const char *separator = ",;\t"; *separator; separator++) {
        if (memchr(row.start, *separator, row.length)) {
            return *separator;
        }
    }
    return ' ';
}

static bool parse_row(Slice row, int y, bool seedless, Plot *plot, Problem *problem) {
    const char separator = separator_of(row);
    int x = 0;
    for (Slice cell; slice_take_part(&row, separator, &cell);) {
        if (unquoted(cell).length == 0 && (separator == ' ' || x >= PLOT_SIDE)) {
            continue;
        }
        if (x >= PLOT_SIDE) {
            return problem_set(problem, "row %d, column %d: a row has only 6 tiles", y + 1, x + 1);
        }
        if (!parse_tile(cell, seedless, &plot->at[y][x], problem)) {
            return problem_locate(problem, "row %d, column %d", y + 1, x + 1);
        }
        x++;
    }
    return x == PLOT_SIDE ||
           problem_set(problem, "row %d, column %d: the row ends early; it needs 6 tiles", y + 1,
                       x + 1);
}

static bool is_only(Slice row, const char *characters) {
    size_t at = 0;
    while (at < row.length && strchr(characters, row.start[at])) {
        at++;
    }
    return at == row.length;
}

static bool parse_rows(const char *lines, bool seedless, Plot *plot, Problem *problem) {
    int y = 0;
    Slice rest = slice_of(lines);
    for (Slice row; slice_take_part(&rest, '\n', &row);) {
        // A spreadsheet writes a row of empty tiles as bare separators, and pads its end likewise.
        if (is_only(row, y < PLOT_SIDE ? " " : " ,;\t\"")) {
            continue;
        }
        if (y >= PLOT_SIDE) {
            return problem_set(problem, "row %d, column 1: a plot has only 6 rows", y + 1);
        }
        if (!parse_row(row, y, seedless, plot, problem)) {
            return false;
        }
        y++;
    }
    return y == PLOT_SIDE ||
           problem_set(problem, "row %d, column 1: the plot ends early; it needs 6 rows", y + 1);
}

bool plot_parse(const char *text, bool seedless, Plot *plot, Problem *problem) {
    const Slice trimmed = slice_trim(slice_of(text));
    Plot parsed = plot_empty();
    bool read = trimmed.length == 5 && strncasecmp(trimmed.start, "empty", 5) == 0;
    if (!read) {
        char *lines = allocate_copy(text, strlen(text) + 1);
        for (char *at = lines; *at; at++) {
            *at = (char)(*at == '/' || *at == '\r' ? '\n' : *at);
        }
        read = parse_rows(lines, seedless, &parsed, problem);
        free(lines);
    }
    if (read) {
        *plot = parsed;
    }
    return read;
}

void plot_format(const Plot *plot, char *out, size_t size) {
    out[0] = '\0';
    for (int i = 0; i < PLOT_TILES; i++) {
        const Tile tile = plot->at[i / PLOT_SIDE][i % PLOT_SIDE];
        const char *before = i == 0 ? "" : i % PLOT_SIDE ? "," : "/";
        if (tile.plant == PLANT_NONE) {
            text_append(out, size, "%s.", before);
        } else {
            text_append(out, size, "%s%s:%d", before, PLANTS[tile.plant].key, tile.age);
        }
    }
}

bool plot_is_likely(const char *text) {
    static const char separators[] = ",;/:\" \t\r\n";
    for (int word = 0; word < PLOT_SIDE && *text; word++) {
        text += strspn(text, separators);
        const Slice tile = {text, strcspn(text, separators)};
        if (slice_equals(tile, ".") || vocabulary_find(&PLANT_WORDS, tile) >= 0) {
            return true;
        }
        text += tile.length;
    }
    return false;
}
