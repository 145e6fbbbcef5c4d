#include "tests/support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void check_near(double got, double want, double within, const char *file, int line) {
    if (!(fabs(got - want) <= within)) {
        print_error("%.17g is not within %g of %.17g\n", got, within, want);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        // cmocka's own printing would cut a screen short.
        fprintf(stderr, "\"%s\" is not in:\n%s\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}

void fields_change(FieldTable fields, void *record, const char *changes) {
    Slice rest = slice_of(changes);
    for (Slice pair; slice_take_part(&rest, ' ', &pair) && pair.length > 0;) {
        char value[FIELD_TEXT_MAX];
        text_copy_printable(value, sizeof value, slice_part(pair, '=', 1));
        const Field *field = fields_find(fields, slice_label(slice_part(pair, '=', 0)).text);
        Problem problem = {"there is no such field"};
        if (!field || !field_parse(field, record, value, &problem)) {
            fail_msg("%s: %s", slice_label(pair).text, problem.message);
        }
    }
}

void scenario_change(Scenario *scenario, const char *settings) {
    fields_change(SETTINGS, scenario, settings);
}

Scenario scenario_with(const char *settings) {
    Scenario scenario = scenario_defaults(TEST_NOW);
    scenario_change(&scenario, settings);
    return scenario;
}

static void plant_randomly(Scenario *scenario, QuickRandom *random) {
    const Needs *recipe = &MUTATIONS[quick_random_below(random, MUTATION_COUNT)].needs;
    const Plant species[] = {PLANT_NONE, PLANT_NONE, recipe->all[0].plant,
                             recipe->all[recipe->count - 1].plant,
                             (Plant)quick_random_below(random, PLANT_COUNT)};
    for (int i = 0; i < PLOT_TILES; i++) {
        const Plant plant = species[quick_random_below(random, COUNT_OF(species))];
        const int age = plant == PLANT_NONE ? 0 : 20 + quick_random_below(random, 80);
        scenario->plot.at[i / PLOT_SIDE][i % PLOT_SIDE] = (Tile){plant, age};
    }
}

Scenario random_scenario(QuickRandom *random) {
    static const Aura auras[] = {AURA_NONE,
                                 AURA_REAPER_OF_FIELDS,
                                 AURA_DRAGONFLIGHT,
                                 AURA_DRAGONS_CURVE,
                                 AURA_REALITY_BENDING,
                                 AURA_SUPREME_INTELLECT,
                                 AURA_RADIANT_APPETITE};
    Scenario scenario = scenario_demo(TEST_NOW);
    for (const Field *field = SETTINGS.rows; field < SETTINGS.rows + SETTINGS.count; field++) {
        if (field->type == FIELD_CHOICE || field->type == FIELD_SWITCH) {
            field_step(field, &scenario, quick_random_below(random, 60));
        }
    }
    for (int i = 0; i < 5; i++) {
        scenario.seed[i] = (char)('a' + quick_random_below(random, 26));
    }
    for (int slot = AURA_SLOTS - 1; slot >= 0; slot--) {
        scenario_equip(&scenario, slot, auras[quick_random_below(random, COUNT_OF(auras))]);
    }
    const int first_god = quick_random_below(random, GOD_COUNT);
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        scenario.pantheon[slot] = (God)((first_god + 5 * slot) % GOD_COUNT);
    }
    scenario.upgrades = quick_random_bits(random) % bit_of(UPGRADE_COUNT);
    scenario.buffs = quick_random_bits(random) % bit_of(BUFF_COUNT);
    scenario.farm_level = 1 + quick_random_below(random, PLOT_FULL_LEVEL);
    scenario.on_screen = quick_random_below(random, 3);
    scenario.spells_cast = quick_random_below(random, 5000);
    scenario.lump_time -= quick_random_below(random, MS_PER_HOUR);
    plant_randomly(&scenario, random);
    return scenario;
}

Slice test_file(const char *name) {
    enum { LARGEST = 1 << 20 };
    char path[1024];
    TEXT_SET(path, "%s/%s", TEST_DATA, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *bytes = allocate(LARGEST + 1, 1);
    const size_t length = fread(bytes, 1, LARGEST, file);
    fclose(file);
    return (Slice){bytes, length};
}

bool settings_set(Scenario *scenario, const char *key, const char *text, Problem *problem) {
    const Field *field = fields_find(SETTINGS, key);
    if (!field) {
        return problem_set(problem, "there is no setting '%s'", key);
    }
    return field_parse(field, scenario, text, problem) || problem_locate(problem, "%s", key);
}

Script script_replay(Playthrough *game, const Move moves[], int count) {
    Script script = {0};
    for (int i = 0; i < count; i++) {
        script_add(&script, game, moves[i]);
    }
    return script;
}
