// Changing the plot from the keyboard.
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/files.h"
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/overlays/prompt.h"
#include "ui/explorer/panes/garden/garden_state.h"

static Tile tile_at_cursor(const App *app, const GardenPane *self) {
    return app_scenario(app)->plot.at[self->at[1]][self->at[0]];
}

static void put_at_cursor(App *app, const GardenPane *self, Tile tile) {
    Plot plot = app_scenario(app)->plot;
    plot.at[self->at[1]][self->at[0]] = tile;
    garden_set_plot(app, &plot);
}

static void sow(App *app, const GardenPane *self, Plant plant) {
    put_at_cursor(app, self,
                  plant == PLANT_NONE ? (Tile){PLANT_NONE, 0}
                                      : tile_mature(plant, app_scenario(app)->seedless));
}

static void describe_seed(const App *app, const void *context, int plant, PickerRow *row) {
    (void)context;
    row->name = label_of("%s", plant == PLANT_NONE ? "(empty)" : PLANTS[plant].name);
    if (plant != PLANT_NONE) {
        row->detail =
            label_of("%s%s", PLANTS[plant].code,
                     has_bit(seeds_known(app_scenario(app)), plant) ? "" : "  seed not known");
    }
}

static void set_target(App *app, void *context, int plant) {
    GardenPane *self = context;
    self->any_sprout = false;
    self->options.parents = 0;
    option_step(app, "target", plant - self->options.target);
}

void choose_target(App *app, void *state) {
    picker_open(app, &(Picker){.title = "Target",
                               .count = PLANT_COUNT,
                               .selected = ((GardenPane *)state)->options.target,
                               .describe = describe_seed,
                               .choose = set_target,
                               .context = state});
}

// The list opens with "empty", so its rows are the plants shifted by one.
static void describe_content(const App *app, const void *context, int index, PickerRow *row) {
    describe_seed(app, context, index + PLANT_NONE, row);
}

static void set_content(App *app, void *context, int index) {
    GardenPane *self = context;
    self->brush = index + PLANT_NONE;
    sow(app, self, self->brush);
}

void choose_plant(App *app, void *state) {
    const GardenPane *self = state;
    picker_open(app, &(Picker){.title = "Plant",
                               .count = PLANT_COUNT + 1,
                               .selected = self->brush - PLANT_NONE,
                               .describe = describe_content,
                               .choose = set_content,
                               .context = state});
}

void paint_tile(App *app, void *state) {
    GardenPane *self = state;
    const Plant there = tile_at_cursor(app, self).plant;
    sow(app, self, there == self->brush ? PLANT_NONE : self->brush);
}

static bool set_age(App *app, void *context, const char *text, Problem *problem) {
    double age = 0;
    if (!number_parse(slice_of(text), 0, PLANT_MAX_AGE, true, &age, problem)) {
        return false;
    }
    const Plant plant = tile_at_cursor(app, context).plant;
    put_at_cursor(app, context, (Tile){plant, plant == PLANT_NONE ? 0 : (int32_t)age});
    return true;
}

void choose_age(App *app, void *state) {
    const Tile tile = tile_at_cursor(app, state);
    if (tile.plant == PLANT_NONE) {
        app_say(app, "Nothing grows here. Enter plants something.");
        return;
    }
    const Label help = label_of("From 0 to 100. %s is mature from %d.", PLANTS[tile.plant].name,
                                tile_mature(tile.plant, app_scenario(app)->seedless).age);
    prompt_open(app, &(Prompt){.title = "Age",
                               .help = help.text,
                               .text = label_of("%d", tile.age).text,
                               .accept = set_age,
                               .context = state});
}

void mature_all(App *app, void *state) {
    (void)state;
    const Scenario *scenario = app_scenario(app);
    Plot plot = scenario->plot;
    for (TileSet rest = ALL_TILES & ~tiles_holding(&plot, PLANT_NONE); rest;) {
        const int tile = take_member(&rest);
        if (!tile_is_mature(plot_get(&plot, tile), scenario->seedless)) {
            plot_put(&plot, tile, tile_mature(plot_get(&plot, tile).plant, scenario->seedless));
        }
    }
    garden_set_plot(app, &plot);
}

void clear_plot(App *app, void *state) {
    Plot plot = app_scenario(app)->plot;
    for (TileSet rest = ALL_TILES & ~((const GardenPane *)state)->options.tiles; rest;) {
        plot_put(&plot, take_member(&rest), (Tile){PLANT_NONE, 0});
    }
    garden_set_plot(app, &plot);
}

void toggle_tile_pin(App *app, void *state) {
    (void)app;
    GardenPane *self = state;
    self->options.tiles ^= bit_of(tile_index(self->at[0], self->at[1]));
}

void write_plot(App *app, void *state) {
    (void)state;
    char text[FIELD_TEXT_MAX];
    plot_format(&app_scenario(app)->plot, text, sizeof text);
    TEXT_APPEND(text, "/");
    for (char *at = text; *at; at++) {
        if (*at == '/') {
            *at = '\n';
        }
    }
    file_save_as(app, "Write the plot", "plot.csv", text);
}
