// A visit in sentences: what to do, why, and when to come back.
#include <ctype.h>

#include "model/bakery/visits.h"
#include "model/production/production.h"
#include "ui/answers/garden/visit_answer.h"
#include "ui/answers/moves/present_words.h"
#include "ui/answers/moves/production_words.h"

enum { CLAUSES_MAX = 7 };

static Label soil_words(Soil soil) {
    Label name = label_of("%s", SOILS[soil].name);
    name.text[0] = (char)tolower(name.text[0]);
    return name;
}

static BitSet kinds_harvested(const VisitAdvice *advice) {
    BitSet kinds = 0;
    for (const MadeMove *made = advice->script.moves;
         made < advice->script.moves + advice->script.count; made++) {
        if (made->move.kind == MOVE_HARVEST &&
            has_bit(advice->choice.ripe, tile_index(made->move.tile.x, made->move.tile.y))) {
            kinds |= bit_of(made->uprooted.plant);
        }
    }
    return kinds;
}

// "21 Queenbeet", or with many kinds "30 seeds of 4 kinds".
static Label sown_words(const VisitChoice *choice) {
    Label words = {""};
    int kinds = 0;
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const int count = count_members(choice->sown & tiles_holding(&choice->plot, plant));
        if (count > 0) {
            TEXT_APPEND(words.text, "%s%d %s", kinds++ ? " + " : "", count, PLANTS[plant].name);
        }
    }
    return kinds <= 2 ? words
                      : label_of("%d seeds of %d kinds", count_members(choice->sown), kinds);
}

// "21 ripe plants for 3 million cookies"
static Label crop_words(const VisitAdvice *advice) {
    const int count = count_members(advice->crops);
    return label_of("%d ripe plant%s for %s cookies", count, plural(count),
                    format_cookies(advice->crop_cookies).text);
}

static bool buys_a_farm(const Script *script) {
    return script->count > 0 && script->moves[0].move.kind == MOVE_SET_COUNT;
}

static Sentence obstacle_lead(const Script *script) {
    const Obstacle obstacle = script->obstacle;
    Sentence words = {""};
    if (buys_a_farm(script) && script->moves[0].obstacle.kind == OBSTACLE_TOO_DEAR) {
        TEXT_SET(words.text,
                 "The garden is closed until you own a farm: one costs %s cookies, and the bank "
                 "has %s. Once you can, ",
                 format_cookies(obstacle.need).text, format_cookies(obstacle.have).text);
    } else if (!script_is_followable(script)) {
        TEXT_SET(words.text, "%s Once you can, ",
                 obstacle_words(obstacle, script->count ? (int64_t)script->moves[0].at : 0).text);
    }
    return words;
}

static int list_clauses(const VisitAdvice *advice, Label clauses[CLAUSES_MAX]) {
    const VisitChoice *choice = &advice->choice;
    const BitSet ripe = kinds_harvested(advice);
    const int uprooted = count_members(choice->uprooted & ~advice->crops);
    int count = 0;
    if (buys_a_farm(&advice->script)) {
        clauses[count++] = label_of("buy a farm");
    }
    if (ripe) {
        clauses[count++] = count_members(ripe) > 2
                               ? label_of("harvest %d new seeds", count_members(ripe))
                               : label_of("harvest %s", plants_describe(ripe).text);
    }
    if (advice->crops) {
        clauses[count++] = label_of("harvest %s", crop_words(advice).text);
    }
    if (uprooted > 0) {
        clauses[count++] = choice->look_again
                               ? label_of("uproot %d Meddleweed", uprooted)
                               : label_of("uproot %d plant%s", uprooted, plural(uprooted));
    }
    if (choice->sown) {
        clauses[count++] = label_of("sow %s", sown_words(choice).text);
    }
    for (int i = 0; i < advice->script.count && count < CLAUSES_MAX; i++) {
        const Move *move = &advice->script.moves[i].move;
        if (move->kind == MOVE_FREEZE || move->kind == MOVE_SACRIFICE) {
            clauses[count++] = label_of("%s the garden", move->kind == MOVE_SACRIFICE ? "sacrifice"
                                                         : move->on                   ? "freeze"
                                                                                      : "unfreeze");
        } else if (move->kind == MOVE_SET_SOIL) {
            clauses[count++] = label_of("switch to %s", soil_words(move->soil).text);
        }
    }
    return count;
}

