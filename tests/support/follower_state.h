// What the follower's files share.
#pragma once

#include "model/spells/grimoire.h"
#include "tests/support/follower.h"

enum { FOLLOWER_FPS = 30 };

typedef struct {
    Followed out;
    const Scenario *save;
    Habits habits;
    QuickRandom luck;
    const cJSON *move;
    Scenario exported;
    bool fell;
    bool heeds_grimoire; // not for a lump, whose long waits it would only slow down
    bool pantheon_broken;
    int cookie_count;
    struct {
        Effect effect;
        double fades;
    } cookies[FOLLOWED_COOKIES_MAX];
    int gamble_count;
    struct {
        Spell spell;
        double cost;
        double fee;
    } gambles[FOLLOWED_COOKIES_MAX];
} Follower;

// Notes the first failure. Returns `holds`.
bool follower_needs(Follower *it, bool holds, const char *what);
bool follower_pays(Follower *it, double price);
bool follower_opens(Follower *it, Building building, int level);
// A member of the present move. A name that is missing gives -1.
double follower_number(const Follower *it, const char *key);
int follower_name(const Follower *it, const char *key, const Vocabulary *words);
bool follower_says(const Follower *it, const char *key, const char *text);
void follower_frames(Follower *it, int frames);

// In follower_minigames.c. False if the move is none of the grimoire's or the garden's.
bool follower_plays_minigame(Follower *it);
void follower_grimoire_frame(Follower *it);
