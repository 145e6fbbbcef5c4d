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
        problem_set(&why, "This bakery's magic pays for none of those found. Turn 'unpayable' on "
                          "to see them and why, or raise 'count'.");
    } else {
        problem_set(&why,
                    "No run of %d such effects in %s casts. Raise 'count' or 'gap', or choose more "
                    "effects.",
                    query->length, format_count(query->count).text);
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

void combos_table(Table *table, const Scenario *scenario, const ComboList *list, int limit) {
    static const char *const payments[] = {"magic", "1 lump", "✗ no lump", "✗ magic"};
    table_columns(table, ">Cast|>Away|>Wait|>Gap|Effects|Paid by");
    for (const Combo *combo = list->all; combo < list->all + min_int(limit, list->count); combo++) {
        table_row(table);
        table_number(table, (double)combo->first, label_of("%lld", (long long)combo->first).text);
        table_count(table, (double)(combo->first - scenario->spells_cast));
        table_worded(table, EXACT_SECONDS, combo->approach.seconds,
                     format_duration(round(combo->approach.seconds / 60) * 60).text);
        table_count(table, combo->gap);
        table_text(table, "%s", effects_label(combo).text);
        table_text(table, "%s", payments[combo->payment])->role =
            payment_is_possible(combo->payment) ? ROLE_TEXT : ROLE_BAD;
    }
}

static void approach_note(Sheet *sheet, const Combos *combos, const Combo *combo) {
    const Approach *approach = &combo->approach;
    char text[640] = "";
    if (approach->hagglers > 0) {
        TEXT_APPEND(text, " Haggler's Charm × %s%s", format_count((double)approach->hagglers).text,
                    approach->gambles ? "," : "");
    }
    if (approach->gambles > 0) {
        TEXT_APPEND(text, " Gambler × %s (%s free) at",
                    format_count((double)approach->gambles).text,
                    format_count((double)approach->free_gambles).text);
    }
    const int listed =
        approach->gambles < combos->gamble_count ? (int)approach->gambles : combos->gamble_count;
    for (int i = 0; i < listed; i++) {
        TEXT_APPEND(text, " %lld%s", (long long)combos->gambles[i],
                    i + 1 < listed               ? ","
                    : listed < approach->gambles ? ", …"
                                                 : "");
    }
    const Label wait = format_duration(round(approach->seconds / 60) * 60);
    if (text[0]) {
        sheet_note(sheet, "First, each from full magic:%s. About %s until it is full again.", text,
                   wait.text);
    } else {
        sheet_note(sheet, "It starts with your next cast, from full magic%s.",
                   approach->seconds > 30 ? label_of(" (in about %s)", wait.text).text : "");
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

void combo_script(Sheet *sheet, const Scenario *scenario, const Combos *combos,
                  const Combo *combo) {
    const int maximum = magic_maximum(scenario, scenario->towers);
    const bool has_magic = combo->payment != PAY_TOO_LITTLE_MAGIC;
    if (!payment_is_possible(combo->payment)) {
        sheet_note(
            sheet, "Cannot be paid: %s.",
            has_magic
                ? "it needs a refill, and you hold no sugar lump"
                : label_of(
                      "a maximum of %d magic is too little, even with selling towers and a refill",
                      maximum)
                      .text)
            ->role = ROLE_BAD;
    }
    approach_note(sheet, combos, combo);
    Table *table = sheet_table(sheet, "%s", "");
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
    sheet_note(sheet,
               "Before each cast, leave that many cookies on screen and click the rest. Magic is "
               "what is left of %d.",
               maximum)
        ->role = ROLE_DIM;
}
