// One story at a time: a guess, the reveal, and a dial to play with.
#include "ui/explorer/draw/slider.h"
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/panes/lab/lab_state.h"

enum { BEAT_MS = 250, CONTENTS_WIDTH = 29, NO_GUESS = -1 };
enum { UPRIGHT_FOOT_LINES = 8 }; // a divider, the dial, the verdict and five lines of the moral

static StoryPlace *story_place_of(void *state) {
    return &((LabPane *)state)->reading;
}

static const Story *story_of(const StoryPlace *reading) {
    return STORIES[reading->story];
}

static int step_of(const StoryPlace *reading) {
    return max_int(0, reading->dials.step - 1);
}

static int beats_of(const StoryPlace *reading) {
    return story_of(reading)->scenes[step_of(reading)].beats;
}

void story_go(StoryPlace *reading, int story, int step) {
    *reading =
        (StoryPlace){.story = wrap_int(story, STORY_COUNT), .beat = BEAT_ASKING, .guess = NO_GUESS};
    reading->dials = story_dials(story_of(reading));
    reading->dials.step = step > 0 ? step + 1 : 0;
}

static const Reply *frame_reply(App *app, const Scenario *scenario, const StoryPlace *reading,
                                Shot shot) {
    Request request = app_request_about(app, scenario, &story_of(reading)->answer, &reading->dials);
    request.input = (Slice){(const char *)&shot, sizeof shot};
    return app_reply(app, request);
}

static const Frame *frame_of(App *app, const StoryPlace *reading, Shot shot) {
    return ((const Telling *)frame_reply(app, app_scenario(app), reading, shot)->result)->frames;
}

// A step that asks nothing, or whose dial an address has moved, opens revealed.
static void settle(App *app, StoryPlace *reading) {
    if (reading->beat == BEAT_ASKING) {
        const Frame *frame =
            frame_of(app, reading, (Shot){BEAT_ASKING, FRAME_WIDTH, PICTURE_HEIGHT});
        reading->beat = frame->question[0] && !frame->is_played ? BEAT_ASKING : BEAT_LAST;
    }
}

bool story_is_asking(const void *state) {
    return is_on_page(state, "stories") && ((const LabPane *)state)->reading.beat == BEAT_ASKING;
}

bool story_is_unfolding(const void *state) {
    const StoryPlace *reading = &((const LabPane *)state)->reading;
    return is_on_page(state, "stories") && reading->beat >= 0 && reading->beat < beats_of(reading);
}

static void reveal(StoryPlace *reading, int guess) {
    reading->guess = guess;
    reading->beat = 0;
    reading->is_playing = true;
    reading->beat_at = 0;
}

static void turn_step(StoryPlace *reading, int steps) {
    const int step = step_of(reading) + steps;
    if (step >= story_of(reading)->scene_count) {
        reading->is_over = true;
    } else if (step >= 0) {
        story_go(reading, reading->story, step);
    }
}

static void go_on(App *app, void *state, int guess) {
    StoryPlace *reading = story_place_of(state);
    settle(app, reading);
    if (story_is_asking(state)) {
        reveal(reading, guess);
    } else if (story_is_unfolding(state)) {
        reading->beat = BEAT_LAST;
    } else {
        turn_step(reading, 1);
    }
}

void story_step_on(App *app, void *state) {
    go_on(app, state, NO_GUESS);
}

void story_enter(App *app, void *state) {
    go_on(app, state, story_place_of(state)->choice);
}

void story_step_back(App *app, void *state) {
    (void)app;
    StoryPlace *reading = story_place_of(state);
    turn_step(reading, reading->is_over ? 0 : -1);
}

