// Production in sentences and tables.
#include <float.h>

#include "model/base/sort.h"
#include "ui/answers/bakery/production_answer.h"

static const BakeryOutput *output_of(const Reply *reply) {
    return reply->result;
}

bool production_is_explained(const Scenario *scenario) {
    return scenario->origin.is_whole || !scenario_gives_production(scenario);
}

Sentence production_headline(const Reply *reply) {
    const Production *production = &output_of(reply)->production;
    const Label per_second = format_cookies(production->per_second);
    Sentence words = {""};
    if (!production_is_explained(reply->request.scenario)) {
        TEXT_SET(words.text, "Production is given as %s cookies a second.", per_second.text);
    } else if (production->is_given) {
        TEXT_SET(words.text, "Production is given as %s cookies a second; the bakery makes %s.",
                 per_second.text, format_cookies(production->computed).text);
    } else {
        TEXT_SET(words.text, "You make %s cookies a second, and %s a click.", per_second.text,
                 format_cookies(production->per_click).text);
    }
    return words;
}

static void add_closed_words(Sentence *words, const BakeryOutput *output) {
    if (output->closed_hour == 0) {
        TEXT_APPEND(words->text, "Closed, the game earns nothing.");
    } else if (output->closed_week == output->closed_hour) {
        TEXT_APPEND(words->text, "Closed, the game earns %s of production.",
                    format_percent(output->closed_hour, ROUGHLY).text);
    } else {
        TEXT_APPEND(words->text,
                    "Closed for an hour, the game earns %s of production; for a week, %s.",
                    format_percent(output->closed_hour, ROUGHLY).text,
                    format_percent(output->closed_week, ROUGHLY).text);
    }
}

Sentence production_circumstances(const Reply *reply) {
    const Scenario *scenario = reply->request.scenario;
    const BakeryOutput *output = output_of(reply);
    const Wrinklers *wrinklers = &output->wrinklers;
    Sentence words = {""};
    if (trend_of(click_now(scenario), output->production.per_click) != 0 ||
        trend_of(production_now(scenario), output->production.per_second) != 0) {
        TEXT_APPEND(words.text, "With buffs and cookies on screen: %s a second, %s a click. ",
                    format_cookies(production_now(scenario)).text,
                    format_cookies(click_now(scenario)).text);
    }
    if (scenario->wrinklers > 0) {
        TEXT_APPEND(words.text, "Wrinklers take %s of production and give back %s when popped",
                    format_percent(wrinklers->withered, ROUGHLY).text,
                    format_percent(wrinklers->payback, ROUGHLY).text);
        if (wrinklers->holding > 0) {
            TEXT_APPEND(words.text, ": %s so far", format_cookies(wrinklers->holding).text);
        }
        TEXT_APPEND(words.text, ". ");
    }
    add_closed_words(&words, output);
    return words;
}

typedef struct {
    const char *name;
    double amount;
    double weight; // what it is ranked and drawn by
    int id;
} Source;

static int weightier_first(const void *first, const void *second) {
    const Source *a = first;
    const Source *b = second;
    if (a->weight != b->weight) {
        return a->weight > b->weight ? -1 : 1;
    }
    return a->id - b->id;
}

// Multiplying adds logarithms, so bars of that length show what each factor contributes.
static Source factor_source(const char *name, double factor, int id) {
    return (Source){name, factor, fabs(log(fmax(factor, DBL_MIN))), id};
}

void multipliers_table(Table *table, const Reply *reply) {
    const Production *production = &output_of(reply)->production;
    Source factors[MULTIPLIER_COUNT + 1];
    for (int i = 0; i < MULTIPLIER_COUNT; i++) {
        factors[i] = factor_source(MULTIPLIERS[i].name, production->multipliers[i], i);
    }
    factors[MULTIPLIER_COUNT] =
        factor_source("Building gods", production->building_gods, MULTIPLIER_COUNT);
    sort_stably(factors, COUNT_OF(factors), sizeof *factors, weightier_first);
    table_columns(table, "Multiplier|>Factor|#");
    if (factors[0].weight == 0) {
        table_row(table);
        table_text(table, "Nothing yet")->role = ROLE_DIM;
    }
    for (int i = 0; i < COUNT_OF(factors) && factors[i].weight > 0; i++) {
        const bool is_loss = factors[i].amount < 1;
        table_row(table);
        table_text(table, "%s", factors[i].name);
        table_change(table, factors[i].amount)->role = is_loss ? ROLE_BAD : ROLE_TEXT;
        table_bar(table, factors[i].weight / factors[0].weight)->role =
            is_loss ? ROLE_BAD : ROLE_ACCENT;
    }
}

