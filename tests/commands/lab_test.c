// The lessons beyond their recorded cases, and pools from files.
#include <stdlib.h>
#include <string.h>

#include "tests/support/command.h"
#include "tests/support/screen.h"
#include "ui/answers/lab/lesson.h"

TEST(each_simulation_agrees_with_its_exact_answer) {
    const Scenario bakery = scenario_demo(TEST_NOW);
    for (int i = 0; i < 2 * LESSON_COUNT; i++) {
        const Lesson *lesson = LESSONS[i / 2];
        LessonInput input = {.chance = 0};
        fields_set_defaults(lesson->answer.options, &input);
        if (i % 2 && lesson->preset) {
            lesson->preset(&bakery, &input);
        }
        // Random hops are another rule, but for when no hop has a choice.
        input.range = lesson == &CHAIN_HOPS_LESSON ? 2.3 - 2 * (i % 2) : 0;
        const uint64_t seed = 1;
        Reply reply = reply_to(&(Request){&lesson->answer, .options = &input,
                                          .input = {(const char *)&seed, sizeof seed}});
        const Outcome *outcome = reply.result;
        if (i % 2 == 0 || outcome->simulation.runs > 0) {
            assert_true(outcome->simulation.runs >= 30);
            assert_near(outcome->simulation.mean, outcome->headline,
                        2 * outcome->simulation.margin + 1e-9);
        }
        reply_free(&reply);
    }
}

static void assert_has_no_nan(const Lesson *lesson, const char *flags) {
    const Run run = run_command("lab %s %s", lesson_key(lesson), flags);
    assert_true(run.status == 0 || strstr(run.errors, "--"));
    if (strstr(run.out, "nan") || strstr(run.out, "inf")) {
        fail_msg("lab %s %s:\n%s", lesson_key(lesson), flags, run.out);
    }
    run_free(run);
}

TEST(no_corner_of_the_sliders_shows_nan) {
    for (int i = 0; i < LESSON_COUNT; i++) {
        const FieldTable sliders = LESSONS[i]->answer.options;
        for (int corner = 0; corner < 1 << sliders.count; corner++) {
            char flags[512] = "";
            for (int at = 0; at < sliders.count; at++) {
                const Field *slider = &sliders.rows[at];
                if (slider->type == FIELD_WHOLE || slider->type == FIELD_NUMBER) {
                    TEXT_APPEND(flags, " --%s %.17g", slider->key,
                                has_bit((BitSet)corner, at) ? slider->high : slider->low);
                } else if (slider->form == &WEIGHTS_FORM || slider->form == &NEEDS_FORM) {
                    TEXT_APPEND(flags, " --%s %s", slider->key,
                                has_bit((BitSet)corner, at) ? "1e9,1e-9" : "1");
                }
            }
            assert_has_no_nan(LESSONS[i], flags);
        }
    }
}

static void assert_answers(const char *line, const char *path, double want, double within) {
    cJSON *json = json_of_command(line);
    assert_near(number_at(json, path), want, within);
    cJSON_Delete(json);
}

TEST(edge_cases_are_exact) {
    assert_answers("lab tries --chance 0.5 --sure 0.75", "tries_needed", 2, 0);
    assert_answers("lab tries --chance 0.1 --sure 0.19", "tries_needed", 2, 0);
    assert_answers("lab crafting --cost 100 --refund 0.29 --chance 0.5", "cost_per_success", 171,
                   1e-12);
    assert_answers("lab scatter --spread 0 --radius 1 --offset 2", "hit", 0, 0);
    assert_answers("lab scatter --spread 1 --radius 1 --offset 1", "hit",
                   2.0 / 3 - sqrt(3) / 2 / acos(-1), 1e-14);
    assert_answers("lab collector --weights 1,1e6", "mean_draws", 1e6 + 1 + 1e-6, 1e-6);
    assert_answers("lab draws --weights 1,2,3 --picks 2", "included/0", 5.0 / 12, 1e-14);
    assert_answers("lab learning --chance 0 --gain 0.5", "mean_tries", 2.5, 1e-15);
    assert_prints("lab daily-seed --at 2100-03-01T00:59:59.5+01 --json", "2100-02-28");
    assert_prints("lab daily-seed --at 1969-12-31T23:30-0100 --json", "1970-01-01");
}

TEST(a_bad_parameter_is_refused_by_name) {
    assert_refuses("lab tries --chance 1.5", 1, "--chance");
    assert_refuses("lab tries --chance nan", 1, "--chance");
    assert_refuses("lab hits --low 9 --high 3", 1, "--low");
    assert_refuses("lab hits --health 999999999", 1, "--health");
    assert_refuses("lab draws --weights 1,2 --picks 3", 1, "--picks");
    assert_refuses("lab collector --weights 1,0", 1, "--weights: entry 2");
    assert_refuses("lab chain-hops --targets 1:2,3", 1, "--targets: entry 2");
    assert_refuses("lab daily-seed --at 2027-02-29T00:00:00Z", 1, "--at");
    assert_refuses("lab daily-seed --at 2028-02-29T00:00:00", 1, "--at");
    assert_refuses("lab triez", 2, "did you mean 'lab tries'");
}

TEST(a_pool_file_gives_odds_chain_and_explanation) {
    cJSON *json = json_of_command("pool version-1/pool.json");
    assert_near(number_at(json, "odds/Frenzy"), 0.478567735, 1e-9);
    assert_near(number_at(json, "transition/Frenzy/Lucky"), 0.8444769536, 1e-9);
    assert_near(number_at(json, "stationary/Chain"), 0.013236432, 1e-9);
    cJSON_Delete(json);
    assert_prints("pool version-1/pool.json --outcome blab", "Every pool that can form");
}

TEST(a_malformed_pool_is_refused_by_step_and_field) {
    static const char *const cases[][2] = {
        {"{\"steps\": [{\"items\": [\"a\"], \"chance\": 2}]}", "step 1: chance"},
        {"{\"steps\": [{\"items\": [\"a\"], \"chanse\": 1}]}", "chance"},
        {"{\"steps\": [{\"do\": \"gate\", \"steps\": [{\"items\": [3]}]}]}", "step 2: 'items'"},
        {"{\"steps\": [{\"items\": [\"a\"], \"otherwise\": true}]}", "'otherwise' needs"},
        {"{\"steps\": [{\"items\": [\"\\u001b[2J\"]}]}", "control characters"},
        {"{\"steps\": [], \"passes\": 1e999}", "passes"},
        {"{\"format\": \"cookiescope-pool\", \"version\": 2, \"steps\": []}", "newer"},
        {"{\"steps\": []} junk", "line 1"},
        {"{}", "'steps'"},
    };
    char folder[256];
    temporary_folder(folder);
    const Label path = label_of("%s/pool.json", folder);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file(path.text, cases[i][0]);
        assert_refuses(label_of("pool %s", path.text).text, 1, cases[i][1]);
    }
    remove_folder(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_simulation_agrees_with_its_exact_answer),
        cmocka_unit_test(no_corner_of_the_sliders_shows_nan),
        cmocka_unit_test(edge_cases_are_exact),
        cmocka_unit_test(a_bad_parameter_is_refused_by_name),
        cmocka_unit_test(a_pool_file_gives_odds_chain_and_explanation),
        cmocka_unit_test(a_malformed_pool_is_refused_by_step_and_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
