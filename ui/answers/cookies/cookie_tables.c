#include "ui/answers/cookies/cookie_tables.h"

#include <stdlib.h>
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
    const double most = chain->long_run.of[odds_likeliest(&chain->long_run)];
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
            table_bar(table, chain->long_run.of[effect] / most);
        }
    }
}

void cookie_matrix_table(Table *table, const Reply *reply) {
    chain_matrix_table(table, &golden_of(reply)->rule, golden_of(reply)->chain, false);
}

void cookie_pairs_table(Table *table, const Reply *reply) {
    chain_matrix_table(table, &golden_of(reply)->rule, golden_of(reply)->chain, true);
}

void cookie_phases_table(Table *table, const Reply *reply) {
    const Scenario *scenario = reply->request.scenario;
    Odds long_run[PHASE_COUNT];
    Scenario changed = *scenario;
    table_column(table, "Effect", COLUMN_LEFT);
    for (changed.phase = 0; changed.phase < PHASE_COUNT; changed.phase++) {
        Chain *chain = cookie_chain(&changed);
        long_run[changed.phase] = chain->long_run;
        free(chain);
        table_column(table, PHASES[changed.phase].name, COLUMN_RIGHT);
    }
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (long_run[PHASE_AWOKEN].of[effect] > 0) {
            table_row_for(table, effect);
            table_text(table, "%s", EFFECTS[effect].name);
            for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
                table_chance(table, long_run[phase].of[effect])->role =
                    phase == scenario->phase ? ROLE_STRONG : ROLE_TEXT;
            }
        }
    }
}

static int node_of(const CookieTrio *trio, Effect effect) {
    return effect == trio->effects[0] ? 0 : effect == trio->effects[1] ? 1 : TRIO_REST;
}

CookieTrio cookie_trio(const Reply *reply) {
    const Chain *chain = golden_of(reply)->chain;
    const int last = ((const GoldenOptions *)reply->request.options)->last;
    Odds others = chain->long_run;
    const int first =
        last != NO_ITEM && chain_reaches(chain, last) ? last : odds_likeliest(&others);
    others.of[first] = 0;
    const int second = odds_likeliest(&others);
    const double rest = 1 - chain->long_run.of[first] - chain->long_run.of[second];
    CookieTrio trio = {.effects = {(Effect)first, (Effect)second}};
    for (Effect from = 0; from < EFFECT_COUNT; from++) {
        const int node = node_of(&trio, from);
        const double weight = node == TRIO_REST ? chain->long_run.of[from] / rest : 1;
        for (Effect to = 0; to < EFFECT_COUNT; to++) {
            trio.next[node][node_of(&trio, to)] += weight * chain->after[from].of[to];
        }
    }
    return trio;
}

Sentence repeat_words(const Reply *reply) {
    const CookieTrio trio = cookie_trio(reply);
    Sentence words = {""};
    TEXT_SET(words.text, "The no-repeat rule: %s follows itself %s of the time, not %s.",
             EFFECTS[trio.effects[0]].name, format_percent(trio.next[0][0]).text,
             format_percent(golden_of(reply)->chain->first.of[trio.effects[0]]).text);
    return words;
}

Sentence odds_words(const Reply *reply) {
    const Chain *chain = golden_of(reply)->chain;
    const int last = ((const GoldenOptions *)reply->request.options)->last;
    const Odds *next = chain_after(chain, last);
    const Label top = format_percent(next->of[odds_likeliest(next)]);
    Sentence words = {""};
    TEXT_SET(words.text, "After %s, the next cookie is most likely",
             last == NO_ITEM ? "a load" : EFFECTS[last].name);
    int tied = 0;
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (strcmp(format_percent(next->of[effect]).text, top.text) == 0) {
            TEXT_APPEND(words.text, "%s %s", tied++ ? " or" : "", EFFECTS[effect].name);
        }
    }
    TEXT_APPEND(words.text, ": %s%s.", top.text, tied > 1 ? " each" : "");
    if (chain_reaches(chain, EFFECT_BUILDING_SPECIAL) &&
        special_buildings(reply->request.scenario).count == 0) {
        TEXT_APPEND(words.text,
                    " A Building special turns into a Frenzy, since you own 10 of no building.");
    }
    return words;
}

static void pose_cookie(const void *about, const Scenario *scenario, Subject *subject) {
    const int phase = *(const int *)about;
    Scenario changed = *scenario;
    changed.phase = phase == CURRENT_PHASE ? scenario->phase : (Phase)phase;
    cookie_rule(&changed, &subject->rule);
    TEXT_SET(subject->title, "a cookie while %s", PHASES[changed.phase].name);
}

Question cookie_question(Asked asked, int phase) {
    return QUESTION(pose_cookie, asked, phase);
}
