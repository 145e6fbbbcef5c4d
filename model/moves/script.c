#include "model/moves/script.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

void script_stop(Script *script, Obstacle obstacle) {
    if (script_is_followable(script)) {
        script->obstacle = obstacle;
    }
}

static void count_in(Script *script, const MadeMove *made) {
    script->price = fmin(script->price + made->price, DBL_MAX);
    script_stop(script, made->obstacle);
}

bool script_add(Script *script, Playthrough *game, Move move) {
    if (script->count == script->capacity) {
        script->capacity = 2 * script->capacity + 12;
        script->moves = reallocate(script->moves, (size_t)script->capacity, sizeof(MadeMove));
    }
    MadeMove *made = &script->moves[script->count];
    script->count++;
    *made = playthrough_make(game, move);
    count_in(script, made);
    return made->obstacle.kind == OBSTACLE_NONE;
}

bool script_try(Script *script, Playthrough *game, Move move) {
    return playthrough_obstacle(game, move).kind == OBSTACLE_NONE && script_add(script, game, move);
}

void script_open(Script *script, Playthrough *game, Minigame minigame) {
    if (minigame_obstacle(&game->scenario, minigame).kind == OBSTACLE_NO_BUILDING) {
        script_add(script, game, move_set_count(MINIGAMES[minigame].building, 1));
    }
}

void script_cut(Script *script, int count) {
    *script = (Script){.moves = script->moves, .count = count, .capacity = script->capacity};
    for (int i = 0; i < count; i++) {
        count_in(script, &script->moves[i]);
    }
}

double script_net_price(const Script *script) {
    double price = script->price;
    for (int i = 0; i < script->count; i++) {
        price -= script->moves[i].refund;
    }
    return price;
}

Script script_copy(const Script *script) {
    Script copy = *script;
    copy.capacity = script->count;
    copy.moves = script->count
                     ? allocate_copy(script->moves, (size_t)script->count * sizeof(MadeMove))
                     : NULL;
    return copy;
}

void script_free(Script *script) {
    free(script->moves);
    *script = (Script){0};
}
