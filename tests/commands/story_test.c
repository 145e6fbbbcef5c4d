// The stories: their figures against formulas and other commands, and their frames against the
// room.
#include <stdlib.h>
#include <string.h>

#include "tests/support/command.h"
#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/explain/inquiry.h"
#include "ui/answers/stories/story.h"
#include "ui/explorer/draw/widgets.h"

static double figure_of(const char *story, const char *key) {
    return number_of(label_of("story %s", story).text, label_of("steps/0/figures/%s", key).text);
}

TEST(the_formulas_that_the_stories_state_are_the_engines) {
    const double p = 0.3;
    assert_near(figure_of("pool --step 3 --chance 0.3 --rival 0.8", "real_chance"), p - p * 0.8 / 2,
                1e-12);
    assert_near(figure_of("pool --step 4 --chance 0.3", "real_chance"), p - p * p + p * p * p / 3,
                1e-12);
    assert_near(figure_of("passes --step 4 --chance 0.3", "gain"), (1 - pow(1 - p, 3)) / p, 1e-12);
    assert_near(figure_of("chain --step 2 --removal 0.3", "repeats"), (1 - p) / 2, 1e-9);
    assert_near(figure_of("lump --step 3", "ms_per_grandma"), 6000, 0);
}

TEST(the_answers_to_the_guesses_hold) {
    assert_true(figure_of("passes --step 2", "in_all") <
                2 * figure_of("passes --step 1", "one_pass"));
    assert_near(figure_of("passes --step 4", "gain"), 2.95, 0.05);
    assert_true(figure_of("chain --step 3", "rare_with_rule") >
                figure_of("chain --step 3", "rare_without"));
    assert_true(figure_of("seed --step 3", "pick_draw") < 1.0 / 3);
    assert_prints("story seed --step 4", "In Easter: Click frenzy, from the pool");
    assert_near(figure_of("lump --step 4 --lag 1", "is_golden"), 1, 0);
    assert_near(figure_of("lump --step 4", "is_golden"), 0, 0);
    assert_near(figure_of("lump --step 5", "hit"), 0.02, 0.011);
    assert_near(figure_of("waiting --step 2", "mean_seconds"), 450, 30);
    assert_near(figure_of("waiting --step 3", "spread_seconds"), 120, 45);
    assert_true(figure_of("waiting --step 4", "longest_steady") >
                2 * figure_of("waiting --step 4", "longest_rising"));
}

TEST(the_last_step_is_about_the_bakery) {
    assert_near(figure_of("passes --step 5", "in_all"), 0.002988028, 1e-9);
    assert_near(figure_of("seed --step 5 --spells-cast 77 --casts 2", "count"), 79, 0);
    assert_prints("story seed --step 5 --rules 2.052", "Valentine's day, Easter.");
    assert_prints("story pool --step 5 --plot empty", "No empty tile of yours");
    assert_prints("story lump --step 6 --lumps off", "no lump to foretell");
    cJSON *next = json_of_command("lump predict --grandmas 123");
    assert_near(figure_of("lump --step 6 --grandmas 123", "born"),
                strtod(cJSON_GetStringValue(json_member(next, "born")), NULL), 0);
    cJSON_Delete(next);
    assert_near(figure_of("waiting --step 5 --upgrades lucky-day", "mean_seconds"),
                number_of("golden --upgrades lucky-day", "spawn/mean_seconds"), 0);
}

static void check_fit(const char *text, int lines) {
    if (text_lines(text, FRAME_WIDTH) > lines || strstr(text, "nan%")) {
        fail_msg("does not fit %d lines: %s", lines, text);
    }
    for (Slice rest = slice_of(text); rest.length > 0;) {
        const uint32_t character = utf8_take(&rest);
        assert_true(character == '?' || glyph_in(CHARSET_ASCII, character) != '?');
    }
}

static void check_frame(const Request *request, const Dials *dials, int step, Shot shot) {
    Frame frame = story_frame(request, dials, step, shot);
    check_fit(frame.lead, LEAD_LINES);
    check_fit(frame.question, 1);
    check_fit(frame.moral, MORAL_LINES + frame.is_played);
    int drawn = 0;
    for (int i = 0; i < shot.width * shot.height; i++) {
        const uint32_t character = frame.picture.cells[i].character;
        drawn += character != ' ';
        assert_true(character == '?' || glyph_in(CHARSET_ASCII, character) != '?');
    }
    assert_true(drawn > 40 || shot.width < FRAME_WIDTH);
    for (int i = 0; frame.question[0] && !frame.is_played && i < CHOICE_COUNT; i++) {
        assert_null(strchr(frame.choices[i].text, ':')); // it follows "The answer:"
        assert_string_not_equal(frame.choices[i].text, frame.choices[(i + 1) % CHOICE_COUNT].text);
    }
    canvas_free(&frame.picture);
}

