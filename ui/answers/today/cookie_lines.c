// A bank too small for a full Lucky, and a season or pledge that is about to end.
#include "model/spells/fate_rule.h"
#include "ui/answers/cookies/cookie_words.h"
#include "ui/answers/cookies/worth_answer.h"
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

void add_cookie_lines(Planning *planning) {
    const Scenario *scenario = &planning->agenda->scenario;
    WorthOptions options = {.link = 1};
    Request request = planning_request(planning, &GOLDEN_WORTH_ANSWER, &options, scenario);
    request.now = planning->agenda->now;
    Reply reply = reply_to(&request);
    const Worth *worth = reply_result(&reply);
    add_endings(planning->agenda);
    if (worth && scenario->bank < worth->of[COOKIE_GOLDEN].payouts[true].lucky_bank &&
        !cookie_warning(scenario)) {
        agenda_add(planning->agenda, (AgendaItem){ITEM_BANK, ITEM_NOTE, .when = {"Any time"}}, "%s",
                   bank_words(&reply).text);
    }
    reply_free(&reply);
}
