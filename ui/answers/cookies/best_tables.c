// Set-ups and their ranking, in words.

#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/moves/production_words.h"

enum { CHANGES_MAX = AURA_SLOTS + 1 + PANTHEON_SLOTS + 2 };

typedef struct {
    int count;
    Label all[CHANGES_MAX];
} Phrases;

static bool holds_god(const CookieSetUp *set_up, God god) {
    return set_up->gods[0] == god || set_up->gods[1] == god || set_up->gods[2] == god;
}

static Label aura_label(Aura aura, bool brief) {
    return label_of("%s", brief && AURA_NICKNAMES[aura] ? AURA_NICKNAMES[aura] : AURAS[aura].name);
}

// In brief, new gods go by their names alone.
static void add_gods(Phrases *list, const CookieSetUp *now, const CookieSetUp *set_up, bool brief) {
    static const char *const slots[PANTHEON_SLOTS] = {"diamond", "ruby", "jade"};
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        const God god = set_up->gods[slot];
        const God was = now->gods[slot];
        if (god == GOD_NONE && was != GOD_NONE && !holds_god(set_up, was)) {
            list->all[list->count] = label_of("no %s", GODS[was].name);
            list->count++;
        } else if (god != GOD_NONE && god != was) {
            list->all[list->count] = brief && !holds_god(now, god)
                                         ? label_of("%s", GODS[god].name)
                                         : label_of("%s in %s", GODS[god].name, slots[slot]);
            list->count++;
        }
    }
}