Sentence visit_sentence(const VisitAdvice *advice) {
    Label clauses[CLAUSES_MAX];
    const int count = list_clauses(advice, clauses);
    Sentence sentence = obstacle_lead(&advice->script);
    for (int i = 0; i < count; i++) {
        TEXT_APPEND(sentence.text, "%s%s",
                    i == 0           ? ""
                    : i + 1 == count ? " and "
                                     : ", ",
                    clauses[i].text);
    }
    TEXT_APPEND(sentence.text, "%s.", count ? "" : "leave the garden as it is");
    sentence.text[0] = (char)toupper(sentence.text[0]);
    return sentence;
}

Sentence come_back_sentence(const VisitAdvice *advice, int64_t now) {
    Sentence sentence = {""};
    if (advice->choice.look_again) {
        TEXT_SET(sentence.text, "Then save, and ask again at once.");
    } else {
        TEXT_SET(sentence.text, "Next visit: %s.",
                 format_clock((double)advice->come_back, now).text);
    }
    return sentence;
}

Sentence visits_words(const Scenario *scenario) {
    const VisitTimes times = visit_times(scenario);
    Sentence words = {""};
    for (int i = 0; i < times.count && times.count <= 6; i++) {
        TEXT_APPEND(words.text, "%02d:%02d, ", times.minutes[i] / 60, times.minutes[i] % 60);
    }
    if (times.count > 6) {
        TEXT_SET(words.text, "%d times a day, ", times.count);
    }
    if (scenario->game_runs) {
        TEXT_APPEND(words.text, "with the game running in between");
    } else {
        TEXT_APPEND(words.text, "with the game open for %d min at each", scenario->visit_minutes);
    }
    return words;
}

// " in row 1, columns 2 3; row 4, column 1", or "" for no tiles.
static Sentence tiles_words(const Scenario *scenario, TileSet tiles) {
    const PlotBounds open = plot_bounds(scenario->farm_level);
    Sentence words = {""};
    for (int y = open.y0; y < open.y1; y++) {
        Label columns = {""};
        int count = 0;
        for (int x = open.x0; x < open.x1; x++) {
            if (has_bit(tiles, tile_index(x, y))) {
                TEXT_APPEND(columns.text, " %d", x - open.x0 + 1);
                count++;
            }
        }
        if (count > 0) {
            TEXT_APPEND(words.text, "%s row %d, column%s%s", words.text[0] ? ";" : " in",
                        y - open.y0 + 1, plural(count), columns.text);
        }
    }
    return words;
}

static void add_step(Sheet *sheet, int *number, const char *what, const char *where) {
    sheet_note(sheet, "%d. %s%s.", ++*number, what, where)->hang = 3;
}

