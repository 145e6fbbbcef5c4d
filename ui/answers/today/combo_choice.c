#include "ui/answers/today/combo_choice.h"

#include "model/fate/combo_income.h"
#include "model/production/production.h"

typedef enum {
    COMBO_ALLOWED,
    COMBO_UNWANTED, // it touches what must not be, or costs more than it pays
    COMBO_LASTING,  // what it changes cannot be put back
    COMBO_WASTEFUL, // it spends a lump on one cookie, which a few minutes of magic would also buy
} ComboVerdict;

// The veil has to be bought again, which is no move.
static bool breaks_the_veil(const Script *script) {
    for (int i = 0; i < script->count; i++) {
        if (script->moves[i].veil.chance > 0) {
            return true;
        }
    }
    return false;
}

static void put_combo_back(const GrimoireState *grimoire, OfferedCombo *combo) {
    const Scenario *before = &grimoire->bakery;
    const UsualSetUp usual = usual_set_up_of(before);
    Playthrough game = playthrough_start(before, grimoire->now, 0);
    for (int i = 0; i < combo->script.count; i++) {
        playthrough_make(&game, combo->script.moves[i].move);
    }
    bool is_whole = put_back(&combo->script, &game, &usual) && !breaks_the_veil(&combo->script);
    const bool has_switched = has_bit(script_touches(&combo->script), POSSESSION_SEASON);
    if (has_switched && game.scenario.season != before->season) {
        is_whole = script_try(&combo->script, &game, move_set_season(before->season)) && is_whole;
    }
    combo->production_change = production_change(before, &game.scenario);
    combo->is_put_back = is_whole;
}

static ComboVerdict judge(const Planning *planning, const Reply *reply, const SpellRoute *route,
                          OfferedCombo *combo) {
    const RouteOptions *options = reply->request.options;
    const GrimoireState grimoire = grimoire_state_of(reply->request.scenario, reply->request.now);
    *combo = (OfferedCombo){.route = *route,
                            .script = spell_route_moves(&grimoire, route, SKILL_STEADY)};
    combo->way_moves = combo->script.count - route->move_count;
    combo->pay = combo_income(&grimoire, &combo->script,
                              (ComboPlayer){options->query.holding, options->clicks, PACE_BURST});
    put_combo_back(&grimoire, combo);
    if (!script_is_followable(&combo->script) || script_net_price(&combo->script) > combo->pay ||
        script_touches(&combo->script) & planning->wishes->untouched) {
        return COMBO_UNWANTED;
    }
    if (route->refills && count_members(route->gains.set) + route->gains.specials < 2) {
        return COMBO_WASTEFUL;
    }
    return combo->is_put_back || planning->wishes->lasting_changes ? COMBO_ALLOWED : COMBO_LASTING;
}

// Takes the route if it is allowed, or else returns the possessions that another might do without.
// `held` keeps the best that is refused only for lasting.
static BitSet offer(const Planning *planning, const Reply *reply, const SpellRoute *route,
                    OfferedCombo *offered, SpellRoute *held) {
    if (!route || offered->route.move_count > 0) {
        return 0;
    }
    OfferedCombo combo;
    const ComboVerdict verdict = judge(planning, reply, route, &combo);
    if (verdict == COMBO_ALLOWED) {
        *offered = combo;
        return 0;
    }
    if (verdict == COMBO_LASTING && route->multiplier > held->multiplier) {
        *held = *route;
    }
    script_free(&combo.script);
    return verdict == COMBO_WASTEFUL ? bit_of(POSSESSION_LUMPS)
                                     : bit_of(POSSESSION_BUILDINGS) | bit_of(POSSESSION_SEASON);
}

// Returns the same, for both combos.
static BitSet search(const Planning *planning, BitSet untouched, ComboChoice *choice,
                     SpellRoute *held) {
    Scenario scenario = bakery_to_spend(planning);
    RouteOptions options = next_route_options(planning->choices);
    options.keeps_towers = options.keeps_towers || has_bit(untouched, POSSESSION_BUILDINGS);
    if (has_bit(untouched, POSSESSION_SEASON)) {
        scenario_set_upgrade(&scenario, UPGRADE_SEASON_SWITCHER, false);
    }
    if (has_bit(untouched, POSSESSION_LUMPS)) {
        scenario.lumps = false;
    }
    const Request request = planning_request(planning, &FATE_AHEAD_ANSWER, &options, &scenario);
    Reply reply = reply_to(&request);
    const SpellRoute *near = best_route_within(&reply, THIS_VISIT_SECONDS);
    BitSet to_spare = offer(planning, &reply, near, &choice->at_hand, held);
    to_spare |= offer(planning, &reply, next_route(&reply), &choice->later, held);
    if (reply.state == REPLY_REFUSED) {
        choice->why_none = reply.refusal;
    } else {
        problem_set(&choice->why_none,
                    "No combo in the next %d casts pays its way within your magic and your wishes.",
                    options.count);
    }
    reply_free(&reply);
    return to_spare;
}

void choose_combos(Planning *planning, ComboChoice *choice) {
    const BitSet untouched = planning->wishes->untouched;
    SpellRoute held = {.multiplier = 0};
    *choice = (ComboChoice){.why_none = {""}};
    const BitSet to_spare = search(planning, untouched, choice, &held);
    if (to_spare & ~untouched) {
        search(planning, untouched | to_spare, choice, &held);
    }
    if (choice->later.route.multiplier <= choice->at_hand.route.multiplier) {
        script_free(&choice->later.script);
        choice->later = (OfferedCombo){.pay = 0};
    }
    const double best = fmax(choice->at_hand.route.multiplier, choice->later.route.multiplier);
    if (held.multiplier > best) {
        const Label gain = label_of("a combo (%s) whose changes cannot be put back",
                                    multiplier_words(held.multiplier).text);
        hold_back(planning, ITEM_COMBO, gain.text, "--lasting-changes");
    }
    if (best > 0 || held.multiplier > 0) {
        choice->why_none = (Problem){""};
    }
}
