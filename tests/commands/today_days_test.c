// Some days of doing what the agenda says for the garden and the lumps, without looking.
#include <stdlib.h>
#include <string.h>

#include "model/bakery/visits.h"
#include "model/garden/growth.h"
#include "model/gardeners/at_visits/visit_play.h"
#include "model/production/production.h"
#include "tests/support/agendas.h"
#include "tests/support/follower.h"
#include "tests/support/saves.h"
#include "ui/answers/moves/present_words.h"

typedef struct {
    Scenario first;
    Scenario game;
    int64_t now;
    const char *flags;
    bool carries_the_plan; // from each agenda to the next, as --begun
    Sentence begun;
    int imports_left;  // of the plan in hand
    double closed_for; // seconds, over that plan
    int imports;
    int golden_lumps;
    int garden_visits;
} Life;

static void obey(Life *life, const cJSON *line) {
    const Habits habits = {.now = life->now, .pace = 1};
    const Followed followed = follow_moves(&life->game, json_member(line, "moves"), habits);
    if (followed.failure.text[0]) {
        fail_msg("%s, in: %s", followed.failure.text, text_of(line));
    }
    const double change = production_now(&followed.game) / production_now(&life->game);
    assert_near(number_at(line, "production_change") / change, 1, 0.01);
    life->game = followed.game;
    if (moves_called(line, "import") > 0) {
        life->game.lump_type = followed.type;
    }
}

// Once a plan has begun, each agenda must go on with it: one import fewer, and then a golden lump.
static void hold_to_the_plan(Life *life, const cJSON *line) {
    const char *away = strstr(text_of(line), "a golden lump is ");
    const bool is_last = strstr(text_of(line), "the next lump is golden");
    const int imports = away ? (int)strtol(away + strlen("a golden lump is "), NULL, 10) : is_last;
    if (life->imports_left > 0) {
        assert_int_equal(imports, life->imports_left);
    } else {
        life->closed_for = 0;
    }
    life->imports_left = max_int(0, imports - 1);
}

static void close_and_import(Life *life, const cJSON *agenda) {
    const cJSON *export = find_line(agenda, "lump-export");
    const cJSON *import = line_called(agenda, "lump-import");
    const cJSON *promise = export ? export : import;
    hold_to_the_plan(life, promise);
    if (export) {
        obey(life, export);
    }
    life->closed_for += (double)(time_of(import, "at") - life->now) / MS_PER_SECOND;
    assert_true(life->closed_for <= SECONDS_PER_DAY);
    life->now = time_of(import, "at");
    obey(life, import);
    const char *said = strstr(text_of(promise), "the next lump is ");
    if (said) {
        assert_contains(said, LUMP_TYPES[life->game.lump_type].key);
    }
    if (find_line(agenda, "put-back")) {
        obey(life, find_line(agenda, "put-back"));
    }
    life->imports++;
    life->golden_lumps += life->game.lump_type == LUMP_GOLDEN;
}

static void visit(Life *life) {
    Sentence flags;
    TEXT_SET(flags.text, "%s --begun %s", life->flags, life->begun.text);
    life->game.origin.saved_at = life->now;
    cJSON *agenda = agenda_at(&life->game, life->now, flags.text);
    if (life->carries_the_plan) {
        TEXT_SET(life->begun.text, "%s", json_member(agenda, "begun")->valuestring);
        assert_null(find_line(agenda, "put-back-now"));
    }
    const cJSON *garden = find_line(agenda, "garden-visit");
    if (garden && is_task(garden)) {
        obey(life, garden);
        life->garden_visits++;
    }
    const cJSON *first = find_line(agenda, "lump-export");
    first = first ? first : find_line(agenda, "lump-import");
    if (first && time_of(first, "at") == life->now) {
        close_and_import(life, agenda);
    }
    cJSON_Delete(agenda);
}

static void assert_set_up_is_as_it_was(const Life *life) {
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        assert_true(scenario_has_aura(&life->game, life->first.auras[slot]) ||
                    life->first.auras[slot] == life->game.auras[slot]);
    }
    assert_memory_equal(life->game.pantheon, life->first.pantheon, sizeof life->game.pantheon);
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        assert_true(scenario_building_count(&life->game, building) >=
                    scenario_building_count(&life->first, building));
    }
}

static void grow(Scenario *game, int64_t now, int64_t until) {
    Simulator *simulator = simulator_of(game);
    Garden garden = garden_start(simulator);
    garden.random = quick_random((uint64_t)now, 0);
    for (int64_t tick = now; !game->frozen && tick < until;
         tick += (int64_t)SOILS[game->soil].minutes_per_tick * MS_PER_MINUTE) {
        garden_tick(simulator, &garden, false);
    }
    game->plot = garden_plot(&garden);
    free(simulator);
}

static Life live(const char *settings, const char *flags, bool carries_the_plan) {
    enum { DAYS = 4 };
    Life life = {.first = bakery_with(settings),
                 .now = TEST_NOW,
                 .flags = flags,
                 .carries_the_plan = carries_the_plan,
                 .begun = {"none"}};
    life.first.tower_level = 0; // the combos have tests of their own
    life.game = life.first;
    while (life.now < TEST_NOW + DAYS * (int64_t)MS_PER_DAY) {
        visit(&life);
        assert_set_up_is_as_it_was(&life);
        const int64_t next = visit_after_this(&life.game, local_time(life.now));
        grow(&life.game, life.now, next);
        life.game = follow_idling(&life.game, life.now, next);
        life.now = next;
    }
    return life;
}

TEST(a_late_bakery_gets_golden_lumps_and_seeds_and_ends_as_it_began) {
    const Life life = live("phase=angered", "", true);
    assert_true(life.golden_lumps >= 2);
    assert_true(life.garden_visits >= 5);
    assert_true(count_members(life.game.seeds) > count_members(life.first.seeds));
}

TEST(on_steam_and_with_many_grandmas_it_is_the_same) {
    const Life life =
        live("seed=a rules=2.052 edition=steam phase=angered grandmas=1040 "
             "auras=radiant-appetite,breath-of-milk pantheon=mokalsium,skruuia,jeremy",
             "--garden-for nothing", false);
    assert_true(life.imports >= 2);
    assert_int_equal(life.garden_visits, 0);
}

// With few ways to move its lump, this bakery needs several imports for a golden one.
TEST(a_plan_of_several_imports_is_kept_with_nothing_remembered) {
    const Life life =
        live("phase=angered dragon-level=0 auras=none farm-level=0 bank=1e30", "", false);
    assert_true(life.imports > life.golden_lumps);
    assert_true(life.golden_lumps >= 1);
}

TEST(a_finished_garden_is_sacrificed_only_if_it_is_for_lumps) {
    const char *finished = "seeds=all lumps=off";
    assert_int_equal(live(finished, "", false).game.seeds, ALL_PLANTS);
    assert_int_equal(live(finished, "--garden-for seeds", false).game.seeds, ALL_PLANTS);
    const Life life = live(finished, "--garden-for lumps", false);
    assert_int_equal(life.game.lumps_held, life.first.lumps_held + 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_bakery_gets_golden_lumps_and_seeds_and_ends_as_it_began),
        cmocka_unit_test(on_steam_and_with_many_grandmas_it_is_the_same),
        cmocka_unit_test(a_plan_of_several_imports_is_kept_with_nothing_remembered),
        cmocka_unit_test(a_finished_garden_is_sacrificed_only_if_it_is_for_lumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
