#include "ui/answers/cookies/worth_answer.h"

typedef struct {
    WorthFigure figure;
    Effect effect;
    const char *name; // NULL for the effect's own
    const char *does; // NULL for its strength
} WorthRow;

static const WorthRow WORTH_ROWS[] = {
    {WORTH_EFFECT, EFFECT_FRENZY, NULL, NULL},
    {WORTH_EFFECT, EFFECT_DRAGON_HARVEST, NULL, NULL},
    {WORTH_EFFECT, EFFECT_BUILDING_SPECIAL, NULL, NULL},
    {WORTH_EFFECT, EFFECT_ELDER_FRENZY, NULL, NULL},
    {WORTH_EFFECT, EFFECT_CLOT, NULL, NULL},
    {WORTH_EFFECT, EFFECT_CLICK_FRENZY, NULL, NULL},
    {WORTH_EFFECT, EFFECT_DRAGONFLIGHT, NULL, NULL},
    {WORTH_EFFECT, EFFECT_CURSED_FINGER, NULL, "only clicks produce"},
    {WORTH_EFFECT, EFFECT_EVERYTHING_MUST_GO, NULL, "buildings 5% cheaper"},
    {WORTH_EFFECT, EFFECT_STORM, NULL, "15 drops a second"},
    {WORTH_STORM_PAYOUT, EFFECT_STORM, "Storm, every drop", "pays"},
    {WORTH_EFFECT, EFFECT_LUCKY, NULL, "pays"},
    {WORTH_EFFECT, EFFECT_CHAIN, NULL, "pays on average"},
    {WORTH_EFFECT, EFFECT_RUIN, NULL, "takes"},
    {WORTH_STAY, EFFECT_BLAB, "A lone cookie", "stays on screen"},
};

const Axis WORTH_AXIS = {.kind = AXIS_MANY_SECONDS, .last = 7.0 * SECONDS_PER_DAY};

static const ColourWorth *usual_worth(const Reply *reply) {
    return &((const Worth *)reply->result)->of[cookie_usual_colour(reply->request.scenario)];
}

static Label strength_label(const Reply *reply, Effect effect) {
    const SpecialBuildings *specials = &((const Worth *)reply->result)->specials;
    const double clicks = effect_click_power(reply->request.scenario, effect);
    if (effect != EFFECT_BUILDING_SPECIAL) {
        return clicks > 1 ? label_of("clicks × %s", format_count(clicks).text)
                          : label_of("production × %g",
                                     effect_production_power(reply->request.scenario, effect));
    }
    if (specials->count == 0) {
        return label_of("Frenzy: no 10 of a kind");
    }
    return specials->least == specials->most
               ? label_of("production × %g", specials->most)
               : label_of("production × %.3g to %.4g", specials->least, specials->most);
}

// A length of time, or a payout.
typedef struct {
    double value;
    Label shown;
} WorthCell;

static WorthCell worth_cell(const WorthRow *row, const ColourWorth *own) {
    if (row->figure == WORTH_STAY) {
        return (WorthCell){own->stay_seconds, label_of("%.1f s", own->stay_seconds)};
    }
    if (row->figure == WORTH_EFFECT && effect_base_seconds(row->effect) > 0) {
        return (WorthCell){own->seconds[row->effect], label_of("%d s", own->seconds[row->effect])};
    }
    const double cookies = row->effect == EFFECT_STORM   ? own->storm
                           : row->effect == EFFECT_LUCKY ? own->payouts[false].lucky
                           : row->effect == EFFECT_CHAIN ? own->payouts[false].chain.expected
                                                         : own->ruin;
    return (WorthCell){cookies, format_cookies(cookies)};
}

// With no building owned ten times, a Building special is a Frenzy.
static WorthCell cell_of_colour(const Worth *worth, const WorthRow *row, CookieColour colour) {
    const bool is_frenzy = row->effect == EFFECT_BUILDING_SPECIAL && worth->specials.count == 0;
    return worth_cell(is_frenzy ? &WORTH_ROWS[0] : row, &worth->of[colour]);
}

static Label does_label(const Reply *reply, const WorthRow *row) {
    return row->does ? label_of("%s", row->does) : strength_label(reply, row->effect);
}

Label worth_label(double seconds) {
    return seconds == 0 ? label_of("nothing")
                        : label_of("%s%s", seconds < 0 ? "−" : "+",
                                   format_rough_duration(fabs(seconds)).text);
}

