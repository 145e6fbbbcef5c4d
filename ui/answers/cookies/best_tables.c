// Set-ups and their ranking, in words.
#include <string.h>

#include "ui/answers/cookies/play_answers.h"

enum { CHANGES_MAX = AURA_SLOTS + 1 + 2 * PANTHEON_SLOTS + 1 };

typedef struct {
    int count;
    Label all[CHANGES_MAX];
} Phrases;

static bool holds_god(const CookieSetUp *set_up, God god) {
    return set_up->gods[0] == god || set_up->gods[1] == god || set_up->gods[2] == god;
}

// In brief, an aura goes by the word that players know it by.
static Label aura_label(Aura aura, bool brief) {
    const char *name = brief && aura == AURA_REALITY_BENDING ? "Bending" : AURAS[aura].name;
    const bool cuts = brief && strncmp(name, "Dragon", 6) != 0;
    return label_of("%.*s", (int)(cuts ? strcspn(name, " ") : strlen(name)), name);
}

static void add_gods(Phrases *list, const CookieSetUp *now, const CookieSetUp *set_up) {
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        const God god = set_up->gods[slot];
        const bool acts = god == GOD_VOMITRAX || god == GOD_SELEBRAK || god == GOD_SKRUUIA;
        if (god != now->gods[slot] && acts) {
            list->all[list->count++] = label_of("%s", GODS[god].name);
        }
    }
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        if (god_hinders_cookies(now->gods[slot]) && !holds_god(set_up, now->gods[slot])) {
            list->all[list->count++] = label_of("no %s", GODS[now->gods[slot]].name);
        }
    }
}

static Phrases changes_of(const Scenario *scenario, const CookieSetUp *set_up, bool brief) {
    const CookieSetUp now = set_up_now(scenario);
    Phrases list = {0};
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        if (set_up->auras[slot] != now.auras[slot]) {
            list.all[list.count++] = aura_label(set_up->auras[slot], brief);
        }
    }
    if (set_up->phase != now.phase) {
        list.all[list.count++] = label_of("%s", PHASES[set_up->phase].name);
    }
    add_gods(&list, &now, set_up);
    if (set_up->garden.plant != PLANT_NONE) {
        list.all[list.count++] =
            label_of("%s%s%s", brief ? "" : "a plot of ", set_up->garden.nursed ? "nursed " : "",
                     PLANTS[set_up->garden.plant].name);
    }
    return list;
}

static Sentence joined(const Phrases *list, bool brief) {
    Sentence words = {""};
    for (int i = 0; i < list->count; i++) {
        sentence_list(&words, i, brief ? INT32_MAX : list->count, list->all[i].text);
    }
    return words;
}

Sentence change_words(const Scenario *scenario, const CookieSetUp *set_up) {
    const Phrases changes = changes_of(scenario, set_up, true);
    return changes.count > 0 ? joined(&changes, true) : (Sentence){"(nothing: as it is now)"};
}

Label goal_label(const CookieGoal *goal) {
    return goal->kind == COOKIE_GOAL_INCOME
               ? label_of("Income at %g click%s a second", goal->clicking.clicks,
                          plural(goal->clicking.clicks))
               : label_of("Time with %s", wanted_words(goal->wanted).text);
}

static const CookieGoal *goal_of(const Reply *reply) {
    return &((const PlayOptions *)reply->request.options)->goal;
}

Sentence best_words(const Reply *reply) {
    const SetUpRanking *ranking = reply->result;
    const RankedSetUp *best = &ranking->rows[0];
    const GoalScore *now = &ranking->rows[ranking->present].result;
    const Phrases changes = changes_of(reply->request.scenario, &best->set_up, false);
    const double against = score_against(&best->result, now);
    Sentence words = {""};
    if (best->result.is_too_rare) {
        TEXT_SET(words.text, "No set-up of yours brings %s often enough to measure.",
                 wanted_words(goal_of(reply)->wanted).text);
    } else if (!score_is_ahead(&best->result, now)) {
        TEXT_SET(words.text, "Keep your set-up: none that you have is clearly better for this.");
    } else if (isfinite(against)) {
        TEXT_SET(words.text, "Change to %s for %s times the %s.", joined(&changes, false).text,
                 format_number(against).text,
                 goal_of(reply)->kind == COOKIE_GOAL_INCOME ? "income, if production holds"
                                                            : "overlap");
    } else {
        TEXT_SET(words.text, "Change to %s: as it is, the overlap hardly ever comes, if at all.",
                 joined(&changes, false).text);
    }
    return words;
}

// One significant digit, or a whole number; for a share, in points of percent.
static Label margin_label(double margin) {
    return margin < 1 ? label_of("±%.1g", margin) : label_of("±%s", format_count(margin).text);
}

