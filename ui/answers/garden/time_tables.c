// The garden over time: growth, and simulated runs.
#include "ui/answers/garden/garden_tables.h"

static void add_ticks(Table *table, int ticks) {
    if (ticks == WAIT_UNKNOWN) {
        table_text(table, "> %s", format_count(WAIT_HORIZON).text);
    } else {
        table_count(table, ticks);
    }
}

static void add_come_back(Table *table, const Scenario *scenario, int tick, int64_t now) {
    if (tick == 0) {
        table_worded(table, EXACT_CLOCK, (double)now, "now");
    } else if (tick < 0 || scenario->frozen) {
        table_worded(table, EXACT_CLOCK, NAN, scenario->frozen ? "frozen" : "much later");
    } else {
        table_clock(table, tick_time(scenario, tick, now), now);
    }
}

// "21 Queenbeet", or "A new Queenbeet" for one that is not on the plot.
static Label growers_words(const Visit *visit) {
    const char *name = PLANTS[visit->tile.plant].name;
    return visit->x < 0 ? label_of("A new %s", name) : label_of("%d %s", visit->alike + 1, name);
}

static void add_growers(Table *table, const Scenario *scenario, const Visit *visit) {
    Cell *plant = table_text(table, "%s", growers_words(visit).text);
    TEXT_SET(plant->csv_text, "%s", PLANTS[visit->tile.plant].name);
    Cell *tile = table_text(
        table, "%s",
        visit->x < 0 ? "" : tile_describe(scenario->farm_level, visit->x, visit->y).text);
    TEXT_SET(tile->csv_text, "%s%s",
             visit->x < 0 ? "new" : label_of("%d,%d", visit->x, visit->y).text,
             visit->alike ? label_of(" +%d", visit->alike).text : "");
}

Sentence life_words(const Scenario *scenario, const Visit *visit) {
    Sentence words = {0};
    TEXT_SET(words.text, "%s", growers_words(visit).text);
    if (visit->x >= 0) {
        TEXT_APPEND(words.text, "%s in %s", visit->alike ? ", the first" : "",
                    tile_describe(scenario->farm_level, visit->x, visit->y).text);
    }
    TEXT_APPEND(
        words.text, ": ripe %s, %s.",
        visit->mature.mean > 0
            ? label_of("in about %s", ticks_of_play(scenario, visit->mature.mean).text).text
            : "now",
        visit->immortal
            ? "and for ever"
            : label_of("dead in about %s", ticks_of_play(scenario, visit->death.mean).text).text);
    return words;
}

void visits_table(Table *table, const Scenario *scenario, const Visit *visits, int count,
                  int64_t now) {
    table_columns(table, "Plant|First in|>Age|>Mature in|>Dies in|Come back|>Mature then");
    table->columns[1].csv_title = "Tile";
    table->columns[1].spare = 2;
    table->columns[6].spare = 1;
    for (const Visit *visit = visits; visit < visits + count; visit++) {
        table_row(table);
        add_growers(table, scenario, visit);
        table_count(table, visit->tile.age);
        table_amount(table, visit->mature.mean);
        table_number(table, visit->immortal ? INFINITY : visit->death.mean,
                     visit->immortal ? "never" : format_number(visit->death.mean).text);
        add_come_back(table, scenario, visit->best_tick, now);
        table_chance(table, visit->best_chance);
    }
}

static void add_wait(Table *table, const Scenario *scenario, const char *name, WaitSummary wait) {
    table_row(table);
    table_text(table, "%s", name);
    add_ticks(table, wait.early);
    add_ticks(table, wait.median);
    add_ticks(table, wait.late);
    table_amount(table, wait.mean);
    table_ticks(table, scenario, wait.mean);
}

void waits_table(Table *table, const Scenario *scenario, const Visit *visit) {
    table_columns(table, "Ticks to|>5%|>Median|>95%|>Mean|>Mean time");
    add_wait(table, scenario, "mature", visit->mature);
    if (!visit->immortal) {
        add_wait(table, scenario, "die", visit->death);
    }
}

void stagger_note(Sheet *sheet, const Scenario *scenario, const Stagger *stagger) {
    const char *slower = PLANTS[stagger->slower].name;
    const char *faster = PLANTS[stagger->faster].name;
    if (stagger->forever) {
        sheet_note(sheet, "%s and %s never die: plant them at once.", slower, faster);
    } else if (stagger->delay == 0) {
        sheet_note(sheet, "Plant %s and %s at once: %s ticks mature together.", slower, faster,
                   format_number(stagger->together).text);
    } else {
        sheet_note(sheet,
                   "Plant %s %d tick%s (%s) after %s: %s ticks mature together, against %s if "
                   "planted at once.",
                   faster, stagger->delay, plural(stagger->delay),
                   ticks_duration(scenario, stagger->delay).text, slower,
                   format_number(stagger->together).text,
                   format_number(stagger->with_no_delay).text);
    }
}

static void add_yield(Table *table, const char *when, double ms, Estimate chance) {
    table_row(table);
    table_text(table, "%s", when);
    table_worded(table, EXACT_SECONDS, ms / MS_PER_SECOND,
                 isnan(ms) ? "" : format_duration(ms / MS_PER_SECOND).text);
    table_chance(table, chance.value);
    table_worded(table, EXACT_RANGE, chance.low,
                 label_of("%.1f–%.1f%%", chance.low * 100, chance.high * 100).text)
        ->mark = chance.high;
}

void trials_yield_table(Table *table, const Scenario *scenario, const TrialPlan *plan,
                        const Trials *trials) {
    static const int parts[] = {10, 4, 1};
    table_columns(table, "Sprouted|>Time|>Chance|>95% range");
    table->columns[1].spare = 1;
    for (int i = 0, shown = 0; i < COUNT_OF(parts); i++) {
        const int tick = plan->ticks / parts[i];
        if (tick > shown) {
            add_yield(table, label_of("by tick %d", tick).text, ticks_in_ms(scenario->soil, tick),
                      trials_chance_by(trials, tick));
            shown = tick;
        }
    }
    add_yield(table, trials->undecided ? label_of("by tick %d", trials->horizon).text : "ever", NAN,
              trials_chance_ever(trials));
    table_row_role(table, ROLE_STRONG);
}

void trials_standing_table(Table *table, const Trials *trials) {
    Odds means = {.nothing = 0};
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        means.of[plant] = trials->standing[plant].value;
    }
    table_columns(table, "Plant|>Mean|>95% range");
    for (int plant; (plant = odds_likeliest(&means)) != NO_ITEM; means.of[plant] = 0) {
        table_row(table);
        table_text(table, "%s", PLANTS[plant].name);
        table_amount(table, means.of[plant]);
        const Estimate *mean = &trials->standing[plant];
        table_worded(table, EXACT_RANGE, mean->low,
                     label_of("± %.2g", mean->high - mean->value).text)
            ->mark = mean->high;
    }
}