void buildings_table(Table *table, const Reply *reply) {
    const Production *production = &output_of(reply)->production;
    Source sources[BUILDING_COUNT];
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        sources[building] =
            (Source){BUILDINGS[building].name, production_part(production, building),
                     production->outputs[building], (int)building};
    }
    sort_stably(sources, BUILDING_COUNT, sizeof *sources, weightier_first);
    table_columns(table, "Building|>Owned|>Share|>A second|#");
    table->columns[1].spare = 2;
    table->columns[3].spare = 3;
    for (int i = 0; i < BUILDING_COUNT && sources[i].weight > 0; i++) {
        const double share = sources[i].weight / production->output;
        table_row(table);
        const bool is_too_long = sources[i].id == BUILDING_ANTIMATTER_CONDENSER; // for 80 columns
        Cell *name = table_text(table, "%s", is_too_long ? "Antimatter" : sources[i].name);
        TEXT_SET(name->csv_text, "%s", sources[i].name);
        table_count(table,
                    scenario_building_count(reply->request.scenario, (Building)sources[i].id));
        table_number(table, share,
                     share < 0.001 ? "<0.1%"
                                   : label_of("%s", format_percent(share, ROUGHLY).text).text);
        table_cookies(table, sources[i].amount);
        table_bar(table, share);
        table_row_prefers(table, NO_PREFERENCE);
    }
}

const char *alternative_name(const Alternative *alternative) {
    return alternative->aura != AURA_NONE ? AURAS[alternative->aura].name
                                          : GODS[alternative->god].name;
}

Alternative alternative_in_row(const Reply *reply, int row) {
    const Alternatives *alternatives = &output_of(reply)->alternatives;
    const int index = min_int(row, alternatives->count) - 1;
    if (index < 0) {
        return (Alternative){.aura = AURA_NONE};
    }
    return alternatives->all[index];
}

void alternatives_table(Table *table, const Reply *reply) {
    const Alternatives *alternatives = &output_of(reply)->alternatives;
    double largest = 0;
    for (int i = 0; i < alternatives->count; i++) {
        largest = fmax(largest, fabs(alternatives->all[i].production_change - 1));
    }
    table_columns(table, "Aura or god|>A second|>A click|#");
    table_row(table);
    table_text(table, "As it is")->role = ROLE_STRONG;
    table_change(table, 1);
    table_change(table, 1);
    for (int i = 0; i < alternatives->count; i++) {
        table_row(table);
        table_text(table, "%s", alternative_name(&alternatives->all[i]));
        table_change(table, alternatives->all[i].production_change);
        table_change(table, alternatives->all[i].click_change);
        const double gain = alternatives->all[i].production_change - 1;
        table_bar(table, largest > 0 ? fabs(gain) / largest : 0)->role =
            gain < 0 ? ROLE_BAD : ROLE_GOOD;
    }
}

static const char *const AURA_REMARKS[AURA_COUNT] = {
    [AURA_DRAGONS_FORTUNE] = " Each golden cookie on screen then multiplies production by 2.23.",
    [AURA_DRAGON_GUTS] = " Two more wrinklers feed, and each takes and gives back more.",
};

static const char *const GOD_REMARKS[GOD_COUNT] = {
    [GOD_HOLOBORE] = " He leaves at any click on a golden cookie.",
    [GOD_CYCLIUS] = " He swings 15% either way every 3 hours, and evens out.",
    [GOD_GODZAMOK] = " Selling buildings then strengthens clicks for 10 seconds.",
    [GOD_JEREMY] = " Golden cookies then come later.",
    [GOD_MOKALSIUM] = " Golden cookies then come later.",
    [GOD_VOMITRAX] = " Buffs then last longer.",
    [GOD_SKRUUIA] = " Wrinklers give back 15% more, and every cookie is wrath.",
};

Sentence alternative_words(const Scenario *scenario, const Alternative *alternative) {
    const char *remark = NULL;
    Sentence words = {""};
    if (alternative->aura != AURA_NONE) {
        const Aura replaced = scenario_aura_in(scenario, spare_aura_slot(scenario));
        remark = AURA_REMARKS[alternative->aura];
        TEXT_SET(words.text, "%s in place of %s, for one building.", alternative_name(alternative),
                 replaced == AURA_NONE ? "no aura" : AURAS[replaced].name);
    } else if (alternative->god != GOD_NONE) {
        const God replaced = scenario->pantheon[0];
        remark = GOD_REMARKS[alternative->god];
        TEXT_SET(words.text, "%s in the diamond slot%s%s.", alternative_name(alternative),
                 replaced == GOD_NONE ? "" : ", in place of ",
                 replaced == GOD_NONE ? "" : GODS[replaced].name);
    }
    TEXT_APPEND(words.text, "%s", remark ? remark : "");
    return words;
}
