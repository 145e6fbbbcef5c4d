// The garden's answers, and the options that they share.
#pragma once

#include "ui/answers/garden/garden_tables.h"

typedef enum { FIGURE_TILE, FIGURE_WHOLE_PLOT } SproutFigure;

typedef struct {
    TileSet tiles; // the pins, or the tile to explain
    Plant target;  // may be ANY_PLANT
    SproutFigure figure;
    BitSet parents;
    TieBreak ties;
    bool known_only;
    int32_t age;
    int32_t ticks;
    int32_t runs;
    bool tended;
    bool from_scratch;
    int64_t run_seed;
    int32_t threads;
} GardenOptions;

extern const Answer GARDEN_ODDS_ANSWER;   // PlotNow
extern const Answer SOIL_CURVES_ANSWER;   // SoilCurves; it has no command
extern const Answer GARDEN_LAYOUT_ANSWER; // Sowings
extern const Answer GARDEN_DROPS_ANSWER;  // Drops
extern const Answer GARDEN_GROWTH_ANSWER;
extern const Answer GARDEN_SIMULATE_ANSWER; // Trials *
extern const Answer
    GARDEN_ROUTE_ANSWER; // SeedRoute; it shows a first guess, and then ever more plays

// Why no layout of a finished GARDEN_LAYOUT_ANSWER gives the target, or "" if one does.
Problem layouts_absence(const Request *request, const Sowings *layouts);
void json_add_plot(cJSON *json, const Plot *plot);

extern const FieldForm TILES_FORM;
extern const GardenOptions NO_TARGET;
#define GARDEN_OPTIONS(rows) ANSWER_OPTIONS(GardenOptions, rows), .blank = &NO_TARGET
#define GARDEN_FLAG(key, type, member) FIELD(key, type, GardenOptions, member)
// clang-format off
#define TARGET_FLAG(text) {GARDEN_FLAG("target", FIELD_CHOICE, target), .words = &PLANT_WORDS, .help = (text)}
#define PINS_FLAG {GARDEN_FLAG("pins", FIELD_CUSTOM, tiles), .form = &TILES_FORM, .help = "Tiles of the plot to keep as they are, as 1:1,4:4"}
// clang-format on
