// The combo that can be cast at this visit, and the better one that takes a wait.
#include <stdlib.h>

#include "model/bakery/visits.h"
#include "model/cookies/spawn.h"
#include "ui/answers/moves/present_words.h"
#include "ui/answers/today/combo_choice.h"

enum {
    SITTING_SECONDS = 30 * SECONDS_PER_MINUTE,
    WAIT_STEP_SECONDS = 10 * SECONDS_PER_MINUTE, // no player casts on the second
};

static Script part_of(const Script *script, int first, int end) {
    Script part =
        script_copy(&(Script){script->moves + first, end - first, end - first, .price = 0});
    script_cut(&part, part.count);
    return part;
}

// "a combo for 2 specials + Click frenzy (× 4.9 million)"
static Label combo_words(const SpellRoute *route) {
    return label_of("a combo for %s (%s)", gains_words(route->gains).text,
                    multiplier_words(route->multiplier).text);
}

static Label combo_wait_words(const SpellRoute *route) {
    return format_duration(ceil(route->wait / WAIT_STEP_SECONDS) * WAIT_STEP_SECONDS);
}

static Label casts_words(const SpellRoute *route) {
    const double away = (double)approach_casts(&route->approach);
    return label_of("%s cast%s", format_count(away).text, plural(away));
}

// " under Frenzy": the buffs that should be up already.
static Label holding_words(const Planning *planning) {
    const Scenario *scenario = &planning->game.scenario;
    Chain *cookies = cookie_chain(scenario);
    bool they_come = spawn_window(scenario).happens;
    Label words = {""};
    for (BitSet rest = planning->choices->fate.query.holding; rest;) {
        const int effect = take_member(&rest);
        TEXT_APPEND(words.text, "%s%s", words.text[0] ? " + " : "", EFFECTS[effect].name);
        they_come = they_come && chain_reaches(cookies, effect);
    }
    free(cookies);
    if (!words.text[0]) {
        return words;
    }
    return they_come ? label_of(" under %s", words.text)
                     : label_of(" (no cookie brings its %s now)", words.text);
}

static const char *remark_on(const OfferedCombo *combo) {
    if (!combo->is_put_back) {
        return "; its changes stay";
    }
    const bool puts_back = combo->script.count > combo->way_moves + combo->route.move_count;
    return puts_back ? ", then put things back" : "";
}

static const char *cast_verb(const Planning *planning) {
    return planning->follows_import ? "After the import, cast" : "Cast";
}

static AgendaItem combo_item(ItemId id, const OfferedCombo *combo, int first_move) {
    return (AgendaItem){id, ITEM_TASK,
                        .script = part_of(&combo->script, first_move, combo->script.count),
                        .cost.production_change = combo->production_change};
}

// It is made before an export at this visit, unless the lump cannot wait for it.
static void add_combo_at_hand(Planning *planning, const OfferedCombo *combo) {
    const LumpImport *import = &planning->lump.first;
    const int64_t ends = combo->script.moves[combo->script.count - 1].at;
    AgendaItem item = combo_item(ITEM_COMBO, combo, 0);
    item.at = (int64_t)planning->game.clock;
    const bool is_too_late =
        planning->lump.imports > 0 && ends + THIS_VISIT_SECONDS * MS_PER_SECOND > import->deadline;
    if (is_too_late) {
        item.at = import->closure.import_at + MS_PER_MINUTE;
    }
    const bool waits = combo->route.wait >= SECONDS_PER_MINUTE;
    agenda_add(planning->agenda, item, "%s %s%s%s%s.",
               is_too_late ? "After the import, cast" : cast_verb(planning),
               combo_words(&combo->route).text, holding_words(planning).text,
               waits ? label_of(" within %s", combo_wait_words(&combo->route).text).text : "",
               remark_on(combo));
}

static const MadeMove *first_cast(const OfferedCombo *combo) {
    const MadeMove *cast = combo->script.moves;
    while (cast->move.kind != MOVE_CAST) {
        cast++;
    }
    return cast;
}

// Both start from the same magic, so only one of the two can be followed.
static void add_other_choice(Planning *planning, const OfferedCombo *combo, int64_t beside) {
    AgendaItem item = combo_item(ITEM_LATER_COMBO, combo, 0);
    item.kind = ITEM_NOTE;
    item.at = beside;
    item.when = label_of("Or");
    agenda_add(planning->agenda, item, "In %s, after %s at the game: %s.",
               casts_words(&combo->route).text, combo_wait_words(&combo->route).text,
               combo_words(&combo->route).text);
}

// Returns how many of the combo's moves it takes.
static int add_first_spell(Planning *planning, const OfferedCombo *combo) {
    const int64_t away = approach_casts(&combo->route.approach);
    const MadeMove *cast = first_cast(combo);
    const bool is_gamble = cast[1].move.kind == MOVE_LAND;
    const int moves = (int)(cast - combo->script.moves) + (is_gamble ? 2 : 1);
    const AgendaItem item = {ITEM_SPELL, ITEM_TASK, .at = planning_delayed(planning, cast->at),
                             .script = part_of(&combo->script, 0, moves),
                             .cost.production_change = 1};
    const Label step = away == 1 ? label_of("the last step")
                                 : label_of("1 of %s steps", format_count((double)away).text);
    agenda_add(planning->agenda, item, "%s %s: %s to the combo.", cast_verb(planning),
               SPELLS[cast->move.cookie.spell].name, step.text);
    return moves;
}

// One that is further off than a sitting is put at the first visit that can reach it.
static void add_way_and_combo(Planning *planning, const OfferedCombo *combo) {
    const SpellRoute *route = &combo->route;
    const bool is_away = approach_casts(&route->approach) > 0;
    AgendaItem item = combo_item(ITEM_COMBO, combo, is_away ? add_first_spell(planning, combo) : 0);
    item.at = planning_delayed(planning, combo->script.moves[combo->way_moves].at);
    if (route->wait > SITTING_SECONDS) {
        item.at = visit_after(&planning->game.scenario, local_time(item.at - 1));
    }
    if (is_away) {
        item.when = label_of("In %s", casts_words(route).text);
    }
    agenda_add(planning->agenda, item, "Cast %s%s, after %s at the game%s.",
               combo_words(route).text, holding_words(planning).text, combo_wait_words(route).text,
               remark_on(combo));
}

void add_fate_lines(Planning *planning) {
    const ObstacleKind closed = minigame_obstacle(&planning->game.scenario, MINIGAME_GRIMOIRE).kind;
    if (closed == OBSTACLE_NO_LEVEL || closed == OBSTACLE_BORN_AGAIN) {
        return;
    }
    ComboChoice *choice = allocate(1, sizeof *choice);
    choose_combos(planning, choice);
    const bool has_later = choice->later.script.count > 0;
    if (choice->at_hand.script.count > 0) {
        add_combo_at_hand(planning, &choice->at_hand);
        if (has_later) {
            add_other_choice(planning, &choice->later,
                             agenda_find(planning->agenda, ITEM_COMBO)->at);
        }
    } else if (has_later) {
        add_way_and_combo(planning, &choice->later);
    } else if (choice->why_none.message[0]) {
        agenda_add(planning->agenda, (AgendaItem){ITEM_NO_COMBO, ITEM_NOTE, .when = {"No combo"}},
                   "%s", choice->why_none.message);
    }
    script_free(&choice->at_hand.script);
    script_free(&choice->later.script);
    free(choice);
}
