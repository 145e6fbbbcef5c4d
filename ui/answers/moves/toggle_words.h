// What a change of settings is called, and why it may leave a page as it was.
#pragma once

#include "model/bakery/scenario.h"
#include "ui/answers/text/format.h"

typedef enum {
    ABOUT_A_FIGURE, // for the pages of Explain, which have a comparison of their own
    ABOUT_EVERYTHING,
    ABOUT_PRODUCTION,
    ABOUT_GARDEN,
    ABOUT_COOKIES,
    ABOUT_SPELLS,
    ABOUT_LUMPS,
    ABOUT_EXAMPLES,
} About;

// "Dirt", "Angered", "Without Dragon's Curve"
Label toggle_name(const Scenario *before, const Scenario *now);
// How it acts on that subject, "one try a tick, not three"; "" if there is nothing short to say.
Label toggle_mechanism(const Scenario *before, const Scenario *now, About about);
// "soil does not touch sugar lumps"
const char *toggle_why_nothing(const Scenario *before, const Scenario *now, About about);
// "Curve" for Dragon's Curve: the word that players use for an aura.
Label aura_brief(Aura aura);
