// The flags that the garden commands share.
#pragma once

#include "src/commands/command.h"
#include "ui/answers/garden/garden_tables.h"

typedef struct {
    TileSet tiles; // first, for TILES_FORM
    Plant target;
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

// "x:y,x:y"
extern const FieldForm TILES_FORM;

#define GARDEN_FLAG(key, type, member) FIELD(key, type, GardenOptions, member)
// clang-format off
#define TARGET_FLAG(text) {GARDEN_FLAG("target", FIELD_CHOICE, target), .words = &PLANT_WORDS, .help = (text)}
// clang-format on

// --target, or ANY_PLANT without it.
Plant garden_target(const Request *request);
void json_add_plot(cJSON *json, const Plot *plot);

void garden_time_commands(CommandList *list);