void worth_table(Table *table, const Reply *reply) {
    const Worth *worth = reply->result;
    table_columns(table, "Effect|Does|>Golden|>Wrath|>In production");
    table->columns[1].spare = 1;
    for (const WorthRow *row = WORTH_ROWS; row < WORTH_ROWS + COUNT_OF(WORTH_ROWS); row++) {
        table_row(table);
        table_text(table, "%s", row->name ? row->name : EFFECTS[row->effect].name);
        table_text(table, "%s", does_label(reply, row).text);
        for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
            if (effect_has_colour(row->effect, colour)) {
                const WorthCell cell = cell_of_colour(worth, row, colour);
                table_number(table, cell.value, cell.shown.text);
            } else {
                table_text(table, "–")->role = ROLE_DIM;
            }
        }
        const double seconds = worth->seconds_worth[row->effect];
        if (row->figure == WORTH_EFFECT && seconds != 0) {
            table_number(table, seconds, worth_label(seconds).text);
        }
    }
}

Sentence effect_worth_words(const Reply *reply, Effect effect) {
    const CookieColour colour = effect_usual_colour(reply->request.scenario, effect);
    const WorthRow *row = WORTH_ROWS;
    while (row->effect != effect) {
        row++;
    }
    const WorthCell cell = cell_of_colour(reply->result, row, colour);
    const bool is_buff = effect_base_seconds(effect) > 0;
    Sentence words = {""};
    TEXT_SET(words.text, "%s: %s%s %s", EFFECTS[effect].name, does_label(reply, row).text,
             is_buff ? " for" : "", is_buff ? format_duration(cell.value).text : cell.shown.text);
    if (effect == EFFECT_STORM) {
        TEXT_APPEND(words.text, ", if you click every drop");
    } else if (effect == EFFECT_CURSED_FINGER ||
               effect_click_power(reply->request.scenario, effect) > 1) {
        const double clicks = ((const WorthOptions *)reply->request.options)->clicking.clicks;
        TEXT_APPEND(words.text, ", at %g click%s a second", clicks, plural(clicks));
    }
    TEXT_APPEND(words.text, ".");
    return words;
}

Sentence worth_words(const Reply *reply) {
    const Payouts *plain = &usual_worth(reply)->payouts[false];
    const bool is_wrath = cookie_wrath_chance(reply->request.scenario) == 1;
    const Effect buff = is_wrath ? EFFECT_ELDER_FRENZY : EFFECT_FRENZY;
    const Worth *worth = reply->result;
    Sentence words = {""};
    TEXT_SET(words.text, "%s lasts %s, and Lucky pays %s cookies", EFFECTS[buff].name,
             format_duration(worth->of[is_wrath].seconds[buff]).text,
             format_cookies(plain->lucky).text);
    if (plain->production > 0) {
        TEXT_APPEND(words.text, ": %s of production",
                    format_duration(plain->lucky / plain->production).text);
    }
    TEXT_APPEND(words.text, ".");
    return words;
}

static const struct {
    WorthFigure figure;
    const char *name;
} BANK_ROWS[] = {{WORTH_LUCKY_BANK, "Full Lucky"},
                 {WORTH_TOP_CHAIN_BANK, "Longest chain"},
                 {WORTH_NEXT_CHAIN_BANK, "Next chain tier"}};

const char BANK_RULES[] =
    "Lucky pays 15% of the bank, up to 15 minutes of production. A chain ends before a link would "
    "reach half the bank or 6 hours of production. Frenzy makes production 7 times as much, so "
    "there is more to collect, and it takes a larger bank. The longest chain is the top tier that "
    "your production allows. The next tier is one above what you reach now: a step towards the "
    "longest, or past it.";

static WorthOptions bank_figure_at(const Scenario *scenario, int row) {
    return (WorthOptions){BANK_ROWS[row / 2].figure, EFFECT_LUCKY, cookie_usual_colour(scenario),
                          .frenzy = row % 2 == 1};
}

