// This visit's moves, what dies or ripens by itself, and the next visit.
#include <string.h>

#include "model/bakery/visits.h"
#include "model/garden/plot_news.h"
#include "model/garden/plot_pay.h"
#include "ui/answers/garden/garden_answers.h"
#include "ui/answers/garden/visit_answer.h"
#include "ui/answers/moves/present_words.h"
#include "ui/answers/today/planning.h"

// 0 if it never comes, or not within the days that the agenda is about.
static int64_t time_of(const Planning *planning, const Scenario *scenario, PlantEvent event) {
    const int64_t now = (int64_t)planning->game.clock;
    if (event.plant == PLANT_NONE || scenario->frozen) {
        return 0;
    }
    const double time = tick_time(scenario, event.ticks, now);
    return time < (double)now + 2.0 * MS_PER_DAY ? planning_delayed(planning, (int64_t)time) : 0;
}

static Scenario with_only(const Scenario *scenario, TileSet tiles) {
    Scenario only = *scenario;
    for (TileSet rest = ALL_TILES & ~tiles; rest;) {
        plot_put(&only.plot, take_member(&rest), (Tile){PLANT_NONE, 0});
    }
    return only;
}

// With the first death among the ripe plants, since only those can be saved by a harvest.
static PlotNews news_of(const Scenario *scenario) {
    PlotNews news = plot_news(scenario);
    const Scenario ripe = with_only(scenario, news.ripe);
    news.next_death = plot_news(&ripe).next_death;
    return news;
}

static Label plants_words(const Scenario *scenario, Plant plant) {
    return label_of(
        "%d %s",
        count_members(tiles_holding(&scenario->plot, plant) & tiles_open(scenario->farm_level)),
        PLANTS[plant].name);
}

// Ripe plants that the visit takes would be lost by the next, which gives the visit its deadline.
static void add_visit(Planning *planning, const VisitAdvice *advice) {
    const Scenario *before = &advice->before;
    const PlotNews news = news_of(before);
    const VisitChoice *choice = &advice->choice;
    const int64_t dies = time_of(planning, before, news.next_death);
    const TileSet saved = dies ? tiles_holding(&before->plot, news.next_death.plant) & news.ripe &
                                     (choice->ripe | choice->uprooted)
                               : 0;
    const Sentence moves = visit_sentence(advice);
    AgendaItem item = {.topic = TOPIC_GARDEN,
                       .page = "visit",
                       .kind = advice->script.count ? ITEM_TASK : ITEM_EVENT,
                       .at = (int64_t)planning->game.clock,
                       .script = script_copy(&advice->script)};
    Label reason = label_of(
        "%s", choice->look_again ? "; then open a fresh save here for the next moves" : "");
    if (advice->sacrifices) {
        reason = label_of(", for 10 lumps: only baker's wheat is left, and the seeds start over");
    } else if (saved && dies < advice->come_back) {
        item.until = dies;
        reason = label_of(
            ": your %s start%s to die in %s", plants_words(before, news.next_death.plant).text,
            count_members(saved) == 1 ? "s" : "",
            format_duration(ceil((double)(dies - item.at) / MS_PER_MINUTE) * 60).text);
    }
    agenda_add(planning->agenda, item, "%.*s%s.", (int)strlen(moves.text) - 1, moves.text,
               reason.text);
}

static void add_death(Planning *planning, const Scenario *scenario, Plant plant, int64_t time) {
    const TileSet tiles = tiles_holding(&scenario->plot, plant);
    const Scenario alone = with_only(scenario, tiles);
    const double pay = plot_pay(&alone).cookies;
    agenda_add(
        planning->agenda,
        (AgendaItem){.topic = TOPIC_GARDEN,
                     .page = pay > 0 ? "drops" : "growth",
                     .kind = ITEM_EVENT,
                     .at = time},
        "Your %s start%s to die%s.", plants_words(scenario, plant).text,
        count_members(tiles) == 1 ? "s" : "",
        pay > 0 ? label_of("; a harvest before then pays about %s", format_cookies(pay).text).text
                : "");
}

static void add_what_follows(Planning *planning, const VisitAdvice *advice) {
    const Scenario *after = &advice->after;
    const PlotNews news = news_of(after);
    const LumpStep *lump = &planning->lump;
    const int64_t dies = time_of(planning, after, news.next_death);
    const int64_t ripens = time_of(planning, after, news.next_ripe);
    // A garden that has stood still since the export needs no visit at the import.
    const bool stands_still =
        lump->is_there && lump->export_at < advice->come_back && lump->import_at > lump->export_at;
    const int64_t visit =
        stands_still ? visit_after_this(after, local_time(lump->import_at)) : advice->come_back;
    if (dies && dies < visit) {
        add_death(planning, after, news.next_death.plant, dies);
    }
    if (advice->juicy.count > 0) {
        agenda_add(
            planning->agenda,
            (AgendaItem){
                .topic = TOPIC_GARDEN, .page = "growth", .kind = ITEM_NOTE, .when = {"Watch"}},
            "%s", juicy_words(after, &advice->juicy, planning->agenda->now).text);
    }
    const char *plant = ripens ? PLANTS[news.next_ripe.plant].name : "";
    const Label outlook =
        stands_still     ? label_of("; the garden stands still from the export to the import")
        : !ripens        ? label_of("%s", "")
        : ripens < visit ? label_of(": %s ripens before then", plant)
                         : label_of("; %s ripens about %s", plant,
                                    agenda_clock(ripens, planning->agenda->now).text);
    agenda_add(planning->agenda,
               (AgendaItem){.topic = TOPIC_GARDEN, .page = "visit", .kind = ITEM_TASK, .at = visit},
               "Look in again%s.", outlook.text);
}

void add_garden_lines(Planning *planning) {
    Playthrough tended = planning->game;
    // What is sown now grows under the auras that the lump's plan leaves.
    if (planning->lump.is_there && planning->lump.export_at <= planning->agenda->now) {
        memcpy(tended.scenario.auras, planning->lump.exported.auras, sizeof tended.scenario.auras);
    }
    const GardenOptions options = {.tiles = planning->choices->garden.tiles};
    const Reply *reply =
        planning_ask(planning, planning_request(planning, &GARDEN_VISIT_ANSWER, &options, &tended));
    const VisitAdvice *advice = reply_result(reply);
    if (advice && script_is_followable(&advice->script)) {
        add_visit(planning, advice);
        make_overdue_tick(&planning->game.scenario, (int64_t)planning->game.clock);
        make_again(&planning->game, &advice->script, 0, advice->script.count);
        if (!advice->choice.look_again) {
            add_what_follows(planning, advice);
        }
    } else if (reply && !add_closed_line(planning, TOPIC_GARDEN, "plot", MINIGAME_GARDEN)) {
        agenda_add(
            planning->agenda,
            (AgendaItem){
                .topic = TOPIC_GARDEN, .page = "visit", .kind = ITEM_NOTE, .when = {"Not yet"}},
            "%s",
            advice ? obstacle_words(advice->script.obstacle, planning->agenda->now).text
                   : reply->refusal.message);
    }
}
