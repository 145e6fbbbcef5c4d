// This visit's moves, as far as the player's wishes go; a crop that will die; and the next visit.
#include <string.h>

#include "model/bakery/visits.h"
#include "model/garden/plot_news.h"
#include "model/gardeners/at_visits/players_plants.h"
#include "model/production/production.h"
#include "ui/answers/garden/visit_answer.h"
#include "ui/answers/moves/present_words.h"
#include "ui/answers/moves/production_words.h"
#include "ui/answers/today/planning.h"

enum { DAYS_AHEAD = 2 }; // that the agenda is about

// 0 if it never comes, or not within those days.
static int64_t time_of(const Planning *planning, const Scenario *scenario, PlantEvent event) {
    const int64_t now = (int64_t)planning->game.clock;
    if (event.plant == PLANT_NONE || scenario->frozen) {
        return 0;
    }
    const double time = tick_time(scenario, event.ticks, now);
    return time < (double)now + DAYS_AHEAD * MS_PER_DAY ? planning_delayed(planning, (int64_t)time)
                                                        : 0;
}

// The first of the plants on these tiles to die.
static PlantEvent first_death(const Scenario *scenario, TileSet tiles) {
    const PlotNews news = plot_news(scenario);
    PlantEvent first = {PLANT_NONE, INFINITY};
    while (tiles) {
        const int tile = take_member(&tiles);
        if (news.ticks_to_die[tile] < first.ticks) {
            first = (PlantEvent){plot_get(&scenario->plot, tile).plant, news.ticks_to_die[tile]};
        }
    }
    return first;
}

// "12 Queenbeet start to die"
static Label dying_words(const Scenario *scenario, TileSet tiles, Plant plant) {
    const int count = count_members(tiles & tiles_holding(&scenario->plot, plant));
    return label_of("%d %s start%s to die", count, PLANTS[plant].name, count == 1 ? "s" : "");
}

// A seedling has a tenth of its effect, so the line's own change of production hides most of it.
static Label grown_words(const VisitAdvice *advice) {
    Scenario grown = advice->after;
    for (TileSet rest = advice->choice.sown; rest;) {
        const int tile = take_member(&rest);
        plot_put(&grown.plot, tile, tile_mature(plot_get(&grown.plot, tile).plant, grown.seedless));
    }
    const double change = production_change(&advice->after, &grown);
    return change < NOTABLE_LOSS
               ? label_of("; once grown, that %s", production_change_words(change).text)
               : (Label){""};
}

// A new seed or a crop that would be dead by the next visit gives this one its deadline.
static void add_visit(Planning *planning, const VisitAdvice *advice) {
    const Scenario *before = &advice->before;
    const TileSet picked = advice->choice.ripe | advice->crops;
    const PlantEvent death = first_death(before, picked);
    const int64_t dies = time_of(planning, before, death);
    AgendaItem item = {ITEM_VISIT, advice->script.count ? ITEM_TASK : ITEM_EVENT,
                       .at = (int64_t)planning->game.clock,
                       .cost.production_change = production_change(before, &advice->after)};
    Label reason = grown_words(advice);
    if (advice->sacrifices) {
        reason = label_of(", for %d lumps: its plants and seeds go. Then open a fresh save here",
                          SACRIFICE_LUMPS);
    } else if (advice->choice.look_again) {
        reason = label_of("; then open a fresh save here for the next moves");
    } else if (dies && dies < advice->come_back) {
        const double minutes = ceil((double)(dies - item.at) / MS_PER_MINUTE);
        item.until = dies;
        reason = label_of(": your %s in %s", dying_words(before, picked, death.plant).text,
                          format_duration(minutes * SECONDS_PER_MINUTE).text);
    }
    make_overdue_tick(&planning->game.scenario, item.at);
    make_again(&planning->game, &advice->script, &item.script);
    const Sentence moves = visit_sentence(advice);
    agenda_add(planning->agenda, item, "%.*s%s.", (int)strlen(moves.text) - 1, moves.text,
               reason.text);
}

// Parents are meant to die on the plot, however much a harvest would pay.
static void add_dying_crop(Planning *planning, const VisitAdvice *advice, int64_t next_visit) {
    const Scenario *after = &advice->after;
    TileSet crops = plot_pay(after).tiles;
    for (int i = 0; i < advice->choice.aim_count; i++) {
        for (BitSet parents = advice->choice.aims[i].parents; parents;) {
            crops &= ~tiles_holding(&after->plot, take_member(&parents));
        }
    }
    const PlantEvent death = first_death(after, crops);
    const int64_t dies = time_of(planning, after, death);
    if (dies && dies < next_visit) {
        const TileSet tiles = crops & tiles_holding(&after->plot, death.plant);
        agenda_add(planning->agenda, (AgendaItem){ITEM_CROP_DIES, ITEM_EVENT, .at = dies},
                   "Your %s; a harvest before then pays about %s.",
                   dying_words(after, tiles, death.plant).text,
                   format_cookies(tiles_pay(after, tiles).cookies).text);
    }
}

