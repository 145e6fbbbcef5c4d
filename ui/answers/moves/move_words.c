#include "ui/answers/moves/move_words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "model/garden/tiles.h"
#include "ui/answers/text/format.h"

Label building_words(Building building, int count) {
    Label name = label_of("%s", BUILDINGS[building].name);
    if (building == BUILDING_YOU) {
        return name;
    }
    if (building != BUILDING_JAVASCRIPT_CONSOLE) {
        name.text[0] = (char)tolower((unsigned char)name.text[0]);
    }
    return building == BUILDING_FACTORY && count != 1 ? label_of("factories")
                                                      : label_of("%s%s", name.text, plural(count));
}

static Label count_words(const MadeMove *made) {
    const int32_t to = made->move.count.to;
    const int change = abs(to - made->owned);
    const Label name = building_words(made->move.count.building, change);
    const char *verb = to > made->owned ? "Buy" : "Sell";
    return made->owned == 0 ? label_of("%s %s %s", verb, format_count(change).text, name.text)
                            : label_of("%s %s %s (to %s)", verb, format_count(change).text,
                                       name.text, format_count(to).text);
}

static Label aura_words(const MadeMove *made) {
    const Aura aura = made->move.aura.aura;
    if (aura == AURA_NONE) {
        return label_of("Take off %s", AURAS[made->replaced].name);
    }
    return made->replaced == AURA_NONE
               ? label_of("Equip %s", AURAS[aura].name)
               : label_of("Swap %s for %s", AURAS[made->replaced].name, AURAS[aura].name);
}

static Label god_words(Move move) {
    static const char *const slots[PANTHEON_SLOTS] = {"diamond", "ruby", "jade"};
    const char *god = GODS[move.god.god].name;
    return move.god.slot == OUT_OF_PANTHEON
               ? label_of("Take %s out of the pantheon", god)
               : label_of("Move %s to the %s slot", god, slots[move.god.slot]);
}

static Label purchase_words(Purchase purchase) {
    if (purchase == BUY_SWITCH_ON || purchase == BUY_SWITCH_OFF) {
        return label_of("Turn the golden switch %s", purchase == BUY_SWITCH_ON ? "on" : "off");
    }
    return purchase == BUY_REVOKE ? label_of("Revoke the Elder Covenant")
                                  : label_of("Buy the %s", PURCHASES[purchase].name);
}

static Label spell_words(const MadeMove *made) {
    const Move move = made->move;
    const Label gives = move.cookie.gives == NO_COOKIE
                            ? label_of("%s", "")
                            : label_of(": %s", EFFECTS[move.cookie.gives].name);
    if (move.kind == MOVE_CAST) {
        return label_of("Cast %s%s", SPELLS[move.cookie.spell].name, gives.text);
    }
    return made->spell == SPELL_NONE
               ? label_of("Let the gamble land")
               : label_of("Let it land as %s%s", SPELLS[made->spell].name, gives.text);
}

// Clocks show whole minutes, so the window is rounded inwards.
static Label import_words(Span window, int64_t now) {
    const Label closes = format_clock((double)window.to, now);
    return window.from <= now
               ? label_of("Import the save before %s", closes.text)
               : label_of("Import the save from %s to %s",
                          format_clock((double)(window.from + MS_PER_MINUTE - 1), now).text,
                          closes.text);
}

static Label garden_words(const MadeMove *made) {
    const Move move = made->move;
    switch (move.kind) {
    case MOVE_HARVEST:
        return label_of("Harvest %s in %s",
                        made->uprooted.plant == PLANT_NONE ? "the plant"
                                                           : PLANTS[made->uprooted.plant].name,
                        tile_describe(made->farm_level, move.tile.x, move.tile.y).text);
    case MOVE_SOW:
        return label_of("Sow %s in %s", PLANTS[move.tile.plant].name,
                        tile_describe(made->farm_level, move.tile.x, move.tile.y).text);
    case MOVE_SET_SOIL:
        return label_of("Change the soil to %s", SOILS[move.soil].name);
    case MOVE_FREEZE:
        return label_of("%s the garden", move.on ? "Freeze" : "Unfreeze");
    default:
        return label_of("Sacrifice the garden");
    }
}

