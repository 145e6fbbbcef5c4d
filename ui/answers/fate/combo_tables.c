// Combos, and the script of one.
#include <stdlib.h>

#include "ui/answers/fate/fate_tables.h"

Label combos_tally(const Combos *combos) {
    return label_of(
        "%s combo%s in %s casts%s", format_count(combos->payable).text, plural(combos->payable),
        format_count(combos->searched).text,
        combos->unpayable
            ? label_of("; %s more beyond your magic", format_count(combos->unpayable).text).text
            : "");
}

Problem combos_absence(const ComboQuery *query, const Combos *combos) {
    Problem why;
    if (combos->unpayable > 0) {
        problem_set(
            &why, "Your magic pays for none of the %s found. List those too, or search more casts.",
            format_count(combos->unpayable).text);
    } else {
        problem_set(
            &why, "No run of %d such effects in %s casts. Search more casts, or allow a wider gap.",
            query->length, format_count(query->count).text);
    }
    if (!has_bit(query->effects, EFFECT_CLICK_FRENZY) && !query->ends_in_click_frenzy) {
        TEXT_APPEND(why.message, " Click frenzy is not among the chosen effects.");
    }
    return why;
}

static Label effects_label(const Combo *combo) {
    Label label = {""};
    for (const ComboCast *cast = combo->casts; cast < combo->casts + combo->count; cast++) {
        if (cast->spell == SPELL_HAND_OF_FATE) {
            TEXT_APPEND(label.text, "%s%s", label.text[0] ? " + " : "", effect_brief(cast->effect));
        }
    }
    return label;
}

static const char *payment_words(const Combo *combo) {
    static const char *const payments[] = {"magic", "1 lump", "✗ no lump", "✗ magic"};
    const ObstacleKind kind = combo->obstacle.kind;
    if (kind == OBSTACLE_NONE || !payment_is_possible(combo->payment)) {
        return payments[combo->payment];
    }
    return kind == OBSTACLE_TOO_DEAR ? "✗ bank" : "✗ blocked";
}

void combos_table(Table *table, const Scenario *scenario, const ComboList *list, int limit) {
    int order[COMBOS_KEPT];
    combos_followable_first(list, order);
    table_columns(table, ">Cast|>Away|>Wait|>Gap|Effects|Paid by|>Of bank");
    table->columns[6].spare = 1;
    for (int row = 0; row < min_int(limit, list->count); row++) {
        const Combo *combo = &list->all[order[row]];
        table_row_for(table, order[row]);
        table_number(table, (double)combo->first, label_of("%lld", (long long)combo->first).text);
        table_count(table, (double)(combo->first - scenario->spells_cast));
        table_worded(table, EXACT_SECONDS, combo->approach.seconds,
                     wait_words(combo->approach.seconds).text);
        table_count(table, combo->gap);
        table_text(table, "%s", effects_label(combo).text);
        table_text(table, "%s", payment_words(combo))->role =
            combo->obstacle.kind == OBSTACLE_NONE ? ROLE_TEXT : ROLE_BAD;
        table_text(
            table, "%s",
            price_share_words(combo->price + combo_buy_back_price(scenario, combo), scenario->bank)
                .text);
    }
}

static void add_towers(Table *table, const ComboCast *cast, int before, int owned) {
    const int from = cast->refills ? owned : before;
    const Label refill = label_of("%s", !cast->refills   ? ""
                                        : before < owned ? "rebuy, refill"
                                                         : "refill");
    const Label trade = cast->towers == from ? label_of("%s", "")
                                             : label_of("%s%s %d", cast->refills ? ", " : "",
                                                        cast->towers < from ? "sell" : "buy",
                                                        abs(cast->towers - from));
    table_text(table, "%s%s", refill.text, trade.text)->role = ROLE_STRONG;
}

void combo_casts_table(Table *table, const Scenario *scenario, const Combo *combo) {
    const bool has_magic = combo->payment != PAY_TOO_LITTLE_MAGIC;
    table_columns(table, ">Cast|Towers first|Season|>On screen|Gives|>Magic");
    for (int i = 0; i < combo->count; i++) {
        const ComboCast *cast = &combo->casts[i];
        const bool switches = cast->season != (i ? cast[-1].season : scenario->season);
        table_row(table);
        table_number(table, (double)(combo->first + i),
                     label_of("%lld", (long long)combo->first + i).text);
        add_towers(table, has_magic ? cast : &(ComboCast){.towers = 0},
                   !has_magic ? 0
                   : i        ? cast[-1].towers
                              : scenario->towers,
                   scenario->towers);
        table_text(table, "%s", cast->season == SEASON_NONE ? "none" : SEASONS[cast->season].name)
            ->role = switches ? ROLE_STRONG : ROLE_DIM;
        table_count(table, cast->on_screen);
        if (cast->spell == SPELL_HAND_OF_FATE) {
            table_text(table, "%s", EFFECTS[cast->effect].name)->role = effect_role(cast->effect);
        } else {
            table_text(table, "(%s)", SPELLS[cast->spell].name)->role = ROLE_DIM;
        }
        table_count(table, has_magic ? (double)cast->magic_left : NAN);
    }
}

double combo_cookies(const GrimoireState *grimoire, const Combo *combo, double clicks) {
    Script script = combo_burst(grimoire, combo);
    const double cookies = combo_income(grimoire, &script, (ComboPlayer){0, clicks, PACE_BURST});
    script_free(&script);
    return payment_is_possible(combo->payment) ? cookies : NAN;
}

void combo_script(Sheet *sheet, const GrimoireState *grimoire, const Combo *combo, bool is_brief) {
    Script script = combo_burst(grimoire, combo);
    if (combo->payment == PAY_TOO_LITTLE_MAGIC) {
        sheet_note(sheet,
                   "Cannot be paid: a maximum of %d magic is too little, even with selling towers "
                   "and a refill.",
                   grimoire->maximum)
            ->role = ROLE_BAD;
    } else {
        script_verdict(sheet, &grimoire->bakery, &script, grimoire->now);
    }
    if (is_brief) {
        sheet_note(sheet, "%s", approach_words(&combo->approach).text);
    } else {
        approach_notes(sheet, grimoire, &combo->approach);
    }
    CueSheet cues = {.scenario = &grimoire->bakery,
                     .script = &script,
                     .burst = grimoire->bakery.towers == 0 && script.count > 0};
    cues.burst += cues.burst < script.count && script.moves[cues.burst].move.kind == MOVE_WAIT;
    cue_sheet_notes(sheet, cues);
    script_free(&script);
}
