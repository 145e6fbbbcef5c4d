// `cookiescope drops`: the sets that the seasons drop.
#pragma once

#include "model/seasons/hunt_set_up.h"
#include "ui/answers/core/answer.h"
#include "ui/answers/moves/move_words.h"

typedef struct {
    bool keeps_wrinklers;
} HuntOptions;

// A row of a table of fields, for a record whose HuntOptions are this member.
#define KEEP_WRINKLERS_FIELD(Record, member)                                                       \
    {                                                                                              \
        FIELD("keep-wrinklers", FIELD_SWITCH, Record, member),                                     \
            .help = "Hunt Easter eggs with golden cookies alone"                                   \
    }

typedef struct {
    HuntOutlook outlooks[HUNT_COUNT];
    HuntSetUp best[HUNT_COUNT];
} Hunts;

extern const Answer DROPS_ANSWER;      // Hunts
extern const Answer HUNT_TIMES_ANSWER; // the same at once, with `best` left empty

// For DROPS_ANSWER: what is lacking, the next try, and the best set-up with its moves.
void hunt_notes(Sheet *sheet, const Reply *reply, Hunt hunt);
Question hunt_question(HuntQuery query);

// "You lack 8 of the 20 Easter eggs. An even chance of them all takes 2 h of play, ..."
Sentence hunt_headline(const Scenario *scenario, const HuntOutlook *outlook);
// In one or two sentences: what to do, for how long, and how long with the best set-up.
Sentence hunt_summary(const Scenario *scenario, const HuntOutlook *outlook, const HuntSetUp *best);
// The next try's chance of something new, for each source that the hunt uses.
Sentence next_try_words(const HuntOutlook *outlook);
// "Omelette, Century egg"
Sentence lacking_words(const Scenario *scenario, Hunt hunt);
// What to change, the time that it saves and what it does to production.
Sentence hunt_set_up_words(const Scenario *scenario, const HuntOutlook *outlook,
                           const HuntSetUp *best);