static void add_tile_steps(Sheet *sheet, const Reply *reply, bool with_tiles, int *number) {
    const VisitAdvice *advice = reply->result;
    const Scenario *before = &advice->before;
    const VisitChoice *choice = &advice->choice;
    const TileSet uprooted = choice->uprooted & ~advice->crops;
    for (TileSet rest = choice->ripe; rest;) {
        const int tile = take_member(&rest);
        const Plant plant = plot_get(&before->plot, tile).plant;
        add_step(
            sheet, number,
            label_of("Harvest %s in %s", PLANTS[plant].name, tile_words(before, tile).text).text,
            plant == PLANT_JUICY_QUEENBEET ? ": a sugar lump" : ": a new seed");
    }
    if (advice->crops) {
        add_step(sheet, number, label_of("Harvest %s", crop_words(advice).text).text,
                 tiles_words(before, with_tiles ? advice->crops : 0).text);
    }
    if (uprooted) {
        const TileSet left = tiles_open(before->farm_level) &
                             ~tiles_holding(&before->plot, PLANT_NONE) & ~choice->ripe &
                             ~choice->uprooted;
        const int count = count_members(uprooted);
        const Label what = choice->look_again ? label_of("Uproot %d Meddleweed", count)
                           : left             ? label_of("Uproot %d plant%s", count, plural(count))
                                              : label_of("Clear the plot");
        add_step(sheet, number, what.text,
                 tiles_words(before, with_tiles && left ? uprooted : 0).text);
    }
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const TileSet tiles = choice->sown & tiles_holding(&choice->plot, plant);
        if (tiles) {
            add_step(sheet, number,
                     label_of("Sow %d %s (%s)", count_members(tiles), PLANTS[plant].name,
                              PLANTS[plant].code)
                         .text,
                     tiles_words(before, with_tiles ? tiles : 0).text);
        }
    }
}

void visit_steps_notes(Sheet *sheet, const Reply *reply, bool with_tiles) {
    const VisitAdvice *advice = reply->result;
    const Script *script = &advice->script;
    const int64_t now = reply->request.now;
    int number = 0;
    int at = 0;
    for (; at < script->count && script->moves[at].move.kind == MOVE_SET_COUNT; at++) {
        add_step(sheet, &number, made_move_words(&script->moves[at], now).text, "");
    }
    add_tile_steps(sheet, reply, with_tiles, &number);
    for (; at < script->count; at++) {
        if (script->moves[at].move.kind != MOVE_HARVEST &&
            script->moves[at].move.kind != MOVE_SOW) {
            add_step(sheet, &number, made_move_words(&script->moves[at], now).text, "");
        }
    }
}

static Label visit_ahead(const Reply *reply, int gaps) {
    int64_t time = ((const VisitAdvice *)reply->result)->come_back;
    for (int gap = 1; gap < gaps; gap++) {
        time = visit_after(reply->request.scenario, local_time(time));
    }
    return format_clock((double)time, reply->request.now);
}

static void add_aim(Sheet *sheet, const Reply *reply, const Aim *aim, double chance) {
    const char *target = PLANTS[aim->target].name;
    if (aim->kind == RECIPE_UPROOT) {
        sheet_note(sheet, "%s: uprooting the Meddleweed at the next visit may leave one.", target)
            ->hang = 2;
        return;
    }
    const Label from = aim->parents ? plants_describe(aim->parents) : label_of("bare ground");
    const Label when =
        aim->later != PLANT_NONE ? label_of("sow the %s later, at %s", PLANTS[aim->later].name,
                                            visit_ahead(reply, aim->later_gaps).text)
        : aim->gaps == 1 ? label_of("%s by the next visit", format_percent_in(chance, 4).text)
                         : label_of("look for a sprout by %s", visit_ahead(reply, aim->gaps).text);
    sheet_note(sheet, "%s, from %s: %s.", target, from.text, when.text)->hang = 2;
}

static void add_wards(Sheet *sheet, const VisitAdvice *advice) {
    const VisitChoice *choice = &advice->choice;
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const double ripe = advice->ripe_chances[plant];
        if (plant != PLANT_JUICY_QUEENBEET &&
            choice->awaited & tiles_holding(&choice->plot, plant)) {
            sheet_note(sheet, "%s grows on for its seed%s.", PLANTS[plant].name,
                       ripe < 0.005 ? ""
                                    : label_of(": %s to be ripe by the next visit",
                                               format_percent_in(ripe, 4).text)
                                          .text)
                ->hang = 2;
        }
    }
}

