#include <stdlib.h>
#include <string.h>

#include "ui/answers/stories/stage.h"

const Story *const STORIES[STORY_COUNT] = {&POOL_STORY, &PASSES_STORY, &CHAIN_STORY,
                                           &SEED_STORY, &LUMP_STORY,   &WAITING_STORY};

const char *story_key(const Story *story) {
    return strchr(story->answer.name, ' ') + 1;
}

Dials story_dials(const Story *story) {
    Dials dials = {.step = 0};
    fields_set_defaults(story->answer.options, &dials);
    return dials;
}

// Whether any dial is off its usual place.
static bool story_is_played(const Story *story, const Dials *dials) {
    Dials usual = story_dials(story);
    usual.step = dials->step;
    bool is_played = false;
    for (int i = 0; i < story->answer.options.count; i++) {
        is_played = is_played || !field_equal(&story->answer.options.rows[i], dials, &usual);
    }
    return is_played;
}

const Field *story_dial(const Story *story, int step) {
    const char *key = story->scenes[step].dial;
    return key ? fields_find(story->answer.options, key) : NULL;
}

static Label dial_label(const Field *dial, const Dials *dials) {
    const double value = field_number(dial, dials);
    return label_of("%s: %s", dial->help,
                    dial->type == FIELD_NUMBER ? PERCENT(value) : label_of("%.0f", value).text);
}

Frame story_frame(const Request *request, const Dials *dials, int step, Shot shot) {
    const Story *story = (const Story *)request->answer;
    const Scene *scene = &story->scenes[step];
    Frame frame = {.step = step, .is_played = story_is_played(story, dials)};
    scene->tell(&(Stage){
        .bakery = request->scenario,
        .now = request->now,
        .dials = *dials,
        .is_revealed = shot.beat != BEAT_ASKING,
        .beat = clamp_int(shot.beat, 0, scene->beats),
        .area = canvas_reset(&frame.picture, max_int(1, shot.width), max_int(1, shot.height)),
        .frame = &frame});
    if (scene->dial) {
        frame.dial = dial_label(story_dial(story, step), dials);
    }
    return frame;
}

bool story_solve(const Request *request, void *result, Problem *problem) {
    (void)problem;
    const Dials *dials = request->options;
    const Shot *shot = (const Shot *)request->input.start;
    Telling *telling = result;
    telling->count = shot || dials->step > 0 ? 1 : ((const Story *)request->answer)->scene_count;
    telling->frames = allocate((size_t)telling->count, sizeof(Frame));
    for (int i = 0; i < telling->count; i++) {
        telling->frames[i] =
            story_frame(request, dials, max_int(0, dials->step - 1) + i,
                        shot ? *shot : (Shot){BEAT_LAST, FRAME_WIDTH, PICTURE_HEIGHT});
    }
    return true;
}

void story_release(void *result) {
    Telling *telling = result;
    for (int i = 0; i < telling->count; i++) {
        canvas_free(&telling->frames[i].picture);
    }
    free(telling->frames);
}

static bool asks(const Frame *frame) {
    return frame->question[0] && !frame->is_played;
}

static void add_frame(Sheet *sheet, const Story *story, const Frame *frame) {
    sheet_note(sheet, "\nStep %d of %d: %s\n%s", frame->step + 1, story->scene_count,
               story->scenes[frame->step].title, frame->lead);
    if (asks(frame)) {
        sheet_note(sheet, "\nGuess before you read on. %s", frame->question);
        for (int i = 0; i < CHOICE_COUNT; i++) {
            sheet_note(sheet, "%c) %s", 'a' + i, frame->choices[i].text)->indent = 2;
        }
    }
    sheet_picture(sheet, &frame->picture);
    sheet_note(sheet, "%s%s", asks(frame) ? label_of("It is %c. ", 'a' + frame->right).text : "",
               frame->moral);
    if (frame->dial.text[0]) {
        sheet_note(sheet, "%s (--%s)", frame->dial.text, story->scenes[frame->step].dial);
    }
}

void story_sheet(const Reply *reply, Sheet *sheet) {
    const Story *story = (const Story *)reply->request.answer;
    const Telling *telling = reply->result;
    sheet_note(sheet, "%s", story->answer.summary);
    for (int i = 0; i < telling->count; i++) {
        add_frame(sheet, story, &telling->frames[i]);
    }
    if (telling->frames[telling->count - 1].step + 1 == story->scene_count) {
        sheet_note(sheet, "\nSo: %s\n%s", story->answer.summary, story->upshot);
    }
    sheet_note(sheet, "\nLessons that go further: %s.", path_commands(story->path).text);
}

static void add_frame_json(cJSON *json, const Story *story, const Frame *frame) {
    json_add_number(json, "step", frame->step + 1);
    json_add_text(json, "title", story->scenes[frame->step].title);
    json_add_text(json, "lead", frame->lead);
    if (asks(frame)) {
        json_add_text(json, "question", frame->question);
        cJSON *choices = json_add_array(json, "choices");
        for (int i = 0; i < CHOICE_COUNT; i++) {
            json_add_text(choices, NULL, frame->choices[i].text);
        }
        json_add_text(json, "answer", frame->choices[frame->right].text);
    }
    json_add_text(json, "moral", frame->moral);
    cJSON *figures = json_add_object(json, "figures");
    for (int i = 0; i < frame->figure_count; i++) {
        json_add_number(figures, frame->figures[i].key, frame->figures[i].value);
    }
}

void story_json(const Reply *reply, cJSON *json) {
    const Story *story = (const Story *)reply->request.answer;
    const Telling *telling = reply->result;
    json_add_text(json, "story", story_key(story));
    json_add_text(json, "question", story->answer.summary);
    cJSON *steps = json_add_array(json, "steps");
    for (int i = 0; i < telling->count; i++) {
        add_frame_json(json_add_object(steps, NULL), story, &telling->frames[i]);
    }
}

void stories_sum_up(Sheet *sheet, bool is_spaced) {
    for (int i = 0; i < STORY_COUNT; i++) {
        sheet_note(sheet, "%s%s", is_spaced && i > 0 ? "\n" : "", STORIES[i]->answer.summary)
            ->role = ROLE_STRONG;
        sheet_note(sheet, "%s", STORIES[i]->upshot)->indent = 2;
    }
}

static void contents_sheet(const Reply *reply, Sheet *sheet) {
    (void)reply;
    Table *table = sheet_table(sheet, "%s", "");
    table_columns(table, "Command|Question");
    for (int i = 0; i < STORY_COUNT; i++) {
        table_row(table);
        table_text(table, "%s", STORIES[i]->answer.name);
        table_text(table, "%s", STORIES[i]->answer.summary);
    }
}

static void contents_json(const Reply *reply, cJSON *json) {
    (void)reply;
    cJSON *keys = json_add_array(json, "stories");
    for (int i = 0; i < STORY_COUNT; i++) {
        json_add_text(keys, NULL, story_key(STORIES[i]));
    }
}

const Answer STORIES_ANSWER = {.name = "story",
                               .summary = "List the stories, which teach the game in pictures",
                               .sheet = contents_sheet,
                               .json = contents_json};
