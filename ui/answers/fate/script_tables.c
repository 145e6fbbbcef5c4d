// Spells as a script to play from, and the way to a later cast.
#include <stdlib.h>

#include "model/cookies/worth.h"
#include "model/fate/burst.h"
#include "ui/answers/fate/fate_tables.h"

GrimoireState grimoire_of(const Request *request) {
    return grimoire_state_of(request->scenario, request->is_timeless ? 0 : request->now);
}

static bool summons(const MadeMove *made, Effect effect) {
    return (made->move.kind == MOVE_CAST || made->move.kind == MOVE_LAND) &&
           made->move.cookie.gives == effect;
}

// Cookies look alike, so a click names its cookie by its turn. Of two alike, it takes the older.
static int clicked_cookie(const Script *script, const MadeMove *click) {
    const Effect effect = click->move.cookie.gives;
    int earlier = 0;
    for (const MadeMove *made = script->moves; made < click; made++) {
        earlier += made->move.kind == MOVE_CLICK && made->move.cookie.gives == effect;
    }
    int turn = 0;
    for (const MadeMove *made = script->moves; made < click && earlier >= 0; made++) {
        turn += (made->move.kind == MOVE_CAST || made->move.kind == MOVE_LAND) &&
                !summons(made, NO_COOKIE);
        earlier -= summons(made, effect);
    }
    return turn;
}

static Label tower_words(const MadeMove *made) {
    const int to = made->move.count.to;
    const int change = abs(to - made->owned);
    const bool buys = to > made->owned;
    return label_of("%s %s tower%s, to %s (%s%s)", buys ? "Buy" : "Sell", format_count(change).text,
                    plural(change), format_count(to).text, buys ? "" : "rebuy: ",
                    format_cookies(buys ? made->price : made->buy_back).text);
}

static Label landing_words(const MadeMove *made, int cookie) {
    const Effect gives = made->move.cookie.gives;
    if (gives != NO_COOKIE) {
        return label_of("It lands as Fate: %s (cookie %d)", EFFECTS[gives].name, cookie);
    }
    return label_of("It lands as %s%s", SPELLS[made->spell].name,
                    made->refunded    ? ", to no effect"
                    : made->backfires ? ", and backfires"
                                      : "");
}

// `cookie` counts those summoned so far.
static Label line_words(const Script *script, const MadeMove *made, int cookie) {
    const Move move = made->move;
    switch (move.kind) {
    case MOVE_SET_COUNT:
        return tower_words(made);
    case MOVE_SET_SEASON:
        return made->price > 0 ? label_of("%s (%s)", made_move_words(made, 0).text,
                                          format_cookies(made->price).text)
                               : made_move_words(made, 0);
    case MOVE_CAST:
        return move.cookie.gives == NO_COOKIE
                   ? made_move_words(made, 0)
                   : label_of("%s (cookie %d)", made_move_words(made, 0).text, cookie);
    case MOVE_LAND:
        return landing_words(made, cookie);
    case MOVE_CLICK:
        return label_of("Click cookie %d: %s", clicked_cookie(script, made),
                        EFFECTS[move.cookie.gives].name);
    default:
        return made_move_words(made, 0);
    }
}

static Role line_role(const MadeMove *made) {
    const MoveKind kind = made->move.kind;
    if (made->obstacle.kind != OBSTACLE_NONE) {
        return ROLE_BAD;
    }
    if (kind == MOVE_CAST || kind == MOVE_LAND) {
        return made->move.cookie.gives != NO_COOKIE ? effect_role(made->move.cookie.gives)
               : kind == MOVE_LAND                  ? ROLE_DIM
                                                    : ROLE_TEXT;
    }
    return kind == MOVE_AWAIT_MAGIC ? ROLE_DIM : ROLE_TEXT;
}

// Whether the move is made, or a gamble lands, within the second of another gamble.
static bool is_in_air(const MadeMove *made, int *in_air) {
    const bool lands = made->move.kind == MOVE_LAND;
    const bool is_hurried = *in_air > lands;
    *in_air +=
        made->move.kind == MOVE_CAST && made->move.cookie.spell == SPELL_GAMBLERS_FEVER_DREAM;
    *in_air -= lands;
    return is_hurried;
}

