// The coming casts.
#include "ui/answers/fate/fate_tables.h"

enum { EFFECT_WIDTH = 13 };

static bool is_shifted(const Scenario *scenario) {
    return fate_season_shifts(scenario->rules, scenario->season);
}

Label switching_seasons(const Scenario *scenario) {
    Label label = {""};
    for (Season season = 0; season < SEASON_COUNT; season++) {
        if (fate_season_shifts(scenario->rules, season) != is_shifted(scenario)) {
            TEXT_APPEND(label.text, "%s%s", label.text[0] ? ", " : "",
                        season == SEASON_NONE ? "no season" : SEASONS[season].name);
        }
    }
    return label;
}

static Gamble gamble_now(const Scenario *scenario, const Cast casts[2]) {
    return gamble_at(scenario, casts, magic_maximum(scenario, scenario->towers), scenario->magic);
}

static void add_count(Table *table, const Cast *cast) {
    table_row(table);
    table_number(table, (double)cast->count, label_of("%lld", (long long)cast->count).text);
}

static void add_effect(Table *table, const char *mark, Effect effect) {
    table_text(table, "%s%s", mark, effect_brief(effect))->role = effect_role(effect);
}

CastResult cast_result(const Scenario *scenario, const Cast *cast) {
    const bool shifted = is_shifted(scenario);
    const bool backfires = scenario->on_screen >= cast_backfires_from(scenario, cast);
    const FateSide side = backfires ? FATE_BACKFIRE : FATE_WIN;
    return (CastResult){.backfires = backfires,
                        .effect = cast->effect[side][shifted],
                        .in_other_season = cast->effect[side][!shifted],
                        .on_backfire = cast->effect[FATE_BACKFIRE][shifted]};
}

Label gamble_label(const Scenario *scenario, const Cast casts[2], Role *role) {
    const Gamble gamble = gamble_now(scenario, casts);
    const char *mark = gamble.side == FATE_BACKFIRE ? "✗ " : "  ";
    if (gamble.spell == SPELL_HAND_OF_FATE) {
        *role = effect_role(gamble.effect);
        return label_of("%s%s", mark, effect_brief(gamble.effect));
    }
    *role = gamble.is_free ? ROLE_TEXT : ROLE_DIM;
    if (gamble.is_free) {
        return label_of("  (free skip)");
    }
    return label_of("%s(%s)", mark,
                    gamble.spell == SPELL_NONE ? "nothing" : SPELLS[gamble.spell].brief);
}

void forecast_table(Table *table, const Scenario *scenario, const Cast *casts, int count) {
    table_columns(table, ">Cast|  Now|Other season|Backfires at|  Gambler");
    // A long forecast is printed in parts, which fixed widths keep in line.
    for (int column = 1; column < table->column_count; column++) {
        table->columns[column].least_width = EFFECT_WIDTH + (column == 2 ? 0 : 2);
    }
    for (const Cast *cast = casts; cast < casts + count; cast++) {
        const CastResult result = cast_result(scenario, cast);
        Role role = ROLE_TEXT;
        const Label gamble = gamble_label(scenario, cast, &role);
        add_count(table, cast);
        add_effect(table, result.backfires ? "✗ " : "  ", result.effect);
        add_effect(table, "", result.in_other_season);
        add_effect(table, label_of("%d ", cast_backfires_from(scenario, cast)).text,
                   result.on_backfire);
        table_text(table, "%s", gamble.text)->role = role;
    }
}

void gambler_table(Table *table, const Scenario *scenario, const Cast *casts, int count) {
    table_columns(table, ">Cast|Spell|Result|>Magic|Effect");
    table->columns[1].least_width = 22;
    table->columns[2].least_width = 9;
    for (const Cast *cast = casts; cast < casts + count; cast++) {
        const Gamble gamble = gamble_now(scenario, cast);
        add_count(table, cast);
        table_text(table, "%s",
                   gamble.spell == SPELL_NONE ? "too little magic" : SPELLS[gamble.spell].name);
        if (gamble.spell != SPELL_NONE) {
            table_text(table, "%s",
                       gamble.is_free            ? "free skip"
                       : gamble.side == FATE_WIN ? "win"
                                                 : "backfire");
            table_number(table, gamble.cost, label_of("%g", gamble.cost).text);
        }
        if (gamble.spell == SPELL_HAND_OF_FATE) {
            add_effect(table, "", gamble.effect);
        }
    }
}

Problem sighting_words(const Scenario *scenario, Effect effect, const FoundCast *sighting) {
    const bool flips = sighting->on_screen != scenario->on_screen;
    Problem words;
    problem_set(&words, "%s at cast %lld, %s from now:", EFFECTS[effect].name,
                (long long)sighting->count,
                format_count((double)(sighting->count - scenario->spells_cast)).text);
    if (sighting->by_gamble || (!flips && !sighting->switches_season)) {
        TEXT_APPEND(words.message, " %s",
                    sighting->by_gamble ? "through Gambler's Fever Dream" : "as things stand");
    }
    if (flips) {
        TEXT_APPEND(words.message, " with %d on screen", sighting->on_screen);
    }
    TEXT_APPEND(words.message, "%s.",
                sighting->switches_season
                    ? label_of(" in another season (%s)", switching_seasons(scenario).text).text
                    : "");
    return words;
}
