// Routes in words, and in a table.
#include "model/cookies/worth.h"
#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/fate/route_answers.h"

WantedBuffs held_buffs(BitSet holding) {
    WantedBuffs held = {.specials = has_bit(holding, EFFECT_BUILDING_SPECIAL)};
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (effect != EFFECT_BUILDING_SPECIAL && effect_base_seconds(effect) > 0) {
            held.effects |= (uint32_t)(holding & bit_of((int)effect));
        }
    }
    return held;
}

Label gains_words(Gains gains) {
    static const Effect order[] = {EFFECT_FRENZY, EFFECT_BUILDING_SPECIAL, EFFECT_ELDER_FRENZY,
                                   EFFECT_CLICK_FRENZY};
    Label words = {""};
    for (int i = 0; i < COUNT_OF(order); i++) {
        const int count = gains_count(gains, order[i]);
        if (count > 0) {
            const bool shares_word =
                order[i] == EFFECT_ELDER_FRENZY && gains.set & GAIN_CLICK_FRENZY;
            TEXT_APPEND(words.text, "%s%s", words.text[0] ? " + " : "",
                        count > 1     ? label_of("%d specials", count).text
                        : shares_word ? "Elder"
                                      : effect_brief(order[i]));
        }
    }
    return words;
}

// It is a mean over the buildings that specials pick, so three digits are plenty.
Label multiplier_words(double multiplier) {
    const double unit = pow(10, fmax(0, floor(log10(multiplier)) - 2));
    return label_of("× %s", multiplier < 100
                                ? label_of("%.3g", multiplier).text
                                : format_cookies(round(multiplier / unit) * unit).text);
}

Sentence combo_headline(const SpellRoute *route, const RouteQuery *query) {
    const double away = (double)approach_casts(&route->approach);
    Sentence words = {""};
    if (route->move_count == 0) {
        TEXT_SET(words.text, "No combo %s in these %d cast%s%s.",
                 route->is_proved ? "is possible" : "was found", query->rows, plural(query->rows),
                 query->holding ? " that adds to the buffs you hold" : "");
        return words;
    }
    const Label wait = wait_words(route->wait);
    const Label when = away > 0          ? label_of("In %s cast%s (%s)", format_count(away).text,
                                                    plural(away), route->wait > 0 ? wait.text : "no wait")
                       : route->wait > 0 ? label_of("In %s", wait.text)
                                         : label_of("Now");
    TEXT_SET(words.text, "%s you can cast %s, a combo of %s%s.", when.text,
             gains_words(route->gains).text, multiplier_words(route->multiplier).text,
             route->refills ? ", if you spend a sugar lump" : "");
    return words;
}

static Sentence route_remarks(const Reply *reply, const RouteQuery *query) {
    const FateRoute *found = reply->result;
    const SpellRoute *route = &found->route;
    Sentence words = {""};
    if (!route_is_given(&reply->request)) {
        TEXT_SET(words.text, "%s in %d casts. ",
                 route->is_proved ? "Proved best" : "The best found", query->rows);
    }
    if (query->skill == SKILL_EXPERT) {
        TEXT_APPEND(words.text, "It takes up to %d action%s in one second, and", route->peak,
                    plural(route->peak));
    } else {
        TEXT_APPEND(words.text, "At %d s a move it takes %.0f s, and", PACE_BURST, route->seconds);
    }
    TEXT_APPEND(words.text, " its buffs are then all up for %.0f s.", floor(route->overlap));
    if (route->differ < 1) {
        TEXT_APPEND(words.text, " The figure allows for specials on one building (%s).",
                    format_percent(1 - route->differ, CLOSELY).text);
    }
    return words;
}