static Phrases changes_of(const Scenario *scenario, const CookieSetUp *set_up, bool brief) {
    const CookieSetUp now = set_up_now(scenario);
    Phrases list = {0};
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        if (set_up->auras[slot] != now.auras[slot]) {
            list.all[list.count] = aura_label(set_up->auras[slot], brief);
            list.count++;
        }
    }
    if (set_up->phase != now.phase) {
        list.all[list.count] = label_of("%s", PHASES[set_up->phase].name);
        list.count++;
    }
    add_gods(&list, &now, set_up, brief);
    if (set_up->garden.plant != PLANT_NONE) {
        list.all[list.count] =
            label_of("%s%s%s", brief ? "" : "a plot of ", PLANTS[set_up->garden.plant].name,
                     set_up->garden.nursed ? " with Nursetulip" : "");
        list.count++;
    }
    if (set_up->golden_switch != now.golden_switch) {
        list.all[list.count] = label_of("%sswitch %s", brief ? "" : "the golden ",
                                        set_up->golden_switch ? "on" : "off");
        list.count++;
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

Sentence set_up_words(const Scenario *scenario, const CookieSetUp *set_up) {
    const Phrases changes = changes_of(scenario, set_up, false);
    return joined(&changes, false);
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

static Label interval_label(const GoalScore *result) {
    const double seconds = SECONDS_PER_HOUR / result->per_hour.value;
    const double unit = seconds < 90 ? 1 : seconds < 10 * SECONDS_PER_HOUR ? 60 : SECONDS_PER_HOUR;
    return isfinite(seconds) ? format_duration(round(seconds / unit) * unit) : label_of("–");
}

static void add_untrained(Sentence *words, const Scenario *scenario, WantedBuffs wanted) {
    static const struct {
        Effect effect;
        Aura aura;
    } needs[] = {{EFFECT_DRAGON_HARVEST, AURA_REAPER_OF_FIELDS},
                 {EFFECT_DRAGONFLIGHT, AURA_DRAGONFLIGHT}};
    for (int i = 0; i < COUNT_OF(needs); i++) {
        if (wanted_count(wanted, needs[i].effect) &&
            !scenario_has_trained(scenario, needs[i].aura)) {
            TEXT_APPEND(words->text, "%s%s needs the aura %s: train your dragon that far first.",
                        words->text[0] ? " " : "", EFFECTS[needs[i].effect].name,
                        AURAS[needs[i].aura].name);
        }
    }
}

static Sentence hopeless_words(const Scenario *scenario, const CookieSetUp *best,
                               WantedBuffs wanted) {
    Sentence words = {""};
    add_untrained(&words, scenario, wanted);
    if (words.text[0]) {
        return words;
    }
    const Scenario changed = set_up_applied(scenario, best);
    EffectOdds odds;
    effect_odds_of(&changed, &odds);
    const Effect missing = wanted_missing(wanted, &changed, &odds);
    TEXT_SET(words.text, "No set-up of yours brings %s often enough to measure. %s",
             wanted_words(wanted).text,
             missing == EFFECT_COUNT ? "Ask for fewer buffs."
                                     : missing_words(&changed, missing).text);
    return words;
}

Sentence best_words(const Reply *reply) {
    const SetUpRanking *ranking = reply->result;
    const RankedSetUp *best = &ranking->rows[0];
    const GoalScore *now = &ranking->rows[ranking->present].result;
    const Sentence changes = set_up_words(reply->request.scenario, &best->set_up);
    const double against = score_against(&best->result, now);
    Sentence words = {""};
    if (best->result.is_too_rare) {
        words = hopeless_words(reply->request.scenario, &best->set_up, goal_of(reply)->wanted);
    } else if (!score_is_ahead(&best->result, now)) {
        TEXT_SET(words.text, "Keep your set-up: none that you have is clearly better for this.");
    } else if (isfinite(against)) {
        TEXT_SET(words.text, "Change to %s for %s times the %s.", changes.text,
                 format_number(against).text,
                 goal_of(reply)->kind == COOKIE_GOAL_INCOME ? "income" : "overlap");
    } else {
        TEXT_SET(words.text, "Change to %s: as it is, the overlap hardly ever comes, if at all.",
                 changes.text);
    }
    if (goal_of(reply)->kind == COOKIE_GOAL_OVERLAP && score_is_ahead(&best->result, now) &&
        best->production_change < NOTABLE_LOSS) {
        TEXT_APPEND(words.text, " That %s.", production_change_words(best->production_change).text);
    }
    return words;
}

// One significant digit, or a whole number; for a share, in points of percent.
static Label margin_label(double margin) {
    return margin < 1 ? label_of("±%.1g", margin) : label_of("±%s", format_count(margin).text);
}

static void add_score(Table *table, const Reply *reply, const RankedSetUp *row) {
    const GoalScore *result = &row->result;
    const SetUpRanking *ranking = reply->result;
    const double against = score_against(result, &ranking->rows[ranking->present].result);
    const Measured score = result->score;

    const double an_hour = income_an_hour(reply->request.scenario, result);
    const bool is_income = goal_of(reply)->kind == COOKIE_GOAL_INCOME;
    table_number(table, score.value,
                 is_income             ? label_of("× %s", format_number(score.value).text).text
                 : result->is_too_rare ? (score.value > 0 ? "rare" : "none")
                                       : format_percent(score.value, CLOSELY).text);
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
        table_text(table, "%s", "");
    } else {
        table_number(table, SECONDS_PER_HOUR / result->per_hour.value, interval_label(result).text);
    }
    table_change(table, row->production_change);
    table_bar(table, !result->is_too_rare
                         ? fmin(1, score.value / ranking->rows[0].result.score.value)
                         : 0);
}

void best_table(Table *table, const Reply *reply) {
    const SetUpRanking *ranking = reply->result;
    const bool is_income = goal_of(reply)->kind == COOKIE_GOAL_INCOME;
    table_columns(table, is_income ? "Change|>Income|>95%|>Of now" : "Change|>Share|>95%|>Of now");
    table_column(table, is_income ? "Cookies an hour" : "Comes every", COLUMN_RIGHT)->spare =
        is_income;
    table_column(table, "Production", COLUMN_RIGHT);
    table_column(table, "", COLUMN_BAR)->spare = 3;
    table->columns[2].spare = 2;
    for (const RankedSetUp *row = ranking->rows; row < ranking->rows + ranking->count; row++) {
        table_row(table);
        table_text(table, "%s", change_words(reply->request.scenario, &row->set_up).text)->role =
            row->changes ? ROLE_TEXT : ROLE_STRONG;
        add_score(table, reply, row);
    }
}

Sentence given_up_words(const Scenario *scenario, const CookieSetUp *set_up) {
    const CookieSetUp now = set_up_now(scenario);
    Phrases list = {0};
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        const Aura aura = now.auras[slot];
        if (aura != AURA_NONE && aura != set_up->auras[0] && aura != set_up->auras[1]) {
            list.all[list.count] = label_of("%s", AURAS[aura].name);
            list.count++;
        }
    }
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        if (now.gods[slot] != GOD_NONE && !holds_god(set_up, now.gods[slot])) {
            list.all[list.count] = label_of("%s", GODS[now.gods[slot]].name);
            list.count++;
        }
    }
    if (set_up->garden.plant != PLANT_NONE) {
        list.all[list.count] = label_of("what grows now");
        list.count++;
        if (set_up_soil(scenario) != scenario->soil) {
            list.all[list.count] = label_of("%s (the soil becomes %s)", SOILS[scenario->soil].name,
                                            SOILS[set_up_soil(scenario)].name);
            list.count++;
        }
    }
    Sentence words = {""};
    if (list.count > 0) {
        TEXT_SET(words.text, "Gives up %s. ", joined(&list, false).text);
    }
    return words;
}

void set_up_notes(Sheet *sheet, const Reply *reply, int row) {
    const Scenario *scenario = reply->request.scenario;
    const RankedSetUp *ranked = &((const SetUpRanking *)reply->result)->rows[row];
    if (!ranked->changes) {
        return;
    }
    sheet_note(sheet, "To set up row %d. %s%s", row + 1,
               given_up_words(scenario, &ranked->set_up).text,
               production_change_sentence("It", scenario, ranked->production_change).text)
        ->role = ROLE_STRONG;
    set_up_move_notes(sheet, &reply->request, &ranked->set_up);
}

void set_up_move_notes(Sheet *sheet, const Request *request, const CookieSetUp *set_up) {
    const Scenario *scenario = request->scenario;
    const FullPlot garden = set_up->garden;
    Script script = set_up_script(scenario, set_up, request_start_time(request));
    script_notes(sheet, &script, request->now);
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
               ? "Assumes full wrinklers while grandmas are angry, and a broken veil. Left out: "
                 "storm drops, spells, Godzamok, prices and growing time."
               : "Left out: spells, prices, and the time that plants take to grow.";
}
