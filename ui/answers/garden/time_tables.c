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
static Label growers_words(const PlantLife *life) {
    const char *name = PLANTS[life->tile.plant].name;
    return life->x < 0 ? label_of("A new %s", name) : label_of("%d %s", life->alike + 1, name);
}

static void add_growers(Table *table, const Scenario *scenario, const PlantLife *life) {
    Cell *plant = table_text(table, "%s", growers_words(life).text);
    TEXT_SET(plant->csv_text, "%s", PLANTS[life->tile.plant].name);
    Cell *tile = table_text(
        table, "%s", life->x < 0 ? "" : tile_describe(scenario->farm_level, life->x, life->y).text);
    TEXT_SET(tile->csv_text, "%s%s", life->x < 0 ? "new" : label_of("%d,%d", life->x, life->y).text,
             life->alike ? label_of(" +%d", life->alike).text : "");
}

void plant_lives_table(Table *table, const Scenario *scenario, const PlantLife *lives, int count,
                       int64_t now) {
    table_columns(table, "Plant|First in|>Age|>Mature in|>Dies in|Come back|>Mature then");
    table->columns[1].csv_title = "Tile";
    table->columns[1].spare = 2;
    table->columns[6].spare = 1;
    for (const PlantLife *life = lives; life < lives + count; life++) {
        table_row(table);
        add_growers(table, scenario, life);
        table_count(table, life->tile.age);
        table_amount(table, life->mature.mean);
        table_number(table, life->immortal ? INFINITY : life->death.mean,
                     life->immortal ? "never" : format_number(life->death.mean).text);
        add_come_back(table, scenario, life->best_tick, now);
        table_chance(table, life->best_chance);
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

void waits_table(Table *table, const Scenario *scenario, const PlantLife *life) {
    table_columns(table, "Ticks to|>5%|>Median|>95%|>Mean|>Mean time");
    add_wait(table, scenario, "mature", life->mature);
    if (!life->immortal) {
        add_wait(table, scenario, "die", life->death);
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
                 label_of("%s to %s", format_percent(chance.low, CLOSELY).text,
                          format_percent(chance.high, CLOSELY).text)
                     .text)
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
