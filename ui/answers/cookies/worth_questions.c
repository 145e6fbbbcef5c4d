// Each figure of golden worth, taken apart.
#include "ui/answers/cookies/worth_answer.h"

#define CHAIN_CAP_WORDS                                                                            \
    "A chain ends when its next link would reach half the bank or 6 hours of production."

typedef void WorthPose(const WorthOptions *figure, const Scenario *scenario, Subject *subject);

static const char *colour_name(const WorthOptions *figure) {
    return COOKIE_COLOUR_NAMES[figure->colour].name;
}

static const char *under(const WorthOptions *figure) {
    return figure->frenzy ? " under Frenzy" : "";
}

static void pose_expected(const WorthOptions *figure, const Scenario *scenario, Subject *subject) {
    const Reckoning steps =
        chain_expected_steps(scenario, figure->colour, frenzy_boost(scenario, figure->frenzy));
    pose_steps(subject, UNIT_COOKIES, &steps, "The expected total of a chain that starts %s%s",
               colour_name(figure), under(figure));
    TEXT_SET(subject->figure.meaning,
             "Each link pays ten times the last, in sevens if it is golden and in sixes if it is "
             "wrath, and counts as often as it is reached. After each, 1 chain in 100 breaks. %s",
             CHAIN_CAP_WORDS);
}

static void pose_payout(const WorthOptions *figure, const Scenario *scenario, Subject *subject) {
    const bool is_lucky = figure->effect == EFFECT_LUCKY;
    const double boost = frenzy_boost(scenario, figure->frenzy);
    const Reckoning steps =
        is_lucky ? lucky_steps(scenario, figure->colour, boost) : ruin_steps(scenario, boost);
    pose_steps(subject, UNIT_COOKIES, &steps, "%s%s",
               is_lucky ? label_of("What a %s Lucky pays", colour_name(figure)).text
                        : "What Ruin takes",
               under(figure));
    TEXT_SET(subject->figure.meaning, "%s, whichever is less. Production counts with its buffs.",
             is_lucky ? "Lucky pays 15% of the bank or 15 minutes of production"
                      : "Ruin takes 5% of the bank or 10 minutes of production");
}

// A building special with no building to pick is a Frenzy.
static Effect buff_of(const WorthOptions *figure, const Scenario *scenario) {
    return figure->effect == EFFECT_BUILDING_SPECIAL && special_buildings(scenario).count == 0
               ? EFFECT_FRENZY
               : figure->effect;
}

static void pose_effect(const WorthOptions *figure, const Scenario *scenario, Subject *subject) {
    const Effect effect = buff_of(figure, scenario);
    if (effect_base_seconds(effect) == 0) {
        (effect == EFFECT_CHAIN ? pose_expected : pose_payout)(figure, scenario, subject);
        return;
    }
    const Reckoning steps = effect_seconds_steps(scenario, figure->colour, effect);
    pose_steps(subject, UNIT_SECONDS, &steps, "How long %s lasts, from a %s cookie",
               EFFECTS[effect].name, colour_name(figure));
    TEXT_SET(subject->figure.meaning,
             "The same factors stretch every buff, except that plants do nothing for a wrath "
             "cookie's. The same buff twice adds its time and nothing else.");
}

static void pose_strength(const WorthOptions *figure, const Scenario *scenario, Subject *subject) {
    const Effect effect = buff_of(figure, scenario);
    const Reckoning steps = effect_power_steps(scenario, effect);
    if (steps.value == 0) {
        pose_effect(figure, scenario, subject);
        return;
    }
    const SpecialBuildings specials = special_buildings(scenario);
    pose_steps(subject, UNIT_NUMBER, &steps, "What %s multiplies %s by", EFFECTS[effect].name,
               effect_click_power(scenario, effect) > 1 ? "clicks" : "production");
    TEXT_SET(subject->figure.meaning, "Different buffs multiply each other.");
    if (effect == EFFECT_BUILDING_SPECIAL) {
        TEXT_APPEND(
            subject->figure.meaning,
            " This is the mean over the %d building%s of which you own 10 or more. Each has "
            "a buff of its own, so two specials multiply %s of the time, and else add their "
            "times. 3 in 10 from wrath cookies divide instead.",
            specials.count, plural(specials.count),
            format_percent(specials_differ_chance(&specials, 2), CLOSELY).text);
    }
}

