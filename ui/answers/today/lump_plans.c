// Finding the lump's plan, and saying what the player's wishes hold back.
#include "ui/answers/moves/present_words.h"
#include "ui/answers/today/item_cost.h"
#include "ui/answers/today/planning.h"

static ImportQuery query_of(const Planning *planning) {
    const LumpQuery *asked = &planning->choices->lumps.query;
    return (ImportQuery){.wishes = *planning->wishes,
                         .want = asked->want,
                         .required = lump_query_conditions(asked, DEMAND_REQUIRE),
                         .progress = planning->request->progress};
}

static void start_from_game(Planning *planning, const UsualSetUp *usual) {
    ImportStart *start = &planning->lump_start;
    start->game = planning->game;
    start->game.pace = PACE_CALM;
    start->place = local_time((int64_t)planning->game.clock);
    start->usual = *usual;
    // Any move so far has made the game another than the save.
    start->is_the_save = true;
    for (int i = 0; i < planning->agenda->count; i++) {
        start->is_the_save = start->is_the_save && planning->agenda->items[i].script.count == 0;
    }
}

// What the player has said stays in force. What they have not is lifted.
static Wishes without_defaults(Wishes wishes) {
    if (wishes.closed_hours == USUAL_CLOSED_HOURS) {
        wishes.closed_hours = CLOSED_HOURS_MAX;
    }
    wishes.lasting_changes = true;
    return wishes;
}

static void hold_back_plan(Planning *planning, const ImportPlan *plan) {
    const Wishes *wishes = planning->wishes;
    const ImportCost *cost = &plan->cost;
    const double hours = ceil(cost->closed_seconds / SECONDS_PER_HOUR);
    Sentence gain;
    Sentence flags = {""};
    TEXT_SET(gain.text, "a golden lump on %s", format_clock(plan->due, planning->agenda->now).text);
    const char *joint = ", which";
    if (hours > wishes->closed_hours) {
        TEXT_APPEND(gain.text, "%s closes the game for %s h and loses %s", joint,
                    format_count(hours).text,
                    agenda_hours_words(planning->agenda, cost->lost).text);
        TEXT_APPEND(flags.text, " --closed-hours %.0f", hours);
        joint = ", and";
    }
    if (!wishes->lasting_changes &&
        (cost->is_lasting || has_bit(cost->touches, POSSESSION_WRINKLERS))) {
        TEXT_APPEND(gain.text, "%s %s", joint,
                    cost->is_lasting ? "takes changes that are too dear to put back"
                                     : "pops the wrinklers");
        TEXT_APPEND(flags.text, " --lasting-changes");
    }
    if (flags.text[0]) {
        hold_back(planning, ITEM_EXPORT, gain.text, flags.text + 1);
    }
}

static void add_no_plan_line(Planning *planning, const char *reason) {
    agenda_add(planning->agenda, (AgendaItem){ITEM_NO_LUMP_PLAN, ITEM_NOTE, .when = {"No plan"}},
               "%s", reason);
}

// A bakery with no lumps yet is told of them where it is told of its minigames.
static bool can_be_planned(Planning *planning) {
    const Scenario *scenario = &planning->game.scenario;
    const int64_t saved_at = scenario->origin.saved_at;
    const char *future = lump_future_words(
        scenario, saved_at > planning->agenda->now ? saved_at : planning->agenda->now);
    Problem problem;
    if (!scenario->lumps || planning->wishes->closed_hours == 0) {
        return false;
    }
    if (future[0] || !lump_can_be_foretold(scenario, &problem)) {
        add_no_plan_line(planning, future[0] ? future : problem.message);
        return false;
    }
    return true;
}

static void say_why_not_golden(Planning *planning) {
    ImportQuery query = query_of(planning);
    if (planning->game.lump_fell) {
        if (planning->lump.imports == 0) {
            add_no_plan_line(planning,
                             "This save's lump has fallen. Open a fresh save to plan the next.");
        }
        return;
    }
    query.wishes = without_defaults(query.wishes);
    query.want &= bit_of(LUMP_GOLDEN);
    const ImportPlan held = import_search(&planning->lump_start, &query);
    if (held.imports > 0) {
        hold_back_plan(planning, &held);
    } else if (planning->lump.imports == 0) {
        add_no_plan_line(planning,
                         "No plan for a better lump fits your bakery and wishes. Pick this "
                         "one when it is ripe, and ask again.");
    }
}

void find_lump_plan(Planning *planning) {
    const UsualSetUp usual = usual_set_up_of(&planning->game.scenario);
    const ImportQuery query = query_of(planning);
    planning->lump.imports = 0;
    if (!can_be_planned(planning)) {
        return;
    }
    start_from_game(planning, &usual);
    planning->lump = import_search(&planning->lump_start, &query);
    if (planning->lump.imports == 0 || planning->lump.type != LUMP_GOLDEN) {
        say_why_not_golden(planning);
    }
}

bool find_begun_plan(Planning *planning, int64_t born, const UsualSetUp *usual) {
    ImportQuery query = query_of(planning);
    query.begun = born;
    start_from_game(planning, usual);
    planning->lump = import_search(&planning->lump_start, &query);
    return planning->lump.imports > 0 && (int64_t)planning->lump.first.plan.born == born;
}
