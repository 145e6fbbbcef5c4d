// An item's odds are the mean of (its copies / the pool's size). So pools need not be told apart:
// it is enough to keep, for each size, its chance and each item's chance-weighted copies. Copies
// of the last pick are counted apart from the other entries, since removing them changes the size.
#include "model/chance/odds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/chance/spread.h"

typedef struct {
    int last;
    int layers;                     // copies of the last pick: 0 .. layers - 1
    int rows;                       // other entries: 0 .. rows - 1 are in use
    int capacity;                   // rows allocated
    int width;                      // a cell: its chance, then a column for each item in use
    uint8_t column[RULE_MAX_ITEMS]; // 0 for an item that no step adds
    double cells[];
} Sizes;

static size_t doubles_in(const Sizes *sizes, int rows) {
    return (size_t)rows * (size_t)sizes->layers * (size_t)sizes->width;
}

static size_t cell_at(const Sizes *sizes, int row, int layer) {
    return doubles_in(sizes, row) + (size_t)layer * (size_t)sizes->width;
}

static void grow_to(Sizes *sizes, int rows) {
    if (rows > sizes->rows) {
        memset(sizes->cells + doubles_in(sizes, sizes->rows), 0,
               doubles_in(sizes, rows - sizes->rows) * sizeof(double));
        sizes->rows = rows;
    }
}

static void *copy_sizes(const void *spread) {
    const Sizes *sizes = spread;
    const size_t room = sizeof *sizes + doubles_in(sizes, sizes->capacity) * sizeof(double);
    return memcpy(reallocate(NULL, 1, room), sizes,
                  sizeof *sizes + doubles_in(sizes, sizes->rows) * sizeof(double));
}

static void blend_sizes(void *spread, double keep, const void *other_spread, double weight) {
    Sizes *sizes = spread;
    const Sizes *other = other_spread;
    grow_to(sizes, other->rows);
    const size_t shared = doubles_in(sizes, other->rows);
    const size_t all = doubles_in(sizes, sizes->rows);
    for (size_t i = 0; i < shared; i++) {
        sizes->cells[i] = keep * sizes->cells[i] + weight * other->cells[i];
    }
    for (size_t i = shared; i < all; i++) {
        sizes->cells[i] *= keep;
    }
}

// Moves every cell up by a row or a layer. Whatever wraps or falls off the end is zero, because
// both bounds come from rule_most_copies.
static void shift_up(Sizes *sizes, size_t distance) {
    const size_t all = doubles_in(sizes, sizes->rows);
    memmove(sizes->cells + distance, sizes->cells, (all - distance) * sizeof(double));
    memset(sizes->cells, 0, distance * sizeof(double));
}

static void add_item(Sizes *sizes, int item) {
    if (item == sizes->last) {
        shift_up(sizes, (size_t)sizes->width);
        return;
    }
    grow_to(sizes, min_int(sizes->rows + 1, sizes->capacity));
    shift_up(sizes, doubles_in(sizes, 1));
    for (size_t cell = 0; cell < doubles_in(sizes, sizes->rows); cell += (size_t)sizes->width) {
        sizes->cells[cell + sizes->column[item]] += sizes->cells[cell];
    }
}

static void empty_every_pool(Sizes *sizes) {
    sizes->rows = 0;
    grow_to(sizes, 1);
    sizes->cells[0] = 1;
}

static void remove_last(Sizes *sizes, bool every_copy) {
    for (int row = 0; row < sizes->rows; row++) {
        for (int layer = 1; layer < sizes->layers; layer++) {
            double *from = sizes->cells + cell_at(sizes, row, layer);
            double *to = sizes->cells + cell_at(sizes, row, every_copy ? 0 : layer - 1);
            for (int i = 0; i < sizes->width; i++) {
                to[i] += from[i];
                from[i] = 0;
            }
        }
    }
}

static void apply_to_sizes(void *spread, const Step *step) {
    if (step_removes_last(step)) {
        remove_last(spread, step->kind == STEP_REMOVE_LAST);
        return;
    }
    if (step->kind == STEP_REPLACE) {
        empty_every_pool(spread);
    }
    for (int i = 0; i < step->item_count; i++) {
        add_item(spread, step->items[i]);
    }
}

static Sizes *sizes_after(const Rule *rule, int last) {
    static const SpreadForm form = {copy_sizes, free, apply_to_sizes, blend_sizes};
    Sizes shape = {.last = rule_has_memory(rule) ? last : NO_ITEM, .width = 1};
    shape.layers = 1 + (shape.last == NO_ITEM ? 0 : rule_most_copies(rule, last));
    shape.capacity = 1 + rule_most_copies(rule, NO_ITEM);
    for (const Step *step = rule->steps; step < rule->steps + rule->step_count; step++) {
        for (int i = 0; step_has_items(step) && i < step->item_count; i++) {
            if (!shape.column[step->items[i]]) {
                shape.column[step->items[i]] = (uint8_t)shape.width;
                shape.width++;
            }
        }
    }
    Sizes *sizes = copy_sizes(&shape);
    empty_every_pool(sizes);
    spread_through(&form, sizes, rule);
    return sizes;
}

// The chance that the pool falls in this cell and `item` is picked from it.
static double picked_from(const Sizes *sizes, int row, int layer, int item) {
    const double *cell = sizes->cells + cell_at(sizes, row, layer);
    if (row + layer == 0 || item == NO_ITEM || !sizes->column[item]) {
        return 0;
    }
    return (item == sizes->last ? cell[0] * layer : cell[sizes->column[item]]) / (row + layer);
}

double rule_pass_reached(const Rule *rule, int pass, double empty) {
    return fmin(1, fmax(0, rule->passes - pass)) * pow(empty, pass);
}

double rule_expected_passes(const Rule *rule, double empty) {
    double passes = 0;
    for (int pass = 0; pass < rule->passes; pass++) {
        passes += rule_pass_reached(rule, pass, empty);
    }
    return passes;
}

Odds rule_odds(const Rule *rule, int last) {
    Sizes *sizes = sizes_after(rule, last);
    const double empty = sizes->cells[0];
    const double passes = rule_expected_passes(rule, empty);
    const double extra = rule->passes - floor(rule->passes);
    Odds odds = {.nothing = pow(empty, floor(rule->passes)) * (1 - extra + extra * empty)};
    for (int item = 0; item < rule->item_count; item++) {
        for (int row = 0; sizes->column[item] && row < sizes->rows; row++) {
            for (int layer = 0; layer < sizes->layers; layer++) {
                odds.of[item] += picked_from(sizes, row, layer, item);
            }
        }
        odds.of[item] *= passes;
    }
    free(sizes);
    return odds;
}

OddsBySize rule_odds_by_size(const Rule *rule, int last, int item) {
    Sizes *sizes = sizes_after(rule, last);
    OddsBySize by_size = {{0}, {0}};
    for (int row = 0; row < sizes->rows; row++) {
        for (int layer = 0; layer < sizes->layers && row + layer <= POOL_MAX_SIZE; layer++) {
            by_size.chance[row + layer] += sizes->cells[cell_at(sizes, row, layer)];
            by_size.share[row + layer] += picked_from(sizes, row, layer, item);
        }
    }
    free(sizes);
    return by_size;
}

double chance_within(double chance, double tries) {
    if (chance <= 0 || tries <= 0) {
        return 0;
    }
    return chance >= 1 ? 1 : -expm1(tries * log1p(-chance));
}