static void pose_storm(const WorthOptions *figure, const Scenario *scenario, Subject *subject) {
    const Reckoning steps = storm_steps(scenario, figure->colour);
    pose_steps(subject, UNIT_COOKIES, &steps, "What a %s cookie's storm pays", colour_name(figure));
    TEXT_SET(subject->figure.meaning,
             "Half of all frames bring a drop, worth 1 to 7 minutes of production. This is the "
             "mean if you click every one; each stays for 2 to 5 seconds.");
}

static void pose_stay(const WorthOptions *figure, const Scenario *scenario, Subject *subject) {
    const Reckoning steps = cookie_stay_steps(scenario, figure->colour);
    pose_steps(subject, UNIT_SECONDS, &steps, "How long a %s cookie stays", colour_name(figure));
    TEXT_SET(subject->figure.meaning,
             "Each other cookie on screen when it appears takes off 5%%. A chain's later links "
             "stay for 2 to 10 seconds only.");
}

static void pose_lucky_bank(const WorthOptions *figure, const Scenario *scenario,
                            Subject *subject) {
    const Reckoning steps = lucky_bank_steps(scenario, frenzy_boost(scenario, figure->frenzy));
    pose_steps(subject, UNIT_COOKIES, &steps, "The bank for a full Lucky%s", under(figure));
    TEXT_SET(subject->figure.meaning,
             "Lucky pays 15%% of the bank or 15 minutes of production, whichever is less. At this "
             "bank the two are equal, so more adds nothing.");
}

static void pose_chain_bank(const WorthOptions *figure, const Scenario *scenario,
                            Subject *subject) {
    const bool is_top = figure->figure == WORTH_TOP_CHAIN_BANK;
    const ChainTier tier = (is_top ? chain_top_tier : chain_next_tier)(
        scenario, figure->colour, frenzy_boost(scenario, figure->frenzy));
    const Reckoning steps = chain_bank_steps(figure->colour, tier.tier);
    pose_steps(subject, UNIT_COOKIES, &steps, "The bank for the %s%s",
               is_top ? "longest chain" : "next chain tier", under(figure));
    TEXT_SET(subject->figure.meaning,
             "%s This is the %s. It also needs production of %s a second, with its buffs.",
             CHAIN_CAP_WORDS,
             is_top ? "last link that your production allows" : "first link that you do not reach",
             format_cookies(tier.production).text);
}

static void pose_link(const WorthOptions *figure, const Scenario *scenario, Subject *subject) {
    const double boost = frenzy_boost(scenario, figure->frenzy);
    const int link = min_int(figure->link, chain_payout(scenario, figure->colour, boost).count);
    const Reckoning steps = chain_link_steps(scenario, figure->colour, boost, link - 1);
    pose_steps(subject, UNIT_COOKIES, &steps, "Link %d of a %s chain%s", link, colour_name(figure),
               under(figure));
    TEXT_SET(
        subject->figure.meaning,
        "The first link has nine digits fewer than the bank, and each later one a digit more. %s",
        CHAIN_CAP_WORDS);
}

static void pose_total(const WorthOptions *figure, const Scenario *scenario, Subject *subject) {
    const ChainPayout chain =
        chain_payout(scenario, figure->colour, frenzy_boost(scenario, figure->frenzy));
    Reckoning steps = {0};
    for (int link = 0; link < chain.count; link++) {
        reckon(&steps, link ? TERM_PLUS : TERM_START, chain.pays[link],
               label_of("Link %d", link + 1).text);
    }
    pose_steps(subject, UNIT_COOKIES, &steps, "An unbroken %s chain%s", colour_name(figure),
               under(figure));
    TEXT_SET(subject->figure.meaning, "The last link is nine tenths of it all. %s",
             CHAIN_CAP_WORDS);
}

static void pose_worth(const void *about, const Scenario *scenario, Subject *subject) {
    static WorthPose *const poses[] = {
        [WORTH_EFFECT] = pose_effect,
        [WORTH_STRENGTH] = pose_strength,
        [WORTH_STORM_PAYOUT] = pose_storm,
        [WORTH_STAY] = pose_stay,
        [WORTH_LUCKY_BANK] = pose_lucky_bank,
        [WORTH_TOP_CHAIN_BANK] = pose_chain_bank,
        [WORTH_NEXT_CHAIN_BANK] = pose_chain_bank,
        [WORTH_LINK] = pose_link,
        [WORTH_CHAIN_TOTAL] = pose_total,
        [WORTH_CHAIN_EXPECTED] = pose_expected,
    };
    const WorthOptions *figure = about;
    poses[figure->figure](figure, scenario, subject);
}

Question worth_question(WorthOptions figure) {
    return QUESTION(pose_worth, asked_about(OUTCOME_DEFAULT), figure);
}