Label made_move_words(const MadeMove *made, int64_t now) {
    const Move move = made->move;
    switch (move.kind) {
    case MOVE_SET_COUNT:
        return count_words(made);
    case MOVE_SET_AURA:
        return aura_words(made);
    case MOVE_SLOT_GOD:
        return god_words(move);
    case MOVE_BUY:
        return purchase_words(move.purchase);
    case MOVE_SET_SEASON:
        return move.season == SEASON_NONE ? label_of("End the season")
                                          : label_of("Switch to %s", SEASONS[move.season].name);
    case MOVE_REFILL:
        return label_of("Refill the %s with a sugar lump",
                        move.minigame == MINIGAME_PANTHEON ? "worship swaps" : "magic");
    case MOVE_CAST:
    case MOVE_LAND:
        return spell_words(made);
    case MOVE_CLICK:
        return label_of("Click the %s cookie", EFFECTS[move.cookie.gives].name);
    case MOVE_WAIT:
        return label_of("Leave the game running for %s", format_duration(move.seconds).text);
    case MOVE_AWAIT_MAGIC:
        return label_of("Wait for full magic (%s)", format_duration(made->seconds).text);
    case MOVE_AWAIT_PHASE:
        return label_of("Wait until the grandmas are %s", PHASES[move.phase].key);
    case MOVE_EXPORT:
        return label_of("Export the save");
    case MOVE_RESTART:
        return label_of("Restart the game");
    case MOVE_IMPORT:
        return import_words(move.window, now);
    case MOVE_SET_CLOCK:
        return label_of("Set the clock back to %s, and load this save",
                        format_clock((double)move.clock, now).text);
    default:
        return garden_words(made);
    }
}

Label price_share_words(double price, double bank) {
    if (price <= 0) {
        return label_of("free");
    }
    if (price > bank) {
        return price < bank * 1000 ? label_of("%s × bank", format_number(price / bank).text)
                                   : label_of("over bank");
    }
    return price < bank * 1e-4 ? label_of("<0.01%%") : format_percent(price / bank, CLOSELY);
}

Label price_words(double price, double bank) {
    const Label cookies = format_cookies(price);
    if (price > bank) {
        return label_of("%s cookies (the bank has %s)", cookies.text, format_cookies(bank).text);
    }
    return label_of("%s cookies (%s of the bank)", cookies.text,
                    price < bank * 1e-4 ? "under 0.01%"
                                        : format_percent(price / bank, CLOSELY).text);
}

static void add_clause(Sentence *words, Label clause) {
    TEXT_APPEND(words->text, "%s%s", words->text[0] ? "; " : "", clause.text);
}

static void add_veil_loss(Sentence *words, VeilLoss loss) {
    add_clause(words, loss.chance < 1 ? label_of("breaks the Shimmering veil %.0f times in 10",
                                                 10 * loss.chance)
                                      : label_of("breaks the Shimmering veil"));
    if (loss.production_after < loss.production_before) {
        TEXT_APPEND(words->text, ": production falls from %s to %s a second",
                    format_cookies(loss.production_before).text,
                    format_cookies(loss.production_after).text);
    }
    TEXT_APPEND(words->text, ", and lighting it again costs %s cookies, a day's production",
                format_cookies(loss.price).text);
}

