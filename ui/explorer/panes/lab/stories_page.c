// One story at a time: a guess, the reveal, and a dial to play with.
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/panes/lab/lab_state.h"

enum { BEAT_MS = 250, CONTENTS_WIDTH = 29, NO_GUESS = -1 };

static Theatre *theatre_of(void *state) {
    return &((LabPane *)state)->theatre;
}

static const Story *story_of(const Theatre *theatre) {
    return STORIES[theatre->story];
}

static int step_of(const Theatre *theatre) {
    return max_int(0, theatre->dials.step - 1);
}

static int beats_of(const Theatre *theatre) {
    return story_of(theatre)->scenes[step_of(theatre)].beats;
}

void theatre_go(Theatre *theatre, int story, int step) {
    *theatre =
        (Theatre){.story = wrap_int(story, STORY_COUNT), .beat = BEAT_ASKING, .guess = NO_GUESS};
    theatre->dials = story_dials(story_of(theatre));
    theatre->dials.step = step > 0 ? step + 1 : 0;
}

void theatre_go_on(Theatre *theatre) {
    if (theatre->story + 1 < STORY_COUNT || theatre->is_over) {
        theatre_go(theatre, theatre->story + 1, 0);
        return;
    }
    theatre_go(theatre, theatre->story, story_of(theatre)->scene_count - 1);
    theatre->beat = BEAT_LAST;
    theatre->is_over = true;
}

static const Reply *frame_reply(App *app, const Theatre *theatre, Shot shot) {
    Request request = app_request(app, &story_of(theatre)->answer, &theatre->dials);
    request.input = (Slice){(const char *)&shot, sizeof shot};
    return app_reply(app, request);
}

static const Frame *frame_of(App *app, const Theatre *theatre, Shot shot) {
    return ((const Telling *)frame_reply(app, theatre, shot)->result)->frames;
}

// A step that asks nothing, or whose dial an address has moved, opens revealed.
static void settle(App *app, Theatre *theatre) {
    if (theatre->beat == BEAT_ASKING) {
        const Frame *frame =
            frame_of(app, theatre, (Shot){BEAT_ASKING, FRAME_WIDTH, PICTURE_HEIGHT});
        theatre->beat = frame->question[0] && !frame->is_played ? BEAT_ASKING : BEAT_LAST;
    }
}

bool story_is_asking(const void *state) {
    return is_on_page(state, "stories") && ((const LabPane *)state)->theatre.beat == BEAT_ASKING;
}

bool story_is_unfolding(const void *state) {
    const Theatre *theatre = &((const LabPane *)state)->theatre;
    return is_on_page(state, "stories") && theatre->beat >= 0 && theatre->beat < beats_of(theatre);
}

static void reveal(Theatre *theatre, int guess) {
    theatre->guess = guess;
    theatre->beat = 0;
    theatre->is_playing = true;
    theatre->beat_at = 0;
}

static void turn_step(Theatre *theatre, int steps) {
    const int step = step_of(theatre) + steps;
    if (step >= story_of(theatre)->scene_count) {
        theatre_go_on(theatre);
    } else if (step >= 0) {
        theatre_go(theatre, theatre->story, step);
    }
}

static void go_on(App *app, void *state, int guess) {
    Theatre *theatre = theatre_of(state);
    settle(app, theatre);
    if (story_is_asking(state)) {
        reveal(theatre, guess);
    } else if (story_is_unfolding(state)) {
        theatre->beat = BEAT_LAST;
    } else {
        turn_step(theatre, 1);
    }
}

void story_step_on(App *app, void *state) {
    go_on(app, state, NO_GUESS);
}

void story_enter(App *app, void *state) {
    go_on(app, state, theatre_of(state)->choice);
}

void story_step_back(App *app, void *state) {
    (void)app;
    Theatre *theatre = theatre_of(state);
    turn_step(theatre, theatre->is_over ? 0 : -1);
}

void stories_page_move(App *app, void *state, Motion motion) {
    Theatre *theatre = theatre_of(state);
    const Field *dial = story_dial(story_of(theatre), step_of(theatre));
    settle(app, theatre);
    if (story_is_asking(state)) {
        theatre->choice = clamp_int(theatre->choice + motion.dy + motion.dx, 0, CHOICE_COUNT - 1);
    } else if (motion.dx && dial) {
        field_step(dial, &theatre->dials, motion.dx);
        theatre->beat = BEAT_LAST;
    } else if (motion.dy) {
        const int beats = beats_of(theatre);
        theatre->beat = clamp_int(min_int(theatre->beat, beats) + motion.dy, 0, beats);
        theatre->is_playing = false;
    }
}

static void describe_story(const App *app, const void *context, int index, PickerRow *row) {
    (void)app;
    (void)context;
    row->name = label_of("%s", story_key(STORIES[index]));
    row->detail = label_of("%s", STORIES[index]->answer.summary);
}

static void open_story(App *app, void *context, int index) {
    (void)app;
    theatre_go(context, index, 0);
}

void choose_story(App *app, void *state) {
    Theatre *theatre = theatre_of(state);
    picker_open(app, &(Picker){"Story", STORY_COUNT, theatre->story, false, describe_story,
                               open_story, theatre, 0});
}

static void draw_contents(const Theatre *theatre, Area area) {
    Pen pen = {.area = draw_box(area, "Stories"), .indent = 2};
    for (int i = 0; i < STORY_COUNT; i++) {
        const bool is_open = i == theatre->story && !theatre->is_over;
        pen_write(&pen, is_open ? ROLE_STRONG : ROLE_DIM, "%s: %s\n", story_key(STORIES[i]),
                  STORIES[i]->answer.summary);
        for (int step = 0; is_open && step < STORIES[i]->scene_count; step++) {
            pen_write(&pen, step == step_of(theatre) ? ROLE_GOLD : ROLE_TEXT, "%s %s\n",
                      step == step_of(theatre) ? "▸" : " ", STORIES[i]->scenes[step].title);
        }
        pen_write(&pen, ROLE_TEXT, "\n");
    }
}

