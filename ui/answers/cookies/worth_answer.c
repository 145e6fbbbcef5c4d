#include "ui/answers/cookies/worth_answer.h"

#include "model/production/production.h"

static const Name FIGURES[] = {
    {"effect", "an effect's time or payout"},
    {"strength", "an effect's strength"},
    {"storm-payout", "a storm's payout"},
    {"stay", "time on screen"},
    {"lucky-bank", "bank for a full Lucky"},
    {"top-chain-bank", "bank for the longest chain"},
    {"next-chain-bank", "bank for the next chain tier"},
    {"link", "a link of a chain"},
    {"chain-total", "an unbroken chain"},
    {"chain-expected", "a chain's expected total"},
};
static const Vocabulary FIGURE_WORDS = VOCABULARY(FIGURES);
static const Vocabulary COLOUR_WORDS = VOCABULARY(COOKIE_COLOUR_NAMES);

static const Field FLAGS[] = {
    {FIELD("frenzy", FIELD_SWITCH, WorthOptions, frenzy), .fallback = "off",
     .help = "List the chain, and explain a payout or bank, under Frenzy"},
    {FIELD("figure", FIELD_CHOICE, WorthOptions, figure), .words = &FIGURE_WORDS,
     .help = "What --explain takes apart"},
    {FIELD("effect", FIELD_CHOICE, WorthOptions, effect), .words = &EFFECT_WORDS,
     .fallback = "lucky", .help = "The effect to explain"},
    {FIELD("colour", FIELD_CHOICE, WorthOptions, colour), .words = &COLOUR_WORDS,
     .help = "The cookie to explain"},
    {FIELD("link", FIELD_WHOLE, WorthOptions, link), .low = 1, .high = CHAIN_LINKS_MAX,
     .fallback = "1", .help = "The link to explain"},
    {FIELD("clicks", FIELD_NUMBER, WorthOptions, clicking.clicks), .high = 250, .step = 1,
     .fallback = "5", .help = "Clicks a second on the big cookie, for what a click buff is worth"},
    {FIELD("click-share", FIELD_NUMBER, WorthOptions, clicking.click_share),
     CLICK_SHARE_FIELD_REST},
};

double frenzy_boost(const Scenario *scenario, bool frenzy) {
    return frenzy ? effect_production_power(scenario, EFFECT_FRENZY) : 1;
}

static Payouts payouts_of(const Scenario *scenario, CookieColour colour, double boost) {
    const PayoutBasis basis = payout_basis_of(scenario, colour, boost);
    const PayoutBasis full = {lucky_full_bank(basis), basis.production, basis.gain};
    return (Payouts){.lucky = lucky_pays(basis),
                     .lucky_bank = full.bank,
                     .full_lucky = lucky_pays(full),
                     .chain = chain_payout(scenario, colour, boost),
                     .top_tier = chain_top_tier(scenario, colour, boost),
                     .next_tier = chain_next_tier(scenario, colour, boost),
                     .production = basis.production};
}

static bool solve(const Request *request, void *result, Problem *problem) {
    const Scenario *scenario = request->scenario;
    Worth *worth = result;
    worth->specials = special_buildings(scenario);
    for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
        const CookieFactors time = cookie_time_factors(scenario, colour);
        ColourWorth *own = &worth->of[colour];
        for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
            own->seconds[effect] = effect_seconds(effect, &time);
        }
        own->gain = cookie_gain(scenario, colour);
        own->stay_seconds = cookie_stay_seconds(scenario, colour);
        own->ruin = ruin_takes(scenario->bank, payout_basis_of(scenario, colour, 1).production);
        own->storm = storm_steps(scenario, colour).value;
        own->payouts[false] = payouts_of(scenario, colour, frenzy_boost(scenario, false));
        own->payouts[true] = payouts_of(scenario, colour, frenzy_boost(scenario, true));
        own->next_cookie = spawn_window_after(scenario, colour);
    }
    const Clicking clicking = ((const WorthOptions *)request->options)->clicking;
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        worth->seconds_worth[effect] = effect_worth_seconds(scenario, effect, clicking);
    }
    return cookies_are_modern(scenario, problem);
}

static void add_tier(cJSON *parent, const char *key, ChainTier tier) {
    cJSON *json = json_add_object(parent, key);
    json_add_number(json, "digits", tier.tier);
    json_add_number(json, "pays", tier.pays);
    json_add_number(json, "bank", tier.bank);
    json_add_number(json, "production", tier.production);
}

