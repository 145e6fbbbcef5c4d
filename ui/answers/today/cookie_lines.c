// A bank too small for a full Lucky, the season's drops, and a season or pledge that is about to
// end.
#include "model/spells/fate_rule.h"
#include "ui/answers/cookies/cookie_words.h"
#include "ui/answers/cookies/worth_answer.h"
#include "ui/answers/seasons/hunts_answer.h"
#include "ui/answers/today/planning.h"

static bool is_soon(const Agenda *agenda, int64_t time) {
    return time > agenda->now && time < agenda->now + 2 * (int64_t)MS_PER_DAY;
}

static void add_endings(Agenda *agenda) {
    const Scenario *scenario = &agenda->scenario;
    if (scenario->season != scenario->holiday && is_soon(agenda, scenario->season_ends)) {
        const bool shifts = fate_season_shifts(scenario->rules, scenario->season) !=
                            fate_season_shifts(scenario->rules, scenario->holiday);
        agenda_add(agenda,
                   (AgendaItem){ITEM_SEASON_ENDS, ITEM_EVENT,
                                .topic = shifts ? TOPIC_FATE : TOPIC_COOKIES,
                                .page = shifts ? "forecast" : "odds", .at = scenario->season_ends},
                   "The season that you bought, %s, ends%s.", SEASONS[scenario->season].name,
                   shifts ? ", which changes what every cast gives" : "");
    }
    if (is_soon(agenda, scenario->pledge_ends)) {
        agenda_add(agenda, (AgendaItem){ITEM_PLEDGE_ENDS, ITEM_EVENT, .at = scenario->pledge_ends},
                   "The Elder Pledge ends, and wrath cookies come back.");
    }
}

// It has no moves, so the wishes only decide whether Easter's hours count on popping wrinklers.
static void add_hunt(const Planning *planning) {
    const Scenario *scenario = &planning->agenda->scenario;
    const HuntQuery query = {hunt_of_season(scenario->season),
                             wishes_spare_wrinklers(planning->wishes)};
    if (query.hunt == HUNT_COUNT || !hunt_lacks(scenario, query.hunt)) {
        return;
    }
    const HuntOutlook outlook = hunt_outlook(scenario, query);
    const HuntSetUp best = best_hunt_set_up(scenario, query);
    const AgendaItem item = {ITEM_HUNT, ITEM_NOTE,
                             .when = label_of("%s", SEASONS[scenario->season].name)};
    agenda_add(planning->agenda, item, "%s", hunt_summary(scenario, &outlook, &best).text);
}

void add_cookie_lines(Planning *planning) {
    const Scenario *scenario = &planning->agenda->scenario;
    WorthOptions options = {.link = 1};
    Request request = planning_request(planning, &GOLDEN_WORTH_ANSWER, &options, scenario);
    request.now = planning->agenda->now;
    Reply reply = reply_to(&request);
    const Worth *worth = reply_result(&reply);
    add_endings(planning->agenda);
    add_hunt(planning);
    if (worth && scenario->bank < worth->of[COOKIE_GOLDEN].payouts[true].lucky_bank &&
        !cookie_warning(scenario)) {
        agenda_add(planning->agenda, (AgendaItem){ITEM_BANK, ITEM_NOTE, .when = {"Any time"}}, "%s",
                   bank_words(&reply).text);
    }
    reply_free(&reply);
}