// What a player would not want to learn afterwards.
static void add_side_effects(Sentence *words, const MadeMove *made) {
    const Move move = made->move;
    if (move.kind == MOVE_SET_AURA && made->replaced != AURA_NONE) {
        add_clause(words, label_of("gives up %s", AURAS[made->replaced].name));
    }
    if (made->sacrifices) {
        add_clause(words,
                   label_of("sacrifices one %s", made->sacrificed == BUILDING_COUNT
                                                     ? "of your highest building"
                                                     : building_words(made->sacrificed, 1).text));
    }
    if (move.kind == MOVE_SLOT_GOD && move.god.slot != OUT_OF_PANTHEON) {
        add_clause(words, label_of("uses a worship swap (%d left)", made->swaps_left));
    }
    if (made->displaced != GOD_NONE) {
        add_clause(words, label_of("displaces %s", GODS[made->displaced].name));
    }
    if (made->loses_last_grandma) {
        add_clause(words, made->wrinklers_popped > 0
                              ? label_of("pops all the wrinklers (%d)", made->wrinklers_popped)
                              : label_of("pops all the wrinklers"));
    } else if (made->wrinklers_popped > 0) {
        add_clause(words, label_of("pops %d wrinkler%s", made->wrinklers_popped,
                                   plural(made->wrinklers_popped)));
    }
    if (move.kind == MOVE_BUY && move.purchase == BUY_COVENANT) {
        add_clause(words, label_of("takes 5%% off production until revoked"));
    }
    if (move.kind == MOVE_REFILL) {
        add_clause(words, label_of("spends a sugar lump"));
    }
    if (made->unslots_holobore) {
        add_clause(words, label_of("unslots Holobore, leaving no worship swap"));
    }
    if (made->veil.chance > 0) {
        add_veil_loss(words, made->veil);
    }
}

static Sentence finished(Sentence words) {
    text_capitalise(words.text);
    TEXT_APPEND(words.text, "%s", words.text[0] ? "." : "");
    return words;
}

Sentence made_move_remarks(const MadeMove *made) {
    Sentence words = {""};
    if (made->buy_back > 0) {
        add_clause(&words, label_of("buying back costs %s",
                                    price_words(made->buy_back, made->bank + made->refund).text));
    }
    if (made->price > 0 && !made->is_guessed) {
        add_clause(&words, label_of("costs %s", price_words(made->price, made->bank).text));
    }
    add_side_effects(&words, made);
    if (made->move.kind == MOVE_AWAIT_PHASE && made->seconds > 0) {
        add_clause(&words, label_of("takes up to %s, with the game running",
                                    format_duration(made->seconds).text));
    }
    if (made->refunded) {
        add_clause(&words, label_of("it comes to nothing, and the magic comes back"));
    }
    if (made->unlocks_seed) {
        add_clause(&words, label_of("unlocks its seed"));
    }
    return finished(words);
}

Sentence script_cost_words(const Script *script) {
    Sentence words = {""};
    add_clause(&words,
               script->price > 0
                   ? label_of("costs %s", price_words(script->price, script->moves[0].bank).text)
                   : label_of("costs no cookies"));
    for (int i = 0; i < script->count; i++) {
        add_side_effects(&words, &script->moves[i]);
    }
    return finished(words);
}

Sentence script_side_effect_words(const Script *script) {
    Sentence words = {""};
    for (int i = 0; i < script->count; i++) {
        add_side_effects(&words, &script->moves[i]);
    }
    Sentence all = {""};
    TEXT_SET(all.text, "%s%s", words.text[0] ? "all told, that " : "", words.text);
    return finished(all);
}

void script_notes(Sheet *sheet, const Script *script, int64_t now) {
    for (int i = 0; i < script->count; i++) {
        const MadeMove *made = &script->moves[i];
        const Sentence remarks = made_move_remarks(made);
        SheetBlock *line = sheet_note(sheet, "%d. %s", i + 1, made_move_words(made, now).text);
        line->role = ROLE_STRONG;
        line->hang = 3;
        if (remarks.text[0]) {
            sheet_note(sheet, "%s", remarks.text)->indent = 3;
        }
        if (made->obstacle.kind != OBSTACLE_NONE) {
            line = sheet_note(sheet, "%s", obstacle_words(made->obstacle, now).text);
            line->role = ROLE_BAD;
            line->indent = 3;
        }
    }
}

void sentence_list(Sentence *list, int index, int count, const char *item) {
    TEXT_APPEND(list->text, "%s%s", index == 0 ? "" : index + 1 < count ? ", " : " and ", item);
}
