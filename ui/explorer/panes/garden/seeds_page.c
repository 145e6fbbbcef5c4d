// The seed log: every plant, how to get it, and what it opens.
#include "model/garden/seed_tree.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/panes/garden/garden_state.h"

enum { RECIPE_INDENT = 2 };

static Plant plant_on_row(int row) {
    const SeedTree tree = seed_tree();
    return tree.order[clamp_int(row, 0, PLANT_COUNT - 1)];
}

static Plant selected_plant(GardenPane *self) {
    return plant_on_row(cursor_of(self, "seeds")->row);
}

static Sentence recipe_words(const Recipe *recipe) {
    Sentence words = {0};
    TEXT_SET(words.text, "%s: %s%g%%", recipe_describe(recipe).text,
             recipe->kind == RECIPE_UPROOT ? "up to " : "", recipe->chance * 100);
    return words;
}

int recipes_height(Plant plant, int width) {
    const Recipes recipes = recipes_of(plant);
    int height = 0;
    for (int i = 0; i < recipes.count; i++) {
        height += text_lines(recipe_words(&recipes.all[i]).text, width - RECIPE_INDENT);
    }
    return height;
}

void write_recipe_mark(Pen *pen, const Scenario *scenario, const Recipe *recipe) {
    const bool is_open = (recipe->parents & ~seeds_known(scenario)) == 0;
    pen_write(pen, is_open ? ROLE_GOOD : ROLE_DIM, "%s ", is_open ? "✓" : "·");
}

void write_recipes(Pen *pen, const Scenario *scenario, Plant plant) {
    const Recipes recipes = recipes_of(plant);
    pen->indent = RECIPE_INDENT;
    for (const Recipe *recipe = recipes.all; recipe < recipes.all + recipes.count; recipe++) {
        write_recipe_mark(pen, scenario, recipe);
        pen_write(pen, ROLE_TEXT, "%s\n", recipe_words(recipe).text);
    }
}

static void draw_plant_page(const Scenario *scenario, Plant plant, Area area) {
    const PlantInfo *about = &PLANTS[plant];
    Pen pen = {.area = draw_box(area, "%s (%s)", about->name, about->code)};
    const double ticks = growth_mean_ticks(scenario, (Tile){plant, 0});
    pen_write(&pen, ROLE_TEXT, "Matures in %s ticks (%s).%s%s%s\n", format_number(ticks).text,
              ticks_duration(scenario, ticks).text, about->immortal ? " Never dies." : "",
              about->weed     ? " A weed."
              : about->fungus ? " A fungus."
                              : "",
              about->unplantable ? " Cannot be planted." : "");
    pen_write(&pen, ROLE_STRONG, "\nComes from\n");
    write_recipes(&pen, scenario, plant);
    pen.indent = 0;
    BitSet opened = plant_opens(plant);
    pen_write(&pen, ROLE_STRONG, "\nOpens%s\n", opened ? "" : " nothing more");
    while (opened) {
        const Plant child = take_member(&opened);
        pen_write(&pen, has_bit(seeds_known(scenario), child) ? ROLE_DIM : ROLE_TEXT, "%s%s",
                  PLANTS[child].name, opened ? ", " : "");
    }
}

void seeds_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    const Scenario *scenario = app_scenario(app);
    const Area inside =
        draw_box(area_take_left(&area, min_int(44, area.width / 2)), "%d of %d seeds known",
                 count_members(seeds_known(scenario)), PLANT_COUNT);
    Table table = {0};
    seed_tree_table(&table, scenario);
    table_show(inside, &table, cursor_of(self, "seeds"));
    draw_plant_page(scenario, selected_plant(self), area);
}

void seeds_page_report(App *app, void *state, Sheet *sheet) {
    (void)state;
    seed_tree_table(sheet_table(sheet, "Seed log"), app_scenario(app));
}

void seed_as_target(App *app, void *state) {
    GardenPane *self = state;
    self->options.parents = 0;
    option_step(app, "target", selected_plant(self) - self->options.target);
    go_to_page(self, "layouts");
}

void toggle_seed(App *app, void *state) {
    setting_toggle(app, "seeds", selected_plant(state));
}

static void describe_row(const App *app, const void *context, int index, PickerRow *row) {
    (void)app;
    (void)context;
    row->name = label_of("%s", PLANTS[plant_on_row(index)].name);
}

static void go_to_row(App *app, void *context, int index) {
    (void)app;
    ((Cursor *)context)->row = index;
}

void find_seed(App *app, void *state) {
    Cursor *cursor = cursor_of(state, "seeds");
    picker_open(app, &(Picker){"Find", PLANT_COUNT, cursor->row, false, describe_row, go_to_row,
                               cursor, 0});
}
