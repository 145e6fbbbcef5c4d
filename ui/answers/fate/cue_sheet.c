#include "ui/answers/fate/cue_sheet.h"

#include <stdlib.h>

enum { WAY_SHOWN_WHOLE = 6, LINES_BESIDE_MOVES = 5 };

static void add_line(CueSheet *cues, LineKind kind, int first, int count) {
    cues->lines[cues->count] = (CueLine){kind, first, count};
    cues->count++;
}

static void add_stretch(CueSheet *cues, int from, int to, bool folds) {
    if (folds && to - from > 2) {
        add_line(cues, LINE_FOLD, from, to - from);
        return;
    }
    for (int i = from; i < to; i++) {
        add_line(cues, LINE_MOVE, i, 1);
    }
}

// The cast at hand stays open, with its landing and its wait. So does a last wait for something
// else.
static void add_way(CueSheet *cues) {
    const MadeMove *moves = cues->script->moves;
    const bool folds = cues->folds && cues->burst > WAY_SHOWN_WHOLE;
    const int end =
        cues->burst - (cues->burst > 0 && moves[cues->burst - 1].move.kind == MOVE_WAIT);
    int from = min_int(cues->done, end);
    while (from > 0 && from < end && moves[from].move.kind != MOVE_CAST) {
        from--;
    }
    int to = from;
    for (int casts = 0; to < end && (moves[to].move.kind != MOVE_CAST || casts++ == 0);) {
        to++;
    }
    add_stretch(cues, 0, from, folds);
    add_stretch(cues, from, to, false);
    add_stretch(cues, to, end, folds);
    add_stretch(cues, end, cues->burst, false);
}

static bool is_spell(const MadeMove *made) {
    return made->move.kind == MOVE_CAST || made->move.kind == MOVE_LAND;
}

static bool buys_for_a_special(const Script *script, int index) {
    const MadeMove *made = &script->moves[index];
    if (made->move.kind != MOVE_SET_COUNT || made->move.count.to < made->owned) {
        return false;
    }
    bool has_special = false;
    for (made++; made < script->moves + script->count && !is_spell(made); made++) {
        has_special = has_special || (made->move.kind == MOVE_CLICK &&
                                      made->move.cookie.gives == EFFECT_BUILDING_SPECIAL);
    }
    return has_special && made == script->moves + script->count;
}

static void add_burst(CueSheet *cues) {
    const Script *script = cues->script;
    bool has_told_stay = false;
    bool has_told_why = false;
    if (cues->held.text[0]) {
        add_line(cues, LINE_READY, cues->burst, 0);
    }
    add_line(cues, LINE_GO, cues->burst, 0);
    for (int i = cues->burst; i < script->count; i++) {
        const MadeMove *made = &script->moves[i];
        add_line(cues, LINE_MOVE, i, 1);
        if (!has_told_stay && is_spell(made) && made->move.cookie.gives != NO_COOKIE &&
            made->move.cookie.gives != EFFECT_STORM_DROP && i + 1 < script->count &&
            made[1].move.kind != MOVE_CLICK) {
            has_told_stay = true;
            add_line(cues, LINE_STAY, i + 1, 0);
        } else if (!has_told_why && buys_for_a_special(script, i)) {
            has_told_why = true;
            add_line(cues, LINE_WHY_BUY, i + 1, 0);
        }
    }
}

void cue_sheet_lay_out(CueSheet *cues) {
    cues->buy_back = buy_back_after(cues->scenario, cues->script);
    cues->count = 0;
    cues->lines = allocate((size_t)cues->script->count + LINES_BESIDE_MOVES, sizeof *cues->lines);
    add_way(cues);
    add_burst(cues);
    if (cues->buy_back.towers > 0) {
        add_line(cues, LINE_BUY_BACK, cues->script->count, 1);
    }
}

void cue_sheet_free(CueSheet *cues) {
    free(cues->lines);
    cues->lines = NULL;
}

int cue_sheet_steps(const CueSheet *cues) {
    return cues->script->count + (cues->buy_back.towers > 0);
}

int cue_sheet_next_line(const CueSheet *cues) {
    int line = 0;
    while (line < cues->count - 1 &&
           (cues->lines[line].first < cues->done || cues->lines[line].kind == LINE_STAY ||
            cues->lines[line].kind == LINE_WHY_BUY)) {
        line++;
    }
    return line;
}
