// The plot in a sentence: what it will give before it dies, and what needs watching.
#include <string.h>

#include "model/bakery/visits.h"
#include "model/garden/plot_news.h"
#include "ui/answers/garden/garden_tables.h"
#include "ui/answers/moves/present_words.h"

// The first tick comes when the save says, if that is still ahead.
double tick_time(const Scenario *scenario, double tick, int64_t now) {
    const double length = ticks_in_ms(scenario->soil, 1);
    const double until_next = (double)(scenario->next_tick - now);
    // A tick that is overdue comes as soon as the game runs.
    const double first = scenario->next_tick == 0 ? length : fmax(0, fmin(until_next, length));
    return time_after_running(scenario, local_time(now), first + (tick - 1) * length);
}

// "2 h", with "of play" or "unfrozen" if the garden does not keep pace with the clock.
static Label ticks_of_play(const Scenario *scenario, double ticks) {
    const double minutes = round(ticks * SOILS[scenario->soil].minutes_per_tick);
    return label_of("%s%s", format_duration(minutes * 60).text,
                    scenario->frozen      ? " unfrozen"
                    : scenario->game_runs ? ""
                                          : " of play");
}

Sentence juicy_words(const Scenario *scenario, const JuicyWatch *watch, int64_t now) {
    Sentence words = {""};
    TEXT_SET(words.text, "Juicy queenbeet in %s", tile_words(scenario, watch->tile).text);
    if (watch->is_ripe) {
        TEXT_APPEND(words.text, " is ripe: harvest it for a sugar lump.");
        return words;
    }
    TEXT_APPEND(words.text, " ripens in about %s.",
                ticks_of_play(scenario, watch->mean_ticks).text);
    if (watch->first_look != WAIT_UNKNOWN && !scenario->frozen) {
        const double minutes = watch->look_every * SOILS[scenario->soil].minutes_per_tick;
        TEXT_APPEND(words.text, " On this soil, look every %.0f h%s from %s.",
                    fmax(1, floor(minutes / 60)), scenario->game_runs ? "" : " of play",
                    format_clock(tick_time(scenario, watch->first_look, now), now).text);
    }
    if (watch->ring_saves >= ticks_per_hour(scenario->soil)) {
        TEXT_APPEND(words.text, " %d%s Elderwort around it would save %s.", watch->ring_room,
                    watch->ring_room < 8 && tiles_holding(&scenario->plot, PLANT_ELDERWORT) &
                                                tiles_around(watch->tile)
                        ? " more"
                        : "",
                    ticks_duration(scenario, watch->ring_saves).text);
    }
    return words;
}

static void append_lives(Sentence *words, const Scenario *scenario, const PlotNews *news) {
    const int planted = count_members(news->planted);
    if (planted == 0) {
        TEXT_APPEND(words->text, "The plot is empty.");
        return;
    }
    TEXT_APPEND(words->text, "%d of %d plant%s %s ripe.", count_members(news->ripe), planted,
                plural(planted), count_members(news->ripe) == 1 ? "is" : "are");
    if (news->next_ripe.plant != PLANT_NONE) {
        TEXT_APPEND(words->text, " Next to ripen: %s, in about %s.",
                    PLANTS[news->next_ripe.plant].name,
                    ticks_of_play(scenario, news->next_ripe.ticks).text);
    }
    if (news->next_death.plant != PLANT_NONE) {
        TEXT_APPEND(words->text, " First to die: %s, in about %s.",
                    PLANTS[news->next_death.plant].name,
                    ticks_of_play(scenario, news->next_death.ticks).text);
    }
}

