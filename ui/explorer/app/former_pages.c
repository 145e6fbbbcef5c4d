#include "ui/explorer/app/former_pages.h"

static const FormerPage FORMER_PAGES[] = {
    {"compare", "Compare", "today", "today/bakery", false},
    {"growth", "Growth", "garden", "garden/plot", false},
    {"simulate", "Simulate", "garden", "garden/plot", false},
    {"route", "Route", "garden", "garden/seeds", false},
    {"drops", "Drops", "garden", "today/drops", false},
    {"odds", "Odds", "cookies", "cookies/chain", false},
    {"phases", "Phases", "cookies", "cookies/chain", false},
    {"spawn", "Wait", "cookies", "cookies/timing", false},
    {"overlap", "Overlap", "cookies", "cookies/timing", false},
    {"bank", "Bank", "cookies", "cookies/worth", false},
    {"links", "Links", "cookies", "cookies/worth", false},
    {"orbs", "Orbs", "cookies", "cookies/worth", false},
    {"route", "Route", "fate", "fate/combo", false},
    {"ahead", "Ahead", "fate", "fate/combo", false},
    {"combos", "Combos", "fate", "fate/combo", true},
    {"cases", "Replaced pool", "fate", "fate/odds", false},
    {"plans", "Plans", "lumps", "lumps/plan", false},
    {"golden", "Soonest golden", "lumps", "lumps/plan", false},
    {"summary", "Summary", "lumps", "lumps/plan", true},
    {"check", "Check", "lumps", "lumps/plan", false},
    {"sandbox", "Pool sandbox", "lab", "lab/sandbox", false},
    {"matrix", "Its chain", "lab", "lab/sandbox", true},
};

const FormerPage *former_page(Slice pane, Slice page) {
    for (const FormerPage *row = FORMER_PAGES; row < FORMER_PAGES + COUNT_OF(FORMER_PAGES); row++) {
        const Vocabulary one = {&row->key, &row->name, sizeof *row, 1, NULL};
        if (slice_equals(pane, row->pane) && vocabulary_find(&one, page) == 0) {
            return row;
        }
    }
    return NULL;
}
