// What a later save says of a plan that was begun: whether its import hit, and what is still to be
// put back.
#include "model/production/production.h"
#include "ui/answers/today/planning.h"

// No lump falls sooner, so until then a load of the export harvests just as the plan has it.
enum { SHORTEST_FALL_MS = 18 * MS_PER_HOUR };

static Span window_of(const BegunPlan *begun) {
    const int64_t minute = begun->born / MS_PER_MINUTE * MS_PER_MINUTE;
    return (Span){minute + MS_PER_MINUTE, minute + SHORTEST_FALL_MS};
}

static void put_back_now(Planning *planning, const BegunPlan *begun) {
    Playthrough *game = &planning->game;
    const Scenario before = game->scenario;
    AgendaItem item = {ITEM_PUT_BACK_NOW, ITEM_TASK, .at = planning->agenda->now};
    const bool is_whole = put_back(&item.script, game, &begun->usual);
    item.cost.production_change = production_change(&before, &game->scenario);
    add_put_back_line(planning->agenda, item, is_whole, false);
}

static Label miss_words(const Planning *planning, const BegunPlan *begun) {
    const ImportCheck check = planning->agenda->check;
    if (check.verdict == IMPORT_WITHOUT_RIGIDEL) {
        return label_of("The lump was harvested without Rigidel, as when the game starts afresh");
    }
    if (check.verdict == IMPORT_PASSED_BY) {
        return label_of("The lump did not come by the planned import");
    }
    if (check.discrepancy == begun->discrepancy) {
        return label_of("The import was on time, but in another phase or with other auras");
    }
    return label_of("The import lost %d ms, not the %d that it was planned for", check.discrepancy,
                    begun->discrepancy);
}

static void add_retry_line(Planning *planning, const BegunPlan *begun) {
    Agenda *agenda = planning->agenda;
    const Span window = window_of(begun);
    const MadeMove import = {.move = move_import(window), .at = agenda->now};
    const AgendaItem item = {ITEM_IMPORT, ITEM_TASK, .until = window.to,
                             .script =
                                 script_copy(&(Script){(MadeMove *)&import, 1, 1, .price = 0}),
                             .cost.production_change = 1};
    const Label advice = agenda->check.verdict == IMPORT_WITHOUT_RIGIDEL
                             ? label_of(", into a running game. On Steam, set 'edition' to steam")
                             : label_of(". If it is always %d, set 'discrepancy' to that",
                                        agenda->check.discrepancy);
    agenda_add(agenda, item, "%s. Import that export again, which undoes all play since%s.",
               miss_words(planning, begun).text, advice.text);
    planning->follows_import = true;
}

// The player gives up on an import by setting another discrepancy or edition.
static bool retry_may_hit(const Planning *planning, const BegunPlan *begun) {
    const Scenario *scenario = &planning->game.scenario;
    const ImportCheck check = planning->agenda->check;
    const bool is_by_chance = check.verdict == IMPORT_MISSED &&
                              check.discrepancy != begun->discrepancy &&
                              scenario->discrepancy == begun->discrepancy;
    const bool is_by_restart =
        check.verdict == IMPORT_WITHOUT_RIGIDEL && scenario->edition != EDITION_STEAM;
    return (is_by_chance || is_by_restart) && planning->agenda->now < window_of(begun).to;
}

static void add_verdict_line(Planning *planning, const BegunPlan *begun) {
    AgendaItem item = {ITEM_CHECK, ITEM_EVENT, .when = {"✓ Done"}};
    if (planning->agenda->check.verdict != IMPORT_HIT) {
        item.when = label_of("Missed");
        agenda_add(planning->agenda, item, "%s, so the plan starts afresh.",
                   miss_words(planning, begun).text);
    } else if (begun->step == begun->steps) {
        agenda_add(planning->agenda, item, "The import hit: the lump is %s.",
                   LUMP_TYPES[begun->type].key);
    } else {
        agenda_add(planning->agenda, item, "Import %d of %d hit.", begun->step, begun->steps);
    }
}

// A player may change an aura or a god for reasons of their own. Only a plan leaves the very
// buildings short that it was to sell or sacrifice.
static bool buildings_are_short(const Scenario *scenario, const BegunPlan *begun) {
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        if (scenario_building_count(scenario, building) < begun->usual.counts[building]) {
            return true;
        }
    }
    return false;
}

static void follow_import(Planning *planning, const BegunPlan *begun) {
    Agenda *agenda = planning->agenda;
    const Scenario *scenario = &planning->game.scenario;
    const bool is_retried = retry_may_hit(planning, begun);
    const bool has_changes_left = agenda->check.verdict == IMPORT_PASSED_BY
                                      ? buildings_are_short(scenario, begun)
                                      : !set_up_is_usual(scenario, &begun->usual);
    if (is_retried) {
        add_retry_line(planning, begun);
    } else {
        add_verdict_line(planning, begun);
    }
    if (has_changes_left) {
        put_back_now(planning, begun);
    }
    if (is_retried || has_changes_left) {
        agenda->begun = *begun;
    }
    if (agenda->check.verdict == IMPORT_HIT && begun->step < begun->steps) {
        planning->steps_done = begun->step;
    }
    if (!is_retried) {
        find_lump_plan(planning);
    }
}

static void keep_to_plan(Planning *planning, const BegunPlan *begun) {
    const Scenario *scenario = &planning->game.scenario;
    const double unchanged = floor(lump_next_born(scenario));
    const bool has_changes =
        buildings_are_short(scenario, begun) || unchanged == (double)begun->born;
    if (!has_changes && begun->step == 1) {
        find_lump_plan(planning);
        return;
    }
    UsualSetUp usual = has_changes ? begun->usual : usual_set_up_of(scenario);
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        usual.counts[building] =
            max_int(usual.counts[building], scenario_building_count(scenario, building));
    }
    if (find_begun_plan(planning, begun->born, &usual)) {
        planning->steps_done = begun->step - 1;
        return;
    }
    agenda_add(planning->agenda, (AgendaItem){ITEM_CHECK, ITEM_EVENT, .when = {"Changed"}},
               "The plan that you began is out of time, or no longer fits your bakery and wishes.");
    if (has_changes && !set_up_is_usual(scenario, &begun->usual)) {
        put_back_now(planning, begun);
        planning->agenda->begun = *begun;
    }
    find_lump_plan(planning);
}

void follow_up(Planning *planning, const BegunPlan *begun) {
    planning->agenda->check = import_check(begun, &planning->game.scenario);
    if (planning->agenda->check.verdict == IMPORT_UNRELATED) {
        find_lump_plan(planning);
    } else if (planning->agenda->check.verdict == IMPORT_AHEAD) {
        keep_to_plan(planning, begun);
    } else {
        follow_import(planning, begun);
    }
}