static Label fold_words(const CueSheet *cues, CueLine line) {
    int casts = 0;
    double seconds = 0;
    for (int i = line.first; i < line.first + line.count; i++) {
        casts += cues->script->moves[i].move.kind == MOVE_CAST;
        seconds += cues->script->moves[i].seconds;
    }
    return line.first < cues->done
               ? label_of("… %s cast%s on the way", format_count(casts).text, plural(casts))
               : label_of("… %s more on the way (%s): Enter lists them", format_count(casts).text,
                          wait_words(seconds).text);
}

static bool sells(const Script *script) {
    for (int i = 0; i < script->count; i++) {
        if (script->moves[i].move.kind == MOVE_SET_COUNT &&
            script->moves[i].move.count.to < script->moves[i].owned) {
            return true;
        }
    }
    return false;
}

static Label cue_words(const CueSheet *cues, CueLine line) {
    const BuyBack back = cues->buy_back;
    switch (line.kind) {
    case LINE_FOLD:
        return fold_words(cues, line);
    case LINE_READY:
        return label_of(cues->is_at_once ? "Have %s up already: do not wait for it"
                                         : "Now get %s from natural cookies",
                        cues->held.text);
    case LINE_GO:
        return label_of("%s: up to %g s a move%s",
                        cues->is_at_once ? "Start at once" : "Timed from here",
                        cues->is_expert ? EXPERT_MOVE_SECONDS : PACE_BURST,
                        sells(cues->script) ? ", and a sale is one move" : "");
    case LINE_STAY: {
        const bool is_wrath = cues->script->moves[line.first - 1].backfires;
        return label_of(
            "  Leave it for now: it stays about %.0f s",
            floor(cookie_stay_seconds(cues->scenario, is_wrath ? COOKIE_WRATH : COOKIE_GOLDEN)));
    }
    case LINE_WHY_BUY:
        return label_of("  A special may pick towers, and more make it stronger");
    default:
        return label_of("Afterwards rebuy %s tower%s (%s)", format_count(back.towers).text,
                        plural(back.towers), format_cookies(back.price).text);
    }
}

static void add_cue(Table *table, const CueSheet *cues, CueLine line) {
    const bool is_aside = line.kind == LINE_STAY || line.kind == LINE_WHY_BUY;
    table_text(table, "%s", line.count > 0 && line.first < cues->done ? "✓" : "");
    table_text(table, "%s", "");
    table_text(table, "%s", cue_words(cues, line).text)->role = is_aside ? ROLE_DIM
                                                                : line.kind == LINE_FOLD
                                                                    ? ROLE_ACCENT
                                                                    : ROLE_STRONG;
}

static void add_move(Table *table, const CueSheet *cues, int index, int cookie, bool is_hurried) {
    const MadeMove *made = &cues->script->moves[index];
    table_text(table, "%s",
               index < cues->done                     ? "✓"
               : made->obstacle.kind != OBSTACLE_NONE ? "✗"
               : is_hurried                           ? "!"
                                                      : "");
    table_text(table, "%s",
               made->move.kind == MOVE_CAST ? label_of("%lld", (long long)made->count).text : "");
    table_text(table, "%s", line_words(cues->script, made, cookie).text)->role = line_role(made);
    table_count(table, floor(made->magic));
}

void cue_sheet_table(Table *table, const CueSheet *cues, int first, int count) {
    table_columns(table, "|>Cast|Move|>Magic");
    table->columns[0].least_width = 1;
    table->columns[1].least_width = 5;
    int cookie = 0;
    int in_air = 0;
    for (int i = 0; i < min_int(cues->count, first + count); i++) {
        const CueLine line = cues->lines[i];
        bool is_hurried = false;
        if (line.kind == LINE_MOVE) {
            const MadeMove *made = &cues->script->moves[line.first];
            is_hurried = is_in_air(made, &in_air);
            cookie += (made->move.kind == MOVE_CAST || made->move.kind == MOVE_LAND) &&
                      made->move.cookie.gives != NO_COOKIE;
        }
        if (i < first) {
            continue;
        }
        table_row(table);
        if (line.kind == LINE_MOVE) {
            add_move(table, cues, line.first, cookie, is_hurried);
        } else {
            add_cue(table, cues, line);
        }
        if (line.first < cues->done) {
            table_row_role(table, ROLE_DIM);
        }
    }
}