static void append_chance(Sentence *words, const Scenario *scenario, Plant target,
                          const SproutCurve *curve) {
    const double ever = curve->by[curve->last_tick];
    const int half = sprout_curve_tick(curve, 0.5);
    const char *name = target == ANY_PLANT ? "A sprout" : PLANTS[target].name;
    if (ever > 0.95 || (half >= 0 && !curve->is_settled)) {
        TEXT_APPEND(words->text,
                    "%s has an even chance to come within %s, if you leave the plot alone.", name,
                    ticks_of_play(scenario, half).text);
    } else if (curve->is_settled) {
        TEXT_APPEND(words->text,
                    "%s has a %s chance to sprout before its parents die, about %s from now.", name,
                    format_percent(ever, ROUGHLY).text,
                    ticks_of_play(scenario, sprout_curve_tick(curve, 0.99 * ever)).text);
    } else {
        TEXT_APPEND(
            words->text, "%s has a %s chance to come within %s, if you leave the plot alone.", name,
            format_percent(ever, ROUGHLY).text, ticks_of_play(scenario, curve->last_tick).text);
    }
}

Sentence plot_headline(const Scenario *scenario, const PlotNow *plot, Plant target,
                       const SproutCurve *curve, int64_t now) {
    const PlotNews news = plot->news;
    const JuicyWatch watch = plot->juicy;
    Sentence words = {""};
    if (news.new_seeds && !watch.is_ripe) {
        TileSet ripe = news.new_seeds;
        const int tile = take_member(&ripe);
        TEXT_SET(words.text, "Harvest %s in %s: it is ripe, and you lack its seed.",
                 PLANTS[plot_get(&scenario->plot, tile).plant].name,
                 tile_words(scenario, tile).text);
        return words;
    }
    if (watch.count > 0) {
        return juicy_words(scenario, &watch, now);
    }
    if (target != ANY_PLANT && curve->by[curve->last_tick] > 0) {
        append_chance(&words, scenario, target, curve);
    } else if (plot_odds_sum(&plot->odds, ANY_PLANT) > 0 && !news.planted) {
        append_lives(&words, scenario, &news);
        TEXT_APPEND(words.text, " ");
        append_chance(&words, scenario, ANY_PLANT, curve);
    } else {
        append_lives(&words, scenario, &news);
    }
    return words;
}

static Sentence plant_reading(const Scenario *scenario, const PlotNews *news, int tile) {
    const Tile content = plot_get(&scenario->plot, tile);
    Sentence words = {""};
    TEXT_SET(words.text, "%s, age %d: ", PLANTS[content.plant].name, content.age);
    if (has_bit(news->ripe, tile)) {
        TEXT_APPEND(words.text, "ripe");
    } else {
        TEXT_APPEND(words.text, "ripe in about %s",
                    ticks_of_play(scenario, news->ticks_to_ripen[tile]).text);
    }
    if (isinf(news->ticks_to_die[tile])) {
        TEXT_APPEND(words.text, ", and never dies.");
    } else {
        TEXT_APPEND(words.text, ", and dies in about %s.",
                    ticks_of_play(scenario, news->ticks_to_die[tile]).text);
    }
    return words;
}

Sentence tile_reading(const Scenario *scenario, const PlotNow *plot, int tile) {
    if (has_bit(plot->news.planted, tile)) {
        return plant_reading(scenario, &plot->news, tile);
    }
    Odds odds = {.nothing = 0};
    memcpy(odds.of, plot->odds.of[tile], sizeof plot->odds.of[tile]);
    if (odds_likeliest(&odds) == NO_ITEM) {
        if (garden_influence(scenario).at[tile_y(tile)][tile_x(tile)].sheltered) {
            return (Sentence){
                "Nothing can sprout on this tile, which is sheltered from weeds and fungi."};
        }
        return (Sentence){"Nothing can sprout on this tile. e shows the recipes that come close."};
    }
    Sentence words = {"Each tick:"};
    const char *joint = " ";
    for (int plant = odds_likeliest(&odds); plant != NO_ITEM; plant = odds_likeliest(&odds)) {
        TEXT_APPEND(words.text, "%s%s %s", joint, PLANTS[plant].name,
                    format_percent(odds.of[plant], CLOSELY).text);
        odds.of[plant] = 0;
        joint = ", ";
    }
    return words;
}
