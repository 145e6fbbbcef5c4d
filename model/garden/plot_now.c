#include "model/garden/plot_now.h"

void plot_now(const Scenario *scenario, PlotNow *now) {
    plot_odds(scenario, &now->odds);
    now->news = plot_news(scenario);
    now->juicy = juicy_watch(scenario);
    now->species = 0;
    for (TileSet rest = now->news.planted; rest;) {
        const int tile = take_member(&rest);
        now->species |= bit_of(plot_get(&scenario->plot, tile).plant);
    }
}
