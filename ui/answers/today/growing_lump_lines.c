// The lump that is growing: when to pick a golden one, and what an early bakery spends its lumps
// on.
#include "model/lumps/growing_lump.h"
#include "ui/answers/today/planning.h"

// Zeroed if there is none, or its time is unknown.
static GrowingLump lump_of(const Agenda *agenda) {
    const Scenario *scenario = &agenda->scenario;
    const bool is_growing = scenario->lumps && scenario->lump_time > 0;
    return is_growing ? growing_lump_of(scenario, agenda->now, false) : (GrowingLump){.fallen = 0};
}

void add_golden_lump_line(Agenda *agenda) {
    const GrowingLump lump = lump_of(agenda);
    const bool is_golden = agenda->scenario.lump_type == LUMP_GOLDEN && lump.ripens > 0;
    if (!is_golden || lump.fallen > 0 || agenda->check.verdict == IMPORT_MISSED) {
        return;
    }
    const Label ripens = agenda_clock((int64_t)lump.ripens, agenda->now);
    if (agenda_find(agenda, ITEM_IMPORT)) {
        agenda_add(
            agenda, (AgendaItem){ITEM_GOLDEN_LUMP, ITEM_NOTE, .when = {"Growing"}},
            "A golden lump, ripe at %s. Leave it for the import to harvest: a pick would end "
            "the plan for the next.",
            ripens.text);
        return;
    }
    const AgendaItem item = {ITEM_GOLDEN_LUMP, ITEM_TASK, .at = (int64_t)lump.ripens,
                             .until = (int64_t)lump.falls};
    agenda_add(agenda, item,
               "Pick the golden lump, and no sooner. It doubles your bank, up to a day of "
               "production, so a Frenzy helps. At %s it falls by itself.",
               agenda_clock(item.until, agenda->now).text);
}

// The usual order: spells pay at once, and a garden takes weeks. A building that is not owned yet
// goes last.
static int list_closed_minigames(const Scenario *scenario, Minigame closed[MINIGAME_COUNT]) {
    static const Minigame order[] = {MINIGAME_GRIMOIRE, MINIGAME_PANTHEON, MINIGAME_GARDEN};
    int count = 0;
    for (int lacks_building = 0; lacks_building <= 1; lacks_building++) {
        for (int i = 0; i < COUNT_OF(order); i++) {
            const bool lacks = scenario_building_count(scenario, MINIGAMES[order[i]].building) == 0;
            if (minigame_obstacle(scenario, order[i]).kind == OBSTACLE_NO_LEVEL &&
                lacks == lacks_building) {
                closed[count] = order[i];
                count++;
            }
        }
    }
    return count;
}

// "the wizard tower (for the grimoire) and the farm (for the garden)"
static Sentence levels_words(const Minigame minigames[], int count) {
    Sentence words = {""};
    for (int i = 0; i < count; i++) {
        const MinigameInfo *minigame = &MINIGAMES[minigames[i]];
        const Label level = label_of("the %s (for the %s)",
                                     building_words(minigame->building, 1).text, minigame->key);
        sentence_list(&words, i, count, level.text);
    }
    return words;
}

// A building's first level costs one lump.
static void add_levels_line(Agenda *agenda) {
    const GrowingLump lump = lump_of(agenda);
    const Scenario *scenario = &agenda->scenario;
    Minigame closed[MINIGAME_COUNT];
    const int count = list_closed_minigames(scenario, closed);
    const int at_once = scenario->lumps ? min_int(count, scenario->lumps_held + lump.fallen) : 0;
    const Sentence later = levels_words(closed + at_once, count - at_once);
    AgendaItem item = {ITEM_LEVELS, ITEM_TASK, .at = agenda->now};
    if (at_once > 0) {
        agenda_add(agenda, item, "Spend %s on level 1 of %s.%s%s%s",
                   at_once == 1 ? "a lump" : "a lump each", levels_words(closed, at_once).text,
                   later.text[0] ? " Then save for " : "", later.text, later.text[0] ? "." : "");
    } else if (count > 0 && scenario->lumps) {
        item.at = (int64_t)lump.ripens;
        agenda_add(agenda, item, "Once the lump is yours, start on level 1 of %s: a lump each.",
                   later.text);
    } else if (!scenario->lumps) {
        agenda_add(agenda, (AgendaItem){ITEM_LEVELS, ITEM_NOTE, .when = {"Not yet"}},
                   "Sugar lumps start to grow once a billion cookies are baked in all.%s%s%s",
                   count ? " Spend the first on level 1 of " : "", later.text, count ? "." : "");
    }
}

void add_minigame_lines(Agenda *agenda) {
    if (agenda->scenario.born_again) {
        agenda_add(agenda, (AgendaItem){ITEM_LEVELS, ITEM_NOTE, .when = {"Not now"}},
                   "A Born again run has no minigames.");
    } else {
        add_levels_line(agenda);
    }
}
