// Why a visit's moves are made, and what they cost.
#include "model/bakery/visits.h"
#include "model/production/production.h"
#include "ui/answers/garden/visit_answer.h"
#include "ui/answers/moves/present_words.h"
#include "ui/answers/moves/production_words.h"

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
        : aim->gaps == 1 ? label_of("%s by the next visit", format_percent(chance, ROUGHLY).text)
                         : label_of("look for a sprout by %s", visit_ahead(reply, aim->gaps).text);
    sheet_note(sheet, "%s, from %s: %s.", target, from.text, when.text)->hang = 2;
}

static void add_awaited_plants(Sheet *sheet, const VisitAdvice *advice) {
    const VisitChoice *choice = &advice->choice;
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const double ripe = advice->ripe_chances[plant];
        if (plant != PLANT_JUICY_QUEENBEET &&
            choice->awaited & tiles_holding(&choice->plot, plant)) {
            sheet_note(sheet, "%s grows on for its seed%s.", PLANTS[plant].name,
                       ripe < 0.005 ? ""
                                    : label_of(": %s to be ripe by the next visit",
                                               format_percent(ripe, ROUGHLY).text)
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
        sheet_note(sheet, "The bank cannot pay for %d of the kinds that you know.",
                   count_members(choice->too_dear));
    } else if (!choice->look_again && !choice->awaited && choice->aim_count == 0 &&
               !advice->spared.tiles && !advice->ripening.tiles) {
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
    if (advice->ripening.tiles) {
        const int count = count_members(advice->ripening.tiles);
        sheet_note(sheet, "%d plant%s left to ripen: at the next visit that pays about %s cookies.",
                   count, count == 1 ? " is" : "s are",
                   format_cookies(advice->ripening.cookies).text);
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
    add_awaited_plants(sheet, advice);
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
