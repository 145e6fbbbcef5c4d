#include "ui/answers/cookies/cookie_tables.h"

#include <string.h>

#include "model/cookies/worth.h"

Label cookie_mix_label(const Scenario *scenario) {
    const double wrath = cookie_wrath_chance(scenario);
    if (wrath == 1) {
        return label_of("Every cookie is wrath%s",
                        scenario->phase == PHASE_ANGERED ? "" : " (Skruuia)");
    }
    return wrath == 0
               ? label_of("Every cookie is golden")
               : label_of("%.0f in 3 cookies %s wrath", wrath * 3, wrath < 0.5 ? "is" : "are");
}

static const Golden *golden_of(const Reply *reply) {
    return reply->result;
}

void cookie_odds_table(Table *table, const Reply *reply) {
    const Chain *chain = golden_of(reply)->chain;
    const int last = ((const GoldenOptions *)reply->request.options)->last;
    table_columns(table, label_of("Effect|>Base|>After %s|>Long run|#",
                                  last == NO_ITEM ? "none" : EFFECTS[last].name)
                             .text);
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (chain_reaches(chain, effect)) {
            table_row_for(table, effect);
            table_text(table, "%s", EFFECTS[effect].name);
            table_chance(table, chain->first.of[effect]);
            table_chance(table, chain_after(chain, last)->of[effect]);
            table_chance(table, chain->long_run.of[effect]);
            table_bar(table, chain->long_run.of[effect] / NEXT_COOKIE_SCALE);
        }
    }
}

void cookie_matrix_table(Table *table, const Reply *reply) {
    chain_matrix_table(table, &golden_of(reply)->rule, golden_of(reply)->chain);
}

Sentence odds_words(const Reply *reply) {
    const Chain *chain = golden_of(reply)->chain;
    const int last = ((const GoldenOptions *)reply->request.options)->last;
    const Odds *next = chain_after(chain, last);
    const double most = next->of[odds_likeliest(next)];
    const Label top = format_percent(most, CLOSELY);
    Sentence words = {""};
    TEXT_SET(words.text, "After %s, the next cookie is most likely",
             last == NO_ITEM ? "a load" : EFFECTS[last].name);
    BitSet likeliest = 0;
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (strcmp(format_percent(next->of[effect], CLOSELY).text, top.text) == 0) {
            likeliest |= bit_of((int)effect);
        }
    }
    const int tied = count_members(likeliest);
    for (int i = 0; i < tied; i++) {
        const char *joint = i == tied - 1 ? " or" : ",";
        TEXT_APPEND(words.text, "%s %s", i == 0 ? "" : joint,
                    EFFECTS[take_member(&likeliest)].name);
    }
    TEXT_APPEND(words.text, ", at %s%s.", format_percent(most, ROUGHLY).text,
                tied > 1 ? " each" : "");
    if (chain_reaches(chain, EFFECT_BUILDING_SPECIAL) &&
        special_buildings(reply->request.scenario).count == 0) {
        TEXT_APPEND(words.text,
                    " A Building special turns into a Frenzy, until you own 10 of some building.");
    }
    return words;
}

static void pose_cookie(const void *about, const Scenario *scenario, Subject *subject) {
    (void)about;
    cookie_rule(scenario, &subject->rule);
    TEXT_SET(subject->title, "a cookie while %s", PHASES[scenario->phase].name);
}

Question cookie_question(Asked asked) {
    return (Question){.pose = pose_cookie, .asked = asked};
}