static void add_payouts(cJSON *json, const Payouts *payouts) {
    json_add_number(json, "lucky", payouts->lucky);
    json_add_number(json, "full_lucky", payouts->full_lucky);
    json_add_number(json, "lucky_bank", payouts->lucky_bank);
    json_add_numbers(json, "chain", payouts->chain.pays, payouts->chain.count);
    json_add_number(json, "chain_total", payouts->chain.total);
    json_add_number(json, "chain_expected", payouts->chain.expected);
    add_tier(json, "top_chain_tier", payouts->top_tier);
    add_tier(json, "next_chain_tier", payouts->next_tier);
}

static void add_colour(cJSON *json, const Scenario *scenario, const ColourWorth *own) {
    cJSON *seconds = json_add_object(json, "seconds");
    cJSON *power = json_add_object(json, "power");
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        const double strength =
            effect_production_power(scenario, effect) * effect_click_power(scenario, effect);
        if (effect_base_seconds(effect) > 0) {
            json_add_number(seconds, EFFECTS[effect].key, own->seconds[effect]);
        }
        if (strength != 1 && strength != 0) {
            json_add_number(power, EFFECTS[effect].key, strength);
        }
    }
    json_add_number(json, "gain", own->gain);
    json_add_number(json, "on_screen_seconds", own->stay_seconds);
    json_add_number(json, "ruin", own->ruin);
    json_add_number(json, "storm", own->storm);
    add_payouts(json, &own->payouts[false]);
    add_payouts(json_add_object(json, "under_frenzy"), &own->payouts[true]);
    cJSON *next = json_add_object(json, "next_cookie");
    json_add_number(next, "min_frames", own->next_cookie.min_frames);
    json_add_number(next, "max_frames", own->next_cookie.max_frames);
}

static void worth_json(const Reply *reply, cJSON *json) {
    const Scenario *scenario = reply->request.scenario;
    const Worth *worth = reply->result;
    json_add_number(json, "bank", scenario->bank);
    json_add_number(json, "production", production_at_a_click(scenario));
    json_add_bool(json, "golden_switch", !worth->of[COOKIE_GOLDEN].next_cookie.happens);
    for (int colour = 0; colour < COOKIE_COLOURS; colour++) {
        add_colour(json_add_object(json, COOKIE_COLOUR_NAMES[colour].key), scenario,
                   &worth->of[colour]);
    }
    cJSON *specials = json_add_object(json, "building_special");
    for (int i = 0; i < worth->specials.count; i++) {
        json_add_number(specials, BUILDINGS[worth->specials.buildings[i]].key,
                        worth->specials.powers[i]);
    }
    cJSON *seconds = json_add_object(json, "seconds_of_production");
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        json_add_number(seconds, EFFECTS[effect].key, worth->seconds_worth[effect]);
    }
    json_add_bool(json, "buildings_guessed", worth->specials.is_guessed);
}

static void worth_sheet(const Reply *reply, Sheet *sheet) {
    cookie_warning_note(sheet, reply->request.scenario);
    sheet_note(sheet, "%s", worth_words(reply).text);
    worth_table(sheet_table(sheet, "%s", ""), reply);
    sheet_note(sheet, "%s", bank_words(reply).text);
    bank_table(sheet_table(sheet, "%s", ""), reply);
    sheet_note(sheet, "%s", BANK_RULES)->role = ROLE_DIM;
    sheet_note(sheet, "%s", links_words(reply).text);
    links_table(sheet_table(sheet, "%s", ""), reply);
    production_note(sheet, reply->request.scenario);
    if (((const Worth *)reply->result)->specials.is_guessed) {
        sheet_note(sheet, "With no 'building-counts', the buildings are taken as evenly spread.");
    }
}

static bool ask(const Request *request, Question *question, Problem *problem) {
    const WorthOptions *options = request->options;
    const Effect effect = options->effect;
    const bool pays = effect == EFFECT_LUCKY || effect == EFFECT_RUIN || effect == EFFECT_CHAIN;
    if (options->figure <= WORTH_STRENGTH && !pays && effect_base_seconds(effect) == 0) {
        return problem_set(problem, "%s has no time, strength or payout to explain",
                           EFFECTS[effect].name);
    }
    *question = worth_question(*options);
    return cookies_are_modern(request->scenario, problem);
}

const Answer GOLDEN_WORTH_ANSWER = {.name = "golden worth",
                                    .summary = "What each effect is worth, and the bank to hold",
                                    ANSWER_OPTIONS(WorthOptions, FLAGS),
                                    .result_size = sizeof(Worth),
                                    .solve = solve,
                                    .sheet = worth_sheet,
                                    .json = worth_json,
                                    .ask = ask};
