// Best layouts, and what each gives when it is sown.
#include "model/production/production.h"
#include "ui/answers/garden/garden_tables.h"
#include "ui/answers/moves/production_words.h"

static const char *search_words(const Sowing *sowing) {
    return sowing->kind == RECIPE_UPROOT ? ""
           : sowing->layout.optimal      ? "proved optimal"
                                         : "best found";
}

double layout_production_change(const Scenario *scenario, const Layout *layout) {
    Scenario grown = *scenario;
    grown.plot = layout->plot;
    grown.frozen = false;
    return production_change(scenario, &grown);
}

void layouts_table(Table *table, const Scenario *scenario, const Sowings *sowings) {
    table_columns(
        table,
        "Parents|>Per tick|>Plants|>One every|>Seeds cost|Search|>A planting|>A day|>Production");
    table->columns[3].spare = 4;
    table->columns[4].spare = 5;
    table->columns[2].spare = table->columns[5].spare = 3;
    table->columns[1].spare = 2;
    table->columns[6].spare = 1;
    table->columns[8].spare = 3;
    for (const Sowing *sowing = sowings->all; sowing < sowings->all + sowings->count; sowing++) {
        const Layout *layout = &sowing->layout;
        table_row(table);
        table_text(table, "%s%s", sowing->kind == RECIPE_UPROOT ? "Uprooted " : "",
                   plants_describe(layout->parents).text)
            ->role = sowing->is_known ? ROLE_TEXT : ROLE_DIM;
        table_amount(table, layout->per_tick);
        table_count(table, layout->plants);
        table_ticks(table, scenario, layout->per_tick > 0 ? 1 / layout->per_tick : INFINITY);
        table_cookies(table, layout->price);
        table_text(table, "%s", search_words(sowing));
        table_amount(table, sowing->sprouts);
        table_amount(table, sowing->per_day);
        table_change(table, layout_production_change(scenario, layout));
    }
}

static Label after_ticks(Soil soil, int ticks) {
    return format_duration(ticks_in_ms(soil, ticks) / MS_PER_SECOND);
}

Sentence sowing_steps(const Sowing *sowing) {
    const Label replant = format_duration(sowing->replant_minutes * 60);
    const char *soil = SOILS[sowing->growing_soil].name;
    Sentence words = {""};
    if (sowing->kind != RECIPE_MUTATION) {
        TEXT_SET(words.text,
                 sowing->kind == RECIPE_WEED
                     ? "Leave the plot bare, on %s."
                     : "Sow Meddleweed on %s, and uproot it when it is old: from age 84.",
                 soil);
        return words;
    }
    const BitSet late = sowing->delay > 0 ? bit_of(sowing->second) : 0;
    TEXT_SET(words.text, "Sow %s on %s.", plants_describe(sowing->layout.parents & ~late).text,
             soil);
    if (late) {
        TEXT_APPEND(words.text, " After %s sow %s, and again when it dies.",
                    format_duration(sowing_minutes_until(sowing, sowing->delay) * 60).text,
                    PLANTS[sowing->second].name);
    }
    if (sowing->sprouting_soil != sowing->growing_soil) {
        TEXT_APPEND(words.text, " After %s switch to %s.",
                    after_ticks(sowing->growing_soil, sowing->ripe_tick).text,
                    SOILS[sowing->sprouting_soil].name);
    }
    if (!sowing->lasts) {
        TEXT_APPEND(words.text, " Replant after %s.", replant.text);
    }
    return words;
}

Sentence sowing_yield(const Sowing *sowing) {
    Sentence words = {""};
    TEXT_SET(words.text, "Sown from seed and weeded, %s %s; that is %s a day.",
             format_percent(sowing->chance, ROUGHLY).text,
             sowing->lasts ? "to yield on the first day" : "of plantings yield",
             format_number(sowing->per_day).text);
    return words;
}

Sentence sowing_price(const Scenario *scenario, const Sowing *sowing) {
    const Layout *layout = &sowing->layout;
    const BitSet missing = layout->parents & ~seeds_known(scenario);
    Sentence words = {""};
    TEXT_SET(words.text, "%d plant%s", layout->plants, plural(layout->plants));
    TEXT_APPEND(words.text, ", for %s cookies%s.", format_cookies(layout->price).text,
                buffed_price_remark(scenario));
    if (!scenario_gives_production(scenario)) {
        TEXT_APPEND(words.text, " Mature, it %s.",
                    production_change_words(layout_production_change(scenario, layout)).text);
    }
    if (missing) {
        TEXT_APPEND(words.text, " Seed not known: %s.", plants_describe(missing).text);
    }
    return words;
}
