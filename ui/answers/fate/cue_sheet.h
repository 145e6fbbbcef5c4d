// A script of spells laid out to play from: its moves, with the way folded and cues between them.
#pragma once

#include "model/fate/buy_back.h"
#include "ui/answers/moves/move_words.h"

typedef enum {
    LINE_MOVE,
    LINE_FOLD,     // casts on the way, with their waits
    LINE_READY,    // get the buffs to cast it on
    LINE_GO,       // the timed part begins
    LINE_STAY,     // how long the first cookie can be left
    LINE_WHY_BUY,  // towers, after the last cast
    LINE_BUY_BACK, // after the last move
} LineKind;

typedef struct {
    LineKind kind;
    int first; // the moves before this line
    int count; // of moves in it
} CueLine;

typedef struct {
    const Scenario *scenario;
    const Script *script;
    int burst;       // the first of its timed moves
    int done;        // the moves that are ticked off; buying back is one more
    bool folds;      // a long way, but for the cast at hand
    bool is_expert;  // and so has less time for a move
    bool is_at_once; // it counts on magic or luck that waiting would change
    Sentence held;   // the buffs to cast it on; may be empty

    // From cue_sheet_lay_out.
    BuyBack buy_back;
    int count;
    CueLine *lines;
} CueSheet;

// Free it.
void cue_sheet_lay_out(CueSheet *cues);
void cue_sheet_free(CueSheet *cues);
// The moves, and buying back if towers stay sold.
int cue_sheet_steps(const CueSheet *cues);
// The first line that is not ticked off, or else the last.
int cue_sheet_next_line(const CueSheet *cues);
// `count` lines from `first` on. `!` marks the moves made while a gamble is in the air.
void cue_sheet_table(Table *table, const CueSheet *cues, int first, int count);
// Lays it out, and adds all its lines as a table.
void cue_sheet_notes(Sheet *sheet, CueSheet cues);
