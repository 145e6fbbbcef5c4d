#include "model/garden/play.h"

#include "model/garden/tiles.h"

SeedStory *play_begin_story(Play *play, Plant plant) {
    SeedStory *story = &play->seeds[plant];
    if (!story->begun) {
        *story = (SeedStory){play->ticks, play->minutes, .method = NO_METHOD, .begun = true};
    }
    return story;
}

void play_note_unlocks(Play *play, BitSet unlocked) {
    while (unlocked) {
        SeedStory *story = play_begin_story(play, take_member(&unlocked));
        story->unlocked = play->ticks;
        story->minutes = play->minutes;
    }
}

void play_end(Play *play, BitSet missed) {
    play->missed = missed;
    play_note_unlocks(play, missed);
}