void stories_page_move(App *app, void *state, Motion motion) {
    StoryPlace *reading = story_place_of(state);
    const Field *dial = story_dial(story_of(reading), step_of(reading));
    settle(app, reading);
    if (reading->is_over) {
        return;
    }
    if (story_is_asking(state)) {
        reading->choice = clamp_int(reading->choice + motion.dy + motion.dx, 0, CHOICE_COUNT - 1);
    } else if (motion.dx && dial) {
        field_step(dial, &reading->dials, motion.dx);
        reading->beat = BEAT_LAST;
    } else if (motion.dy) {
        const int beats = beats_of(reading);
        reading->beat = clamp_int(min_int(reading->beat, beats) + motion.dy, 0, beats);
        reading->is_playing = false;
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
    story_go(context, index, 0);
}

void choose_story(App *app, void *state) {
    StoryPlace *reading = story_place_of(state);
    picker_open(app, &(Picker){.title = "Story",
                               .count = STORY_COUNT,
                               .selected = reading->story,
                               .describe = describe_story,
                               .choose = open_story,
                               .context = reading});
}

static void draw_contents(const StoryPlace *reading, Area area) {
    Pen pen = {.area = draw_box(area, "Stories"), .indent = 2};
    for (int i = 0; i < STORY_COUNT; i++) {
        const bool is_open = i == reading->story;
        pen_write(&pen, is_open ? ROLE_STRONG : ROLE_DIM, "%s: %s\n", story_key(STORIES[i]),
                  STORIES[i]->answer.summary);
        for (int step = 0; is_open && step < STORIES[i]->scene_count; step++) {
            pen_write(&pen, step == step_of(reading) ? ROLE_GOLD : ROLE_TEXT, "%s %s\n",
                      step == step_of(reading) ? "▸" : " ", STORIES[i]->scenes[step].title);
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

static void draw_question(StoryPlace *reading, const Frame *frame, Area area) {
    draw_divider(&area, "Your guess");
    const int spacing = window_is_upright(area) ? 2 : 1; // for a finger
    draw_paragraph(area_take_top(&area, spacing), ROLE_STRONG, "%s", frame->question);
    for (int i = 0; i < CHOICE_COUNT; i++) {
        const Area line = area_take_top(&area, spacing);
        draw_choice(line, frame->choices[i].text, i == reading->choice);
        area_on_click(line, (Click){.cursor = {&reading->choice},
                                    .value = {i},
                                    .key = PRESS_ENTER,
                                    .acts_at_once = true});
    }
}

static void draw_arrow(Area room, const char *arrow, Key key) {
    write_left(room, ROLE_KEY, "%s", arrow);
    area_on_click(room, (Click){.key = key});
}

static void draw_dial(StoryPlace *reading, Area line) {
    draw_arrow(area_take_left(&line, text_width(" ← ")), " ← ", PRESS_LEFT);
    draw_arrow(area_take_right(&line, text_width(" → ")), " → ", PRESS_RIGHT);
    slider_draw(line, story_dial(story_of(reading), step_of(reading)), &reading->dials,
                (Click){.cursor = {&reading->clicked}});
}

void slide_dial(App *app, void *state) {
    (void)app;
    StoryPlace *reading = story_place_of(state);
    const Field *dial = story_dial(story_of(reading), step_of(reading));
    if (dial) {
        slider_set(dial, &reading->dials, reading->clicked);
        reading->beat = BEAT_LAST;
    }
}

static void draw_moral(StoryPlace *reading, const Frame *frame, Area area) {
    const bool has_dial = frame->dial.text[0];
    if (reading->beat < beats_of(reading)) {
        draw_divider(&area, "%s  (Space skips%s, ↑ ↓ go frame by frame)",
                     reading->is_playing ? "Playing" : "Paused",
                     window_is_narrow(area) ? "" : " to the end");
    } else {
        Area divider = area_line(area, 0);
        draw_divider(&area, "%s", frame->dial.text);
        if (has_dial) {
            draw_dial(reading, window_is_upright(area) ? area_take_top(&area, 1)
                                                       : area_share_right(&divider, 0.4));
        }
    }
    Pen pen = {.area = area};
    if (frame->question[0] && !frame->is_played) {
        const bool is_right = reading->guess == frame->right;
        const bool has_guessed = reading->guess != NO_GUESS;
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

static void play(App *app, StoryPlace *reading) {
    if (reading->beat >= beats_of(reading)) {
        reading->is_playing = false;
    }
    if (reading->is_playing && app_beat_is_due(app, &reading->beat_at, BEAT_MS)) {
        reading->beat++;
    }
}

// The story's question and its answer, under those of the stories before it.
static void draw_ending(const StoryPlace *reading, Area area) {
    const bool is_last = reading->story + 1 == STORY_COUNT;
    Area inside = draw_box(area, "The end of story %d of %d", reading->story + 1, STORY_COUNT);
    const Area foot = area_take_bottom(&inside, window_is_narrow(area) ? 3 : 2);
    for (int i = 0; i < STORY_COUNT; i++) {
        const bool is_this = i == reading->story;
        area_take_top(&inside,
                      window_is_tall(area) || (!is_last && (is_this || i == reading->story + 1)));
        write_paragraph(&inside, is_this ? ROLE_STRONG : ROLE_DIM, "%d. %s", i + 1,
                        STORIES[i]->answer.summary);
        if (i <= reading->story) {
            write_paragraph(&inside, is_this ? ROLE_GOLD : ROLE_TEXT, "   %s", STORIES[i]->upshot);
        }
    }
    if (is_last) {
        draw_paragraph(foot, ROLE_TEXT,
                       "That is all six. Press e on a figure in any pane to see how it comes "
                       "about, or v for the lessons.");
    } else {
        draw_paragraph(foot, ROLE_TEXT,
                       "Space goes on to the next story, and > to the lessons on %s.",
                       story_of(reading)->path->name);
    }
}

void stories_page_draw(App *app, void *state, Area area) {
    StoryPlace *reading = story_place_of(state);
    const Story *story = story_of(reading);
    const int step = step_of(reading);
    if (window_is_wide(area)) {
        draw_contents(reading, area_take_left(&area, CONTENTS_WIDTH));
    }
    if (reading->is_over) {
        draw_ending(reading, area);
        return;
    }
    settle(app, reading);
    play(app, reading);
    Area inside = draw_box(area, "%s", story->answer.summary);
    const int cramped = inside.width < FRAME_WIDTH;
    const int roomy = !cramped && inside.height > 2 * PICTURE_HEIGHT;
    const Area lead =
        area_take_top(&inside, LEAD_LINES + cramped + roomy + window_is_upright(area));
    const Area foot =
        area_take_bottom(&inside, window_is_upright(area) ? UPRIGHT_FOOT_LINES : MORAL_LINES + 2);
    area_take_bottom(&inside, roomy);
    const Frame *frame = frame_of(app, reading, (Shot){reading->beat, inside.width, inside.height});
    draw_paragraph(lead, ROLE_TEXT, "%s", frame->lead);
    if (inside.height < PICTURE_HEIGHT - 2) {
        draw_notice(inside, "The picture needs a window of 80 x 24.");
    } else {
        draw_picture(inside, &frame->picture);
    }
    if (reading->beat == BEAT_ASKING) {
        draw_question(reading, frame, foot);
    } else {
        draw_moral(reading, frame, foot);
    }
    const bool offers_lessons = step + 1 == story->scene_count && !window_is_narrow(area);
    draw_footnote(foot, "%sStep %d of %d: %s",
                  offers_lessons ? label_of("> lessons on %s · ", story->path->name).text : "",
                  step + 1, story->scene_count, story->scenes[step].title);
}

void stories_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    const StoryPlace *reading = story_place_of(state);
    // The figure would give a guess away.
    if (step_of(reading) + 1 < story_of(reading)->scene_count || story_is_asking(state)) {
        return;
    }
    const Telling *telling =
        frame_reply(app, scenario, reading, (Shot){BEAT_LAST, FRAME_WIDTH, PICTURE_HEIGHT})->result;
    figures_add(figures, telling->frames->own_name.text, 0, telling->frames->own_value,
                NO_PREFERENCE);
}

void stories_page_report(App *app, void *state, Sheet *sheet) {
    if (story_place_of(state)->is_over) {
        stories_sum_up(sheet, true);
        return;
    }
    reply_report(frame_reply(app, app_scenario(app), story_place_of(state),
                             (Shot){BEAT_LAST, FRAME_WIDTH, PICTURE_HEIGHT}),
                 sheet);
}