TEST(every_step_fits_at_both_ends_of_its_dial_and_at_any_size) {
    const Scenario bakery = scenario_with("");
    for (int i = 0; i < STORY_COUNT; i++) {
        const Request request = {&STORIES[i]->answer, &bakery, .now = TEST_NOW};
        check_fit(STORIES[i]->upshot, 1);
        for (int step = 0; step < STORIES[i]->scene_count; step++) {
            const Field *dial = story_dial(STORIES[i], step);
            Dials dials = story_dials(STORIES[i]);
            check_frame(&request, &dials, step, (Shot){BEAT_ASKING, FRAME_WIDTH, PICTURE_HEIGHT});
            check_frame(&request, &dials, step, (Shot){0, 200, 60});
            check_frame(&request, &dials, step, (Shot){BEAT_LAST, 56, 2});
            for (int end = 0; dial && end < 2; end++) {
                field_set_number(dial, &dials, end ? dial->high : dial->low);
                check_frame(&request, &dials, step, (Shot){BEAT_LAST, FRAME_WIDTH, PICTURE_HEIGHT});
            }
        }
    }
}

TEST(the_last_steps_fit_any_bakery) {
    QuickRandom random = quick_random(17, 0);
    for (int round = 0; round < 25; round++) {
        const Scenario bakery = random_scenario(&random);
        for (int i = 0; i < STORY_COUNT; i++) {
            const Dials dials = story_dials(STORIES[i]);
            check_frame(&(Request){&STORIES[i]->answer, &bakery, .now = TEST_NOW}, &dials,
                        STORIES[i]->scene_count - 1,
                        (Shot){BEAT_LAST, FRAME_WIDTH, PICTURE_HEIGHT});
        }
    }
}

static Sentence picture_line(const Story *story, const Dials *dials, int step, int beat, int y) {
    const Scenario bakery = scenario_with("");
    Frame frame = story_frame(&(Request){&story->answer, &bakery, .now = TEST_NOW}, dials, step,
                              (Shot){beat, FRAME_WIDTH, PICTURE_HEIGHT});
    Sentence line = {""};
    for (int x = 0; x < FRAME_WIDTH; x++) {
        const uint32_t character = frame.picture.cells[y * FRAME_WIDTH + x].character;
        line.text[x] = (char)(character > 0 && character < 128 ? character : ' ');
    }
    canvas_free(&frame.picture);
    return line;
}

TEST(the_arrows_of_a_chain_add_up_in_every_frame) {
    enum { ARROWS_LINE = 4 };
    Dials dials = story_dials(&CHAIN_STORY);
    for (int beat = 0; beat <= 10; beat++) {
        dials.removal = beat / 10.0;
        Sentence line = picture_line(&CHAIN_STORY, &dials, 2, beat, ARROWS_LINE);
        char *rest = line.text;
        for (int side = 0; side < 2; side++) {
            double sum = 0;
            for (int arrow = 0; arrow < 3; arrow++) {
                sum += strtod(rest, &rest);
                assert_int_equal(*rest++, '%');
            }
            assert_near(sum, 100, 1e-9);
        }
    }
}

TEST(the_pointer_stays_on_the_dials_millisecond) {
    enum { POINTER_LINE = 7 };
    const Dials dials = story_dials(&LUMP_STORY);
    for (int beat = 0; beat <= LUMP_STORY.scenes[1].beats; beat++) {
        assert_contains(picture_line(&LUMP_STORY, &dials, 1, beat, POINTER_LINE).text, ": golden");
    }
}

TEST(posing_leaves_a_simulation_to_the_job) {
    const Scenario bakery = scenario_with("");
    PlayOptions *options = answer_default_options(&GOLDEN_OVERLAP_ANSWER);
    const Question questions[] = {overlap_question(*options),
                                  best_question(options, &(RankedSetUp){.changes = 0})};
    for (int i = 0; i < COUNT_OF(questions); i++) {
        Posed posed;
        pose_question(&questions[i], &bakery, PART_NONE, &posed);
        assert_contains(posed.subject.title, "Share of time");
        assert_int_equal(posed.subject.figure.steps.count, 0);
        const Request request = explain_request(&posed);
        Reply reply = reply_to(&request);
        assert_true(((const Inquiry *)reply.result)->subject.figure.value > 0);
        reply_free(&reply);
    }
    free(options);
}

TEST(the_paths_hold_every_lesson_once) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        int found = 0;
        const Path *path = NULL;
        for (int place = 0; place < LESSON_COUNT; place++) {
            found += lesson_along_paths(place, &path) == LESSONS[i];
        }
        assert_int_equal(found, 1);
    }
    assert_prints("story passes", "lab tries, lab crits.");
    assert_prints("lab crops", "it is ripe on day 10");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_formulas_that_the_stories_state_are_the_engines),
        cmocka_unit_test(the_answers_to_the_guesses_hold),
        cmocka_unit_test(the_last_step_is_about_the_bakery),
        cmocka_unit_test(every_step_fits_at_both_ends_of_its_dial_and_at_any_size),
        cmocka_unit_test(the_last_steps_fit_any_bakery),
        cmocka_unit_test(the_arrows_of_a_chain_add_up_in_every_frame),
        cmocka_unit_test(the_pointer_stays_on_the_dials_millisecond),
        cmocka_unit_test(posing_leaves_a_simulation_to_the_job),
        cmocka_unit_test(the_paths_hold_every_lesson_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