static void add_score(Table *table, const Reply *reply, const GoalScore *result) {
    const SetUpRanking *ranking = reply->result;
    const double against = score_against(result, &ranking->rows[ranking->present].result);
    const Measured score = result->score;

    const double an_hour = income_an_hour(reply->request.scenario, result);
    const bool is_income = goal_of(reply)->kind == COOKIE_GOAL_INCOME;
    table_number(table, score.value,
                 is_income             ? label_of("× %s", format_number(score.value).text).text
                 : result->is_too_rare ? (score.value > 0 ? "rare" : "none")
                                       : format_percent(score.value).text);
    table_number(table, score.margin,
                 result->is_too_rare ? "" : margin_label(score.margin * (is_income ? 1 : 100)).text)
        ->role = ROLE_DIM;
    table_number(table, against,
                 isfinite(against) ? label_of("× %s", format_number(against).text).text : "–")
        ->role =
        score_is_ahead(result, &ranking->rows[ranking->present].result) ? ROLE_GOOD : ROLE_TEXT;
    if (is_income) {
        table_number(table, an_hour, format_cookies(an_hour).text);
    } else if (result->is_too_rare) {
        table_number(table, result->per_hour.value, "");
    } else {
        table_amount(table, result->per_hour.value);
    }
    table_bar(table, !result->is_too_rare ? score.value / ranking->rows[0].result.score.value : 0);
}

void best_table(Table *table, const Reply *reply) {
    const SetUpRanking *ranking = reply->result;
    const bool is_income = goal_of(reply)->kind == COOKIE_GOAL_INCOME;
    table_columns(table, is_income ? "Change|>Income|>95%|>Of now" : "Change|>Share|>95%|>Of now");
    table_column(table, is_income ? "Cookies an hour" : "An hour", COLUMN_RIGHT)->spare = 1;
    table_column(table, "", COLUMN_BAR)->spare = 2;
    for (const RankedSetUp *row = ranking->rows; row < ranking->rows + ranking->count; row++) {
        table_row(table);
        table_text(table, "%s", change_words(reply->request.scenario, &row->set_up).text)->role =
            row->changes ? ROLE_TEXT : ROLE_STRONG;
        add_score(table, reply, &row->result);
    }
}

Sentence displaced_words(const Scenario *scenario, const CookieSetUp *set_up) {
    const CookieSetUp now = set_up_now(scenario);
    Phrases list = {0};
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        const Aura aura = now.auras[slot];
        if (aura != AURA_NONE && aura != set_up->auras[0] && aura != set_up->auras[1]) {
            list.all[list.count++] =
                label_of("%s%s", AURAS[aura].name,
                         aura == AURA_RADIANT_APPETITE ? " (half your production)" : "");
        }
    }
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        if (now.gods[slot] != GOD_NONE && !holds_god(set_up, now.gods[slot])) {
            list.all[list.count++] = label_of("%s", GODS[now.gods[slot]].name);
        }
    }
    if (set_up->garden.plant != PLANT_NONE) {
        list.all[list.count++] = label_of("what grows now");
    }
    Sentence words = {""};
    if (list.count > 0) {
        TEXT_SET(words.text, "Gives up %s.", joined(&list, false).text);
    }
    return words;
}

void set_up_notes(Sheet *sheet, const Reply *reply, int row) {
    const Scenario *scenario = reply->request.scenario;
    const RankedSetUp *ranked = &((const SetUpRanking *)reply->result)->rows[row];
    const FullPlot garden = ranked->set_up.garden;
    if (!ranked->changes) {
        return;
    }
    Script script = set_up_script(scenario, &ranked->set_up, request_start_time(&reply->request));
    sheet_note(sheet, "To set up row %d. %s", row + 1,
               displaced_words(scenario, &ranked->set_up).text)
        ->role = ROLE_STRONG;
    script_notes(sheet, &script, reply->request.now);
    script_free(&script);
    if (garden.plant != PLANT_NONE) {
        sheet_note(sheet, "Fill the plot with %s%s, and have it on %s once it is mature.",
                   PLANTS[garden.plant].name,
                   garden.nursed ? ", with Nursetulip in every second row" : "",
                   SOILS[set_up_soil(scenario)].name);
    }
}

const char *best_omissions(const CookieGoal *goal) {
    return goal->kind == COOKIE_GOAL_INCOME
               ? "Left out: what auras, gods, plants and wrinklers do to base production and "
                 "clicks; "
                 "storm drops, spells, prices and growing time."
               : "Left out: what auras, gods, plants and wrinklers do to base production; spells, "
                 "prices, and the time that plants take to grow.";
}
