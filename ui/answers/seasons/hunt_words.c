// A season's hunt in words.
#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/moves/production_words.h"
#include "ui/answers/seasons/hunts_answer.h"

static Label time_words(double seconds) {
    return seconds > 0 ? label_of("%s of play", format_rough_duration(seconds).text)
                       : label_of("only the wrinklers that you have");
}

static const char *standstill_words(const Scenario *scenario, Hunt hunt) {
    if (hunt != HUNT_HALLOWEEN) {
        return "No golden cookie comes while the golden switch is on.";
    }
    return scenario_highest_phase(scenario) == PHASE_APPEASED
               ? "Only wrinklers drop them, and none comes until you buy One mind."
               : "Only wrinklers drop them, and none comes while the grandmas are appeased.";
}

static bool season_ends_first(const Scenario *scenario, const HuntOutlook *outlook) {
    const double left = (double)(scenario->season_ends - scenario_time(scenario)) / MS_PER_SECOND;
    return scenario->season == HUNTS[outlook->hunt].season && scenario->season_ends > 0 &&
           left < outlook->seconds.half;
}

Sentence hunt_headline(const Scenario *scenario, const HuntOutlook *outlook) {
    const HuntRules *rules = &HUNTS[outlook->hunt];
    const int missing = items_count(outlook->missing);
    const int all = items_count(rules->collection.all);
    Sentence words = {""};
    if (missing == 0) {
        TEXT_SET(words.text, "You have found all %d %s.", all, rules->name);
        return words;
    }
    TEXT_SET(words.text, "You lack %d of the %d %s. ", missing, all, rules->name);
    if (outlook->pace.draws_a_second == 0) {
        TEXT_APPEND(words.text, "%s", standstill_words(scenario, outlook->hunt));
        return words;
    }
    const Label season = label_of("At %s, an", SEASONS[rules->season].name);
    TEXT_APPEND(words.text, "%s even chance to finish takes %s, and 9 in 10 takes %s.",
                scenario->season == rules->season ? "An" : season.text,
                time_words(outlook->seconds.half).text,
                outlook->seconds.most > 0 ? format_rough_duration(outlook->seconds.most).text
                                          : "no more");
    if (season_ends_first(scenario, outlook)) {
        TEXT_APPEND(words.text, " You will have to buy the season again.");
    }
    return words;
}

static const char *work_words(const HuntOutlook *outlook) {
    if (outlook->hunt != HUNT_EASTER) {
        return outlook->hunt == HUNT_HALLOWEEN ? "Pop wrinklers" : "Click reindeer";
    }
    const bool pops = isfinite(outlook->pace.wait_seconds[SOURCE_WRINKLER]);
    return pops ? "Click golden cookies and pop wrinklers" : "Click golden cookies";
}

Sentence hunt_summary(const Scenario *scenario, const HuntOutlook *outlook, const HuntSetUp *best) {
    const int missing = items_count(outlook->missing);
    Sentence words = hunt_headline(scenario, outlook);
    if (isfinite(outlook->seconds.half)) {
        TEXT_SET(words.text, "%s for the %d %s%s that you lack: an even chance takes %s.",
                 work_words(outlook), missing, HUNTS[outlook->hunt].item, plural(missing),
                 time_words(outlook->seconds.half).text);
    }
    if (best->seconds.half < outlook->seconds.half) {
        TEXT_APPEND(words.text, " Your best set-up makes that %s.",
                    format_rough_duration(best->seconds.half).text);
    }
    return words;
}

Sentence next_try_words(const HuntOutlook *outlook) {
    static const char *const plurals[SOURCE_COUNT] = {"golden cookies", "wrinklers", "reindeer"};
    const HuntPace *pace = &outlook->pace;
    Sentence words = {""};
    for (DropSource source = 0; source < SOURCE_COUNT; source++) {
        if (pace->roll[source] > 0) {
            const double seconds = pace->wait_seconds[source];
            TEXT_APPEND(words.text, "%s %s of %s (%s)", words.text[0] ? "," : "New:",
                        format_percent(pace->roll[source] * outlook->new_chance, ROUGHLY).text,
                        plurals[source],
                        isfinite(seconds) ? label_of("%.0f s apart", seconds).text : "none now");
        }
    }
    TEXT_APPEND(words.text, ".");
    return words;
}

Sentence lacking_words(const Scenario *scenario, Hunt hunt) {
    Sentence words = {""};
    for (BitSet rest = hunt_lacks(scenario, hunt); rest;) {
        TEXT_APPEND(words.text, "%s%s", words.text[0] ? ", " : "",
                    HUNTS[hunt].item_names[take_member(&rest)]);
    }
    return words;
}

Sentence hunt_set_up_words(const Scenario *scenario, const HuntOutlook *outlook,
                           const HuntSetUp *best) {
    const double saved = outlook->seconds.half - best->seconds.half;
    Sentence words = {""};
    if (!best->changes || !(saved > 0)) {
        TEXT_SET(words.text, "%s",
                 isfinite(outlook->seconds.half) ? "No other set-up of yours is much quicker."
                                                 : "No set-up of yours changes that.");
        return words;
    }
    TEXT_SET(words.text, "Your best set-up takes %s",
             format_rough_duration(best->seconds.half).text);
    if (isfinite(saved)) {
        TEXT_APPEND(words.text, ", which saves %s,", format_rough_duration(saved).text);
    }
    TEXT_APPEND(words.text, " and %s: %s.", production_change_words(best->production_change).text,
                set_up_words(scenario, &best->set_up).text);
    if (!best->is_followable) {
        TEXT_APPEND(words.text, " It cannot all be set up now.");
    }
    return words;
}