static Sentence way_out_words(const Scenario *scenario, const Overlap *overlap) {
    const bool is_switched = overlap->verdict == OVERLAP_NO_COOKIES;
    Sentence words = {""};
    if (overlap->missing != EFFECT_COUNT && overlap->missing != EFFECT_FRENZY) {
        words = missing_words(scenario, overlap->missing);
        TEXT_APPEND(words.text, "%s", is_switched ? " Turn the golden switch off too." : "");
        return words;
    }
    TEXT_SET(words.text, "To get that, first%s", is_switched ? " turn the golden switch off" : "");
    if (overlap->missing == EFFECT_FRENZY) {
        TEXT_APPEND(words.text, "%s %s", is_switched ? " and" : "",
                    scenario_god_slot(scenario, GOD_SKRUUIA) >= 0 ? "unslot Skruuia"
                                                                  : "calm the grandmas");
    }
    TEXT_APPEND(words.text, "; or plan with no buffs up.");
    return words;
}

static Sentence natural_wait_words(const Scenario *scenario, const Overlap *overlap) {
    Sentence words = {""};
    switch (overlap->verdict) {
    case OVERLAP_MEASURED:
        TEXT_SET(words.text, "Golden cookies usually bring that within %s.",
                 wait_words(overlap->median_wait.value).text);
        return words;
    case OVERLAP_UNBROKEN:
        return (Sentence){"Natural cookies keep that up."};
    case OVERLAP_TOO_RARE:
        return (Sentence){"Natural cookies hardly ever give that: plan with fewer buffs up."};
    default:
        return way_out_words(scenario, overlap);
    }
}

CueSheet route_cue_sheet(const Reply *reply) {
    const FateRoute *found = reply->result;
    const Scenario *scenario = reply->request.scenario;
    const RouteQuery *query = &((const RouteOptions *)reply->request.options)->query;
    const bool changes_by_waiting =
        scenario->magic < magic_maximum(scenario, scenario->towers) || luck_of(scenario);
    return (CueSheet){.scenario = scenario,
                      .script = &found->script,
                      .burst = found->script.count - found->route.move_count,
                      .is_expert = query->skill == SKILL_EXPERT,
                      .is_at_once = found->route.is_at_once && changes_by_waiting,
                      .held = wanted_words(held_buffs(query->holding))};
}

void route_notes(Sheet *sheet, const Reply *reply) {
    const FateRoute *found = reply->result;
    const RouteQuery *query = &((const RouteOptions *)reply->request.options)->query;
    if (found->script.count == 0) {
        return;
    }
    script_verdict(sheet, reply->request.scenario, &found->script, reply->request.now);
    combo_income_note(sheet, found->pay, ((const RouteOptions *)reply->request.options)->clicks);
    const char *multiplied = found->route.gains.set & GAIN_CLICK_FRENZY ? "clicks" : "production";
    if (found->has_overlap) {
        sheet_note(sheet, "It multiplies %s, on top of %s. %s", multiplied,
                   wanted_words(held_buffs(query->holding)).text,
                   natural_wait_words(reply->request.scenario, &found->overlap).text);
    } else {
        sheet_note(sheet, "It multiplies %s.", multiplied);
    }
    sheet_note(sheet, "%s", route_remarks(reply, query).text);
}

void ahead_table(Table *table, const Scenario *scenario, const RoutesAhead *ahead) {
    table_columns(table, ">Cast|>Away|>Wait|>Multiplier|Effects|Lump");
    table->columns[0].spare = 2;
    table->columns[1].spare = 1;
    for (int i = 0; i < ahead->count; i++) {
        const SpellRoute *route = &ahead->all[i];
        const int64_t away = approach_casts(&route->approach);
        table_row_for(table, i);
        table_number(table, (double)(scenario->spells_cast + away),
                     label_of("%lld", (long long)scenario->spells_cast + away).text);
        table_count(table, (double)away);
        table_worded(table, EXACT_SECONDS, route->wait,
                     route->wait > 0 ? wait_words(route->wait).text : "now");
        table_number(table, route->multiplier, multiplier_words(route->multiplier).text)->role =
            ROLE_GOLD;
        table_text(table, "%s", gains_words(route->gains).text);
        table_text(table, "%s", route->refills ? "1" : "");
    }
}
