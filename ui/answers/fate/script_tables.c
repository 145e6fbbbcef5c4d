// Spells as a script to play from, and the way to a later cast.
#include <stdlib.h>

#include "model/bakery/prices.h"
#include "ui/answers/fate/fate_tables.h"

Road road_of(const Request *request) {
    return road_from(request->scenario, request->is_timeless ? 0 : request->now);
}

static bool summons(const Deed *deed, Effect effect) {
    return (deed->move.kind == MOVE_CAST || deed->move.kind == MOVE_LAND) &&
           deed->move.cookie.gives == effect;
}

// Cookies look alike, so a click names its cookie by its turn. Of two alike, it takes the older.
static int clicked_cookie(const Script *script, const Deed *click) {
    const Effect effect = click->move.cookie.gives;
    int earlier = 0;
    for (const Deed *deed = script->deeds; deed < click; deed++) {
        earlier += deed->move.kind == MOVE_CLICK && deed->move.cookie.gives == effect;
    }
    int turn = 0;
    for (const Deed *deed = script->deeds; deed < click && earlier >= 0; deed++) {
        turn += (deed->move.kind == MOVE_CAST || deed->move.kind == MOVE_LAND) &&
                !summons(deed, NO_COOKIE);
        earlier -= summons(deed, effect);
    }
    return turn;
}

static Label tower_words(const Scenario *scenario, const Deed *deed) {
    const int to = deed->move.count.to;
    const Label towers = label_of("%s tower%s", format_count(to).text, plural(to));
    if (to > deed->owned) {
        return label_of("Buy up to %s (%s)", towers.text, format_cookies(deed->price).text);
    }
    const double back = building_price(scenario, BUILDING_WIZARD_TOWER, to, deed->owned);
    return label_of("Sell to %s (%s to buy back)", towers.text, format_cookies(back).text);
}

static Label landing_words(const Deed *deed, int cookie) {
    const Effect gives = deed->move.cookie.gives;
    if (gives != NO_COOKIE) {
        return label_of("It lands as Fate: %s (cookie %d)", EFFECTS[gives].name, cookie);
    }
    return label_of("It lands as %s%s", SPELLS[deed->spell].name,
                    deed->refunded    ? ", to no effect"
                    : deed->backfires ? ", and backfires"
                                      : "");
}

// `cookie` counts those summoned so far.
static Label line_words(const Scenario *scenario, const Script *script, const Deed *deed,
                        int cookie) {
    const Move move = deed->move;
    switch (move.kind) {
    case MOVE_SET_COUNT:
        return tower_words(scenario, deed);
    case MOVE_SET_SEASON:
        return deed->price > 0
                   ? label_of("%s (%s)", deed_words(deed, 0).text, format_cookies(deed->price).text)
                   : deed_words(deed, 0);
    case MOVE_CAST:
        return move.cookie.gives == NO_COOKIE
                   ? deed_words(deed, 0)
                   : label_of("%s (cookie %d)", deed_words(deed, 0).text, cookie);
    case MOVE_LAND:
        return landing_words(deed, cookie);
    case MOVE_CLICK:
        return label_of("Click cookie %d: %s", clicked_cookie(script, deed),
                        EFFECTS[move.cookie.gives].name);
    default:
        return deed_words(deed, 0);
    }
}

static Role line_role(const Deed *deed) {
    const MoveKind kind = deed->move.kind;
    if (deed->obstacle.kind != OBSTACLE_NONE) {
        return ROLE_BAD;
    }
    if (kind == MOVE_CAST || kind == MOVE_LAND) {
        return deed->move.cookie.gives != NO_COOKIE ? effect_role(deed->move.cookie.gives)
               : kind == MOVE_LAND                  ? ROLE_DIM
                                                    : ROLE_TEXT;
    }
    return kind == MOVE_AWAIT_MAGIC ? ROLE_DIM : ROLE_TEXT;
}

// Whether the move is made, or a gamble lands, within the second of another gamble.
static bool is_in_air(const Deed *deed, int *in_air) {
    const bool lands = deed->move.kind == MOVE_LAND;
    const bool is_hurried = *in_air > lands;
    *in_air +=
        deed->move.kind == MOVE_CAST && deed->move.cookie.spell == SPELL_GAMBLERS_FEVER_DREAM;
    *in_air -= lands;
    return is_hurried;
}

void script_table(Table *table, const Scenario *scenario, const Script *script, ScriptPart part) {
    table_columns(table, "|>Cast|Move|>Magic");
    table->columns[0].least_width = 1;
    table->columns[1].least_width = 5;
    int cookie = 0;
    int in_air = 0;
    for (int i = 0; i < min_int(script->count, part.first + part.count); i++) {
        const Deed *deed = &script->deeds[i];
        const bool is_spell = deed->move.kind == MOVE_CAST || deed->move.kind == MOVE_LAND;
        const bool is_hurried = is_in_air(deed, &in_air);
        cookie += is_spell && deed->move.cookie.gives != NO_COOKIE;
        if (i < part.first) {
            continue;
        }
        table_row(table);
        table_text(table, "%s",
                   i < part.done                          ? "✓"
                   : deed->obstacle.kind != OBSTACLE_NONE ? "✗"
                   : is_hurried                           ? "!"
                                                          : "");
        table_text(table, "%s",
                   deed->move.kind == MOVE_CAST ? label_of("%lld", (long long)deed->count).text
                                                : "");
        table_text(table, "%s", line_words(scenario, script, deed, cookie).text)->role =
            line_role(deed);
        table_count(table, floor(deed->magic));
        if (i < part.done) {
            table_row_role(table, ROLE_DIM);
        }
    }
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
    TEXT_SET(words.text,
             "First pass %s cast%s, each from full magic (%s):", format_count(casts).text,
             plural(casts), wait_words(approach->seconds).text);
    if (approach->hagglers > 0) {
        TEXT_APPEND(words.text, " Haggler's Charm × %s%s",
                    format_count((double)approach->hagglers).text, approach->gambles ? "," : "");
    }
    if (approach->gambles > 0) {
        TEXT_APPEND(words.text, " Gambler × %s", format_count((double)approach->gambles).text);
    }
    TEXT_APPEND(words.text, ".");
    return words;
}

void approach_notes(Sheet *sheet, const Road *road, const Approach *approach) {
    enum { GAMBLES_A_NOTE = 200 };
    sheet_note(sheet, "%s", approach_words(approach).text);
    if (approach->gambles == 0) {
        return;
    }
    const int count = (int)fmin((double)approach_casts(approach), APPROACH_LISTED_MAX);
    Spell *spells = allocate((size_t)count, sizeof *spells);
    approach_over(road, count, spells);
    char text[GAMBLES_A_NOTE * 20] = "Gambler at";
    for (int i = 0, listed = 0; i < count; i++) {
        if (spells[i] != SPELL_GAMBLERS_FEVER_DREAM) {
            continue;
        }
        if (++listed % GAMBLES_A_NOTE == 0) {
            sheet_note(sheet, "%s", text);
            TEXT_SET(text, "and at");
        }
        TEXT_APPEND(text, " %lld", (long long)road->bakery.spells_cast + i);
    }
    sheet_note(sheet, "%s%s.", text,
               count < approach_casts(approach) ? ", and more as you come nearer" : "");
    free(spells);
}

void script_verdict(Sheet *sheet, const Script *script, int64_t now) {
    if (!script_is_followable(script)) {
        sheet_note(sheet, "Cannot be followed. %s", obstacle_words(script->obstacle, now).text)
            ->role = ROLE_BAD;
    }
    sheet_note(sheet, "%s", script_cost_words(script).text);
}