static void add_bank_row(Table *table, const Reply *reply, int row) {
    const double bank = reply->request.scenario->bank;
    const WorthOptions figure = bank_figure_at(reply->request.scenario, row);
    const Payouts *payouts = &usual_worth(reply)->payouts[figure.frenzy];
    const ChainTier tier = figure.figure == WORTH_LUCKY_BANK
                               ? (ChainTier){0, payouts->full_lucky, payouts->lucky_bank, 0}
                           : figure.figure == WORTH_TOP_CHAIN_BANK ? payouts->top_tier
                                                                   : payouts->next_tier;
    const double held = bank >= tier.bank ? 1 : bank / tier.bank;
    const double short_by = payouts->production > 0 ? tier.production / payouts->production : 0;
    table_row(table);
    table_text(table, "%s%s", BANK_ROWS[row / 2].name, figure.frenzy ? ", Frenzy" : "");
    table_number(table, tier.bank, format_cookies(tier.bank).text);
    table_number(table, held, held == 1 ? "✓ all" : format_percent(held, CLOSELY).text)->role =
        held == 1 ? ROLE_GOOD : ROLE_BAD;
    if (short_by >= 1) {
        table_number(table, short_by, label_of("× %s", format_number(short_by).text).text)->role =
            ROLE_BAD;
    } else {
        table_text(table, "not needed")->role = ROLE_DIM;
    }
    table_number(table, tier.pays, format_cookies(tier.pays).text);
    table_bar(table, held < 1 ? held : 0);
}

void bank_table(Table *table, const Reply *reply) {
    table_columns(table, "For|>Bank needed|>Held|>More production");
    table_column(table, "Then pays", COLUMN_RIGHT)->spare = 1;
    table_column(table, "", COLUMN_BAR);
    for (int row = 0; row < 2 * COUNT_OF(BANK_ROWS); row++) {
        add_bank_row(table, reply, row);
    }
}

Sentence bank_words(const Reply *reply) {
    const double bank = reply->request.scenario->bank;
    const Payouts *payouts = usual_worth(reply)->payouts;
    const bool has_plain = bank >= payouts[false].lucky_bank;
    const Payouts *goal = &payouts[has_plain];
    Sentence words = {""};
    if (goal->production == 0) {
        TEXT_SET(words.text, "With no production, no bank makes Lucky pay more.");
    } else if (bank >= goal->lucky_bank) {
        TEXT_SET(
            words.text,
            "Lucky pays in full, even under Frenzy, as long as you keep %s of your %s cookies.",
            format_cookies(goal->lucky_bank).text, format_cookies(bank).text);
    } else {
        TEXT_SET(words.text, "Bank %s cookies for a full Lucky%s. With your %s it pays %s of that.",
                 format_cookies(goal->lucky_bank).text, has_plain ? " under Frenzy" : "",
                 format_cookies(bank).text,
                 format_percent(goal->lucky / goal->full_lucky, ROUGHLY).text);
    }
    return words;
}

static const ChainPayout *chain_of_colour(const Reply *reply, CookieColour colour) {
    const bool frenzy = ((const WorthOptions *)reply->request.options)->frenzy;
    return &((const Worth *)reply->result)->of[colour].payouts[frenzy].chain;
}

static int longest_chain(const Reply *reply) {
    return max_int(chain_of_colour(reply, COOKIE_GOLDEN)->count,
                   chain_of_colour(reply, COOKIE_WRATH)->count);
}

void links_table(Table *table, const Reply *reply) {
    const ChainPayout *usual = chain_of_colour(reply, cookie_usual_colour(reply->request.scenario));
    table_columns(table, "Link|>Golden|>Wrath|>Reached|#");
    for (int link = 0; link < longest_chain(reply); link++) {
        table_row(table);
        table_text(table, "%d", link + 1);
        for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
            const ChainPayout *chain = chain_of_colour(reply, colour);
            if (link < chain->count) {
                table_cookies(table, chain->pays[link]);
            } else {
                table_text(table, "–")->role = ROLE_DIM;
            }
        }
        table_chance(table, usual->reached[link]);
        table_bar(table, usual->reached[link]);
    }
    for (int is_expected = 0; is_expected < 2; is_expected++) {
        table_row(table);
        table_text(table, "%s", is_expected ? "Expected" : "Unbroken");
        for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
            const ChainPayout *chain = chain_of_colour(reply, colour);
            table_cookies(table, is_expected ? chain->expected : chain->total);
        }
        table_row_role(table, ROLE_STRONG);
    }
}

Sentence links_words(const Reply *reply) {
    const ChainPayout *chain = chain_of_colour(reply, cookie_usual_colour(reply->request.scenario));
    Sentence words = {""};
    TEXT_SET(words.text, "%s cookie chain pays %s cookies on average, in %s%d link%s.",
             ((const WorthOptions *)reply->request.options)->frenzy ? "Under Frenzy a" : "A",
             format_cookies(chain->expected).text, chain->count > 1 ? "up to " : "", chain->count,
             plural(chain->count));
    TEXT_APPEND(words.text, "%s",
                chain->count > 1 ? " Each link draws its own colour, and 1 in 100 ends the chain."
                                 : " A second would reach half the bank or 6 hours of production.");
    return words;
}