void cue_sheet_notes(Sheet *sheet, CueSheet cues) {
    cue_sheet_lay_out(&cues);
    cue_sheet_table(sheet_table(sheet, "%s", ""), &cues, 0, cues.count);
    cue_sheet_free(&cues);
}

Label wait_words(double seconds) {
    return format_duration(seconds < 90 ? round(seconds) : round(seconds / 60) * 60);
}

Sentence approach_words(const Approach *approach) {
    const double casts = (double)approach_casts(approach);
    Sentence words = {""};
    if (casts == 0) {
        TEXT_SET(words.text, "It starts with your next cast, from full magic%s.",
                 approach->seconds > 30
                     ? label_of(" (in about %s)", wait_words(approach->seconds).text).text
                     : "");
        return words;
    }
    TEXT_SET(words.text, "First, each from full magic (%s):", wait_words(approach->seconds).text);
    if (approach->hagglers > 0) {
        TEXT_APPEND(words.text, " %s Haggler's Charm%s%s",
                    format_count((double)approach->hagglers).text,
                    plural((double)approach->hagglers), approach->gambles ? "," : "");
    }
    if (approach->gambles > 0) {
        TEXT_APPEND(words.text, " %s gamble%s", format_count((double)approach->gambles).text,
                    plural((double)approach->gambles));
    }
    TEXT_APPEND(words.text, ".");
    return words;
}

void approach_notes(Sheet *sheet, const GrimoireState *grimoire, const Approach *approach) {
    enum { GAMBLES_A_NOTE = 200 };
    sheet_note(sheet, "%s", approach_words(approach).text);
    if (approach->gambles == 0) {
        return;
    }
    const int count = (int)fmin((double)approach_casts(approach), APPROACH_LISTED_MAX);
    Spell *spells = allocate((size_t)count, sizeof *spells);
    approach_over(grimoire, count, spells);
    char text[GAMBLES_A_NOTE * 20] = "Gamble when the count is";
    for (int i = 0, listed = 0; i < count; i++) {
        if (spells[i] != SPELL_GAMBLERS_FEVER_DREAM) {
            continue;
        }
        listed++;
        if (listed % GAMBLES_A_NOTE == 0) {
            sheet_note(sheet, "%s", text);
            TEXT_SET(text, "or");
        } else if (listed > 1) {
            TEXT_APPEND(text, ",");
        }
        TEXT_APPEND(text, " %lld", (long long)grimoire->bakery.spells_cast + i);
    }
    sheet_note(sheet, "%s%s.", text,
               count < approach_casts(approach) ? ", and more as you come nearer" : "");
    free(spells);
}

void combo_income_note(Sheet *sheet, double cookies, double clicks) {
    if (cookies > 0) {
        sheet_note(sheet, "At %g click%s a second it pays about %s cookies.", clicks,
                   plural(clicks), format_cookies(cookies).text);
    }
}

void script_verdict(Sheet *sheet, const Scenario *scenario, const Script *script, int64_t now) {
    if (!script_is_followable(script)) {
        sheet_note(sheet, "Cannot be followed. %s", obstacle_words(script->obstacle, now).text)
            ->role = ROLE_BAD;
    }
    const BuyBack back = buy_back_after(scenario, script);
    if (back.towers == 0) {
        sheet_note(sheet, "%s", script_cost_words(script).text);
        return;
    }
    const double price = script->price + back.price;
    const Sentence others = script_side_effect_words(script);
    const Label share =
        price > scenario->bank
            ? label_of("the bank has %s", format_cookies(scenario->bank).text)
            : label_of("%s of the bank", price_share_words(price, scenario->bank).text);
    sheet_note(sheet, "Costs %s (%s), with buying back.%s%s", format_cookies(price).text,
               share.text, others.text[0] ? " " : "", others.text)
        ->role = price > scenario->bank ? ROLE_GOLD : ROLE_TEXT;
}
