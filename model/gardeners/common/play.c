#include "model/gardeners/common/play.h"

#include "model/garden/tiles.h"

SeedRecord *play_begin_seed(Play *play, Plant plant) {
    SeedRecord *record = &play->seeds[plant];
    if (!record->begun) {
        *record = (SeedRecord){play->ticks, play->minutes, .method = NO_METHOD, .begun = true};
    }
    return record;
}

void play_note_unlocks(Play *play, BitSet unlocked) {
    while (unlocked) {
        SeedRecord *record = play_begin_seed(play, take_member(&unlocked));
        record->unlocked = play->ticks;
        record->minutes = play->minutes;
    }
}

void play_end(Play *play, BitSet missed) {
    play->missed = missed;
    play_note_unlocks(play, missed);
}