static void draw_picture(Area area, const Canvas *picture) {
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const CanvasCell *cell = &picture->cells[y * picture->width + x];
            if (cell->character) {
                area_put(area, x, y, cell->character, cell->role);
            }
        }
    }
}

static void draw_question(Theatre *theatre, const Frame *frame, Area area) {
    draw_divider(&area, "Your guess");
    area_text(area_take_top(&area, 1), 0, 0, ROLE_STRONG, frame->question);
    for (int i = 0; i < CHOICE_COUNT; i++) {
        const Area line = area_line(area, i);
        area_text(line, 0, 0, ROLE_KEY, i == theatre->choice ? "▸" : "");
        area_text(line, 2, 0, i == theatre->choice ? ROLE_SELECTED : ROLE_TEXT,
                  frame->choices[i].text);
        area_on_click(line,
                      (Click){.cursor = {&theatre->choice}, .value = {i}, .key = PRESS_ENTER});
    }
}

static void draw_moral(const Theatre *theatre, const Frame *frame, Area area) {
    const bool has_dial = frame->dial.text[0];
    if (theatre->beat < beats_of(theatre)) {
        draw_divider(&area, "%s  (Space skips to the end, ↑ ↓ go frame by frame)",
                     theatre->is_playing ? "Playing" : "Paused");
    } else {
        draw_divider(&area, "%s%s", frame->dial.text, has_dial ? "  (← → arrows move it)" : "");
    }
    Pen pen = {.area = area};
    if (frame->question[0] && !frame->is_played) {
        const bool is_right = theatre->guess == frame->right;
        const bool has_guessed = theatre->guess != NO_GUESS;
        pen_write(&pen,
                  is_right      ? ROLE_GOOD
                  : has_guessed ? ROLE_BAD
                                : ROLE_STRONG,
                  "%s: %s.\n",
                  is_right      ? "✓ Right"
                  : has_guessed ? "✗ No. The answer"
                                : "The answer",
                  frame->choices[frame->right].text);
    }
    pen_write(&pen, ROLE_TEXT, "%s", frame->moral);
}

// A frame is also drawn for every key, so beats go by the clock. One that stands still, as under
// --now, counts the frames instead.
static void play(App *app, Theatre *theatre) {
    const int64_t now = app_now(app);
    theatre->is_playing = theatre->is_playing && theatre->beat < beats_of(theatre);
    if (!theatre->is_playing) {
        return;
    }
    const int64_t waited = now - theatre->beat_at;
    if (waited <= 0 || waited >= BEAT_MS / 2) {
        theatre->beat += theatre->beat_at != 0;
        theatre->beat_at = now;
    }
    app_redraw_in(app, BEAT_MS);
}

static void draw_ending(Area area) {
    const Area inside = draw_box(area, "The end: six questions, answered");
    Sheet sheet = {0};
    int top = 0;
    stories_sum_up(&sheet, inside.height >= 2 * PICTURE_HEIGHT);
    sheet_note(&sheet,
               "\nNext, press e on a figure in any pane to see how it comes about, or v for "
               "the lessons. / opens a story again.")
        ->role = ROLE_GOLD;
    sheet_show(inside, &sheet, &top);
}

void stories_page_draw(App *app, void *state, Area area) {
    Theatre *theatre = theatre_of(state);
    const Story *story = story_of(theatre);
    const int step = step_of(theatre);
    if (area.width >= FRAME_WIDTH + 4 + CONTENTS_WIDTH + 16) {
        draw_contents(theatre, area_take_left(&area, CONTENTS_WIDTH));
    }
    if (theatre->is_over) {
        draw_ending(area);
        return;
    }
    settle(app, theatre);
    play(app, theatre);
    Area inside = draw_box(area, "%s", story->answer.summary);
    const int cramped = inside.width < FRAME_WIDTH;
    const int roomy = inside.height > 2 * PICTURE_HEIGHT;
    const Area lead = area_take_top(&inside, LEAD_LINES + cramped + roomy);
    const Area foot = area_take_bottom(&inside, MORAL_LINES + 2);
    area_take_bottom(&inside, roomy);
    const Frame *frame = frame_of(app, theatre, (Shot){theatre->beat, inside.width, inside.height});
    draw_paragraph(lead, ROLE_TEXT, "%s", frame->lead);
    if (inside.height < PICTURE_HEIGHT - 2) {
        draw_notice(inside, "The picture needs a window of 80 x 24.");
    } else {
        draw_picture(inside, &frame->picture);
    }
    if (theatre->beat == BEAT_ASKING) {
        draw_question(theatre, frame, foot);
    } else {
        draw_moral(theatre, frame, foot);
    }
    const bool is_last = step + 1 == story->scene_count;
    draw_footnote(foot, "%sStep %d of %d: %s",
                  is_last ? label_of("> lessons on %s · ", story->path->name).text : "", step + 1,
                  story->scene_count, story->scenes[step].title);
}

void stories_page_report(App *app, void *state, Sheet *sheet) {
    if (theatre_of(state)->is_over) {
        stories_sum_up(sheet, true);
        return;
    }
    reply_report(
        frame_reply(app, theatre_of(state), (Shot){BEAT_LAST, FRAME_WIDTH, PICTURE_HEIGHT}), sheet);
}