static const char *soil_reason(const VisitAdvice *advice) {
    static const char *const reasons[SOIL_COUNT] = {
        [SOIL_DIRT] = "",
        [SOIL_FERTILIZER] = "Fertilizer ticks fastest.",
        [SOIL_CLAY] = "Clay ticks slowest, so short lives last until you are back.",
        [SOIL_PEBBLES] = "On pebbles, 35% of the plants that die unseen give their seed.",
        [SOIL_WOOD_CHIPS] = "Wood chips give each tile three tries a tick.",
    };
    const VisitChoice *choice = &advice->choice;
    return advice->sacrifices ? "Every seed is known. The sacrifice gives 10 sugar lumps, and "
                                "leaves only baker's wheat."
           : choice->look_again
               ? "Meddleweed may leave a fungus on its tile, and the rest depends on that."
           : choice->freeze
               ? "A frozen garden waits: a plant would otherwise ripen and die while you are away."
           : choice->aim_count == 0 && !choice->awaited ? ""
                                                        : reasons[choice->soil];
}

static void add_limits(Sheet *sheet, const Reply *reply) {
    const VisitAdvice *advice = reply->result;
    const VisitChoice *choice = &advice->choice;
    const Scenario *scenario = reply->request.scenario;
    if (advice->soil_is_locked && !choice->look_again) {
        sheet_note(sheet, "The soil cannot be changed until %s.",
                   format_clock((double)scenario->soil_time, reply->request.now).text);
    }
    if (choice->too_dear) {
        sheet_note(sheet, "The bank does not reach %d of your seeds.",
                   count_members(choice->too_dear));
    } else if (!choice->look_again && !choice->awaited && choice->aim_count == 0 &&
               !advice->spared.tiles) {
        sheet_note(sheet, "%s",
                   choice->seeds == ALL_PLANTS
                       ? "Every seed is known, but a sacrifice would clear the pinned plants."
                       : "No missing seed can be grown. It takes more free tiles, closer visits, "
                         "or the pebbles that come with 200 farms.");
    }
}

static void add_costs(Sheet *sheet, const VisitAdvice *advice) {
    const Scenario *before = &advice->before;
    if (advice->choice.sown) {
        sheet_note(sheet, "Seeds: %s%s.",
                   price_words(advice->seed_cookies, before->bank + advice->crop_cookies).text,
                   buffed_price_remark(before));
    }
    if (advice->script.count > 0 && !scenario_gives_production(before)) {
        const double change = production_change(before, &advice->after);
        sheet_note(sheet, "%s", production_change_sentence("This visit", before, change).text);
    }
}

static void add_losses(Sheet *sheet, const VisitAdvice *advice) {
    const int died = count_members(advice->died);
    if (died > 0) {
        sheet_note(
            sheet,
            "A tick is due as the game loads, and %d old plant%s in it. Uproot any that lives on.",
            died, died == 1 ? " should die" : "s should die");
    }
    if (advice->spared.tiles) {
        sheet_note(sheet, "%s", bursting_words(&advice->before, advice->spared).text);
    }
    if (advice->wasted.cookies > 0) {
        sheet_note(sheet, "The fungi that are uprooted would have burst for about %s cookies.",
                   format_cookies(advice->wasted.cookies).text);
    }
}

void visit_reasons_notes(Sheet *sheet, const Reply *reply) {
    const VisitAdvice *advice = reply->result;
    add_losses(sheet, advice);
    for (int i = 0; i < advice->choice.aim_count; i++) {
        add_aim(sheet, reply, &advice->choice.aims[i], advice->aim_chances[i]);
    }
    add_wards(sheet, advice);
    if (advice->choice.uprooted && advice->choice.aim_count > 0 && !advice->choice.look_again) {
        sheet_note(sheet,
                   "What is cleared would do less for your missing seeds than the room it frees.");
    }
    if (advice->juicy.count > 0) {
        sheet_note(sheet, "%s",
                   juicy_words(&advice->after, &advice->juicy, reply->request.now).text)
            ->hang = 2;
    }
    if (soil_reason(advice)[0]) {
        sheet_note(sheet, "%s", soil_reason(advice));
    }
    add_limits(sheet, reply);
    add_costs(sheet, advice);
}