// A garden that has stood still since the export needs no visit at the import.
static bool stands_still(const Planning *planning, const VisitAdvice *advice) {
    const Closure closure = planning->lump.first.closure;
    return planning->lump.imports > 0 && closure.export_at < advice->come_back &&
           closure.import_at >= advice->come_back;
}

static int64_t next_visit_of(const Planning *planning, const VisitAdvice *advice) {
    const LocalTime import = local_time(planning->lump.first.closure.import_at);
    return stands_still(planning, advice) ? visit_after_this(&advice->after, import)
                                          : advice->come_back;
}

static void add_next_visit(Planning *planning, const VisitAdvice *advice) {
    const int64_t visit = next_visit_of(planning, advice);
    const PlantEvent next_ripe = plot_news(&advice->after).next_ripe;
    const int64_t ripens = time_of(planning, &advice->after, next_ripe);
    Label outlook = {""};
    if (stands_still(planning, advice)) {
        outlook = label_of("; the garden stands still from the export to the import");
    } else if (ripens && ripens < visit) {
        outlook = label_of(": %s ripens before then", PLANTS[next_ripe.plant].name);
    } else if (ripens) {
        outlook = label_of("; %s ripens about %s", PLANTS[next_ripe.plant].name,
                           agenda_clock(ripens, planning->agenda->now).text);
    }
    agenda_add(planning->agenda, (AgendaItem){ITEM_NEXT_VISIT, ITEM_TASK, .at = visit},
               "Look in again%s.", outlook.text);
}

static VisitTerms terms_for(const Scenario *scenario, GardenPurpose purpose) {
    const bool is_finished = seeds_known(scenario) == ALL_PLANTS;
    switch (purpose) {
    case GARDEN_FOR_LUMPS:
        return (VisitTerms){.pins = 0};
    case GARDEN_FOR_SEEDS:
        return (VisitTerms){.keeps_seeds = true, .only_picks = is_finished};
    case GARDEN_LEFT_ALONE:
        return (VisitTerms){.pins = ALL_TILES, .keeps_seeds = true, .only_picks = true};
    default:
        return (VisitTerms){.pins = players_plants(scenario),
                            .keeps_seeds = true,
                            .only_picks = is_finished || plot_is_the_players(scenario)};
    }
}

static void hold_back_visit(Planning *planning, const Scenario *after, VisitTerms terms) {
    const int missing = PLANT_COUNT - count_members(seeds_known(after));
    const int planted = count_members(terms.pins);
    if (missing == 0) {
        const Label gain =
            label_of("%d lumps for sacrificing the garden and its seeds", SACRIFICE_LUMPS);
        hold_back(planning, ITEM_VISIT, gain.text, "--garden-for lumps");
    } else if (planted > 0) {
        const Label gain =
            label_of("%s hunt for %d missing seed%s, which may clear %d plant%s of yours",
                     terms.only_picks ? "the" : "a wider", missing, plural(missing), planted,
                     plural(planted));
        hold_back(planning, ITEM_VISIT, gain.text, "--garden-for seeds");
    }
}

static void add_advice(Planning *planning, const VisitAdvice *advice, VisitTerms terms) {
    if (advice->script.count > 0 || !terms.only_picks) {
        add_visit(planning, advice);
    }
    if (advice->choice.look_again) {
        return;
    }
    add_dying_crop(planning, advice, next_visit_of(planning, advice));
    if (advice->juicy.count > 0) {
        agenda_add(planning->agenda, (AgendaItem){ITEM_JUICY, ITEM_NOTE, .when = {"Watch"}}, "%s",
                   juicy_words(&advice->after, &advice->juicy, planning->agenda->now).text);
    }
    if (!terms.only_picks) {
        add_next_visit(planning, advice);
    }
}

void add_garden_lines(Planning *planning) {
    const Scenario scenario = bakery_to_spend(planning);
    const GardenPurpose purpose = planning->wishes->garden;
    const VisitTerms terms = terms_for(&scenario, purpose);
    const ObstacleKind closed = minigame_obstacle(&scenario, MINIGAME_GARDEN).kind;
    const bool opens =
        closed == OBSTACLE_NONE || (closed == OBSTACLE_NO_BUILDING && !terms.only_picks);
    if (!opens) {
        return;
    }
    VisitAdvice advice;
    visit_advise(&scenario, local_time((int64_t)planning->game.clock), terms, &advice);
    if (script_is_followable(&advice.script)) {
        add_advice(planning, &advice, terms);
    } else {
        agenda_add(planning->agenda, (AgendaItem){ITEM_NO_VISIT, ITEM_NOTE, .when = {"Not yet"}},
                   "%s", visit_sentence(&advice).text);
    }
    if (purpose == GARDEN_UNSAID) {
        hold_back_visit(planning, &advice.after, terms);
    }
    script_free(&advice.script);
}
