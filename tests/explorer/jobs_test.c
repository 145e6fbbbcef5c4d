// The cache of answers, with an answer that works until the test lets it finish.
#include <poll.h>
#include <stdatomic.h>

#include "src/explorer/threads.h"
#include "tests/support/check.h"
#include "ui/explorer/app/jobs.h"

enum { PATIENCE_MS = 20000 };

static atomic_int started;
static atomic_int cancelled;
static atomic_bool may_finish;

typedef struct {
    int32_t factor;
    int32_t unread;
} Options;

static bool solve(const Request *request, void *result, Problem *problem) {
    started++;
    request_show((void *)request, &(int){-1});
    for (int waited = 0; !may_finish && waited < PATIENCE_MS; waited++) {
        if (!progress_report(request->progress, 0.25)) {
            cancelled++;
            return true;
        }
        poll(NULL, 0, 1);
    }
    *(int *)result = request->scenario->towers * ((const Options *)request->options)->factor;
    return *(int *)result != 0 || problem_set(problem, "no towers");
}

static const Field FIELDS[] = {{FIELD("factor", FIELD_WHOLE, Options, factor)}};
static const Answer PRODUCT = {
    "product",       ANSWER_OPTIONS(Options, FIELDS), .result_size = sizeof(int),
    .is_slow = true, .follows_clock = true,           .solve = solve};

static Jobs fresh_jobs(bool finishing) {
    started = cancelled = 0;
    may_finish = finishing;
    return (Jobs){.workers = &THREADS};
}

static const Reply *ask(Jobs *jobs, int towers, Options options, int grace_ms) {
    const Scenario scenario = {.towers = towers};
    return jobs_ask(jobs, &(Request){&PRODUCT, &scenario, &options, .now = TEST_NOW}, grace_ms);
}

static int product(Jobs *jobs, int towers, Options options) {
    const int *result = reply_result(ask(jobs, towers, options, PATIENCE_MS));
    const int value = result ? *result : 0;
    jobs_end_frame(jobs);
    return value;
}

static void await_count(const atomic_int *count, int wanted) {
    for (int waited = 0; *count != wanted && waited < PATIENCE_MS; waited++) {
        poll(NULL, 0, 1);
    }
    assert_int_equal(*count, wanted);
}

TEST(a_result_follows_its_inputs_and_nothing_else) {
    Jobs jobs = fresh_jobs(true);
    assert_int_equal(product(&jobs, 3, (Options){2, 0}), 6);
    assert_int_equal(product(&jobs, 4, (Options){2, 0}), 8);
    assert_int_equal(product(&jobs, 4, (Options){5, 0}), 20);
    assert_int_equal(product(&jobs, 3, (Options){2, 99}), 6);
    assert_int_equal(started, 3);
    assert_string_equal(ask(&jobs, 0, (Options){1, 0}, PATIENCE_MS)->refusal.message, "no towers");
    jobs_free(&jobs);
}

TEST(an_input_is_part_of_the_key) {
    Jobs jobs = fresh_jobs(true);
    const Scenario scenario = {.towers = 1};
    for (int i = 0; i < 3; i++) {
        const Request request = {&PRODUCT, &scenario, &(Options){1, 0},
                                 .input = slice_of(i == 1 ? "b" : "a")};
        jobs_ask(&jobs, &request, PATIENCE_MS);
    }
    assert_int_equal(started, 2);
    jobs_free(&jobs);
}

TEST(every_byte_of_a_scenario_is_part_of_the_key) {
    const Scenario scenario = scenario_demo(TEST_NOW);
    Scenario changed = scenario;
    assert_true(scenario_is_same(&scenario, &changed));
    for (size_t i = 0; i < sizeof changed; i++) {
        ((unsigned char *)&changed)[i] ^= 1U;
        assert_false(scenario_is_same(&scenario, &changed));
        ((unsigned char *)&changed)[i] ^= 1U;
    }
}

TEST(a_job_runs_while_frames_ask_and_stops_when_none_does) {
    Jobs jobs = fresh_jobs(false);
    const Reply *reply = NULL;
    for (int frame = 0; frame < PATIENCE_MS && (frame < 5 || reply->fraction == 0); frame++) {
        jobs_end_frame(&jobs);
        poll(NULL, 0, 1);
        reply = ask(&jobs, 3, (Options){2, 0}, 0);
    }
    assert_null(reply_result(reply));
    assert_near(reply->fraction, 0.25, 0);
    jobs_end_frame(&jobs);
    assert_int_equal(*(const int *)ask(&jobs, 3, (Options){2, 0}, 0)->result, -1);
    assert_int_equal(started + cancelled, 1);
    jobs_end_frame(&jobs);
    jobs_end_frame(&jobs);
    await_count(&cancelled, 1);
    may_finish = true;
    assert_int_equal(product(&jobs, 3, (Options){2, 0}), 6); // not the cancelled one's result
    jobs_free(&jobs);
}

TEST(only_the_latest_results_are_kept) {
    Jobs jobs = fresh_jobs(true);
    for (int towers = 1; towers <= JOBS_KEPT + 2; towers++) {
        product(&jobs, towers, (Options){1, 0});
    }
    product(&jobs, 2, (Options){1, 0});
    assert_int_equal(started, JOBS_KEPT + 2);
    product(&jobs, 1, (Options){1, 0});
    assert_int_equal(started, JOBS_KEPT + 3);
    jobs_free(&jobs);
}

TEST(a_result_that_follows_the_clock_is_made_again_later) {
    Jobs jobs = fresh_jobs(true);
    const Scenario scenario = {.towers = 1};
    static const int later_ms[] = {0, 30 * MS_PER_SECOND, MS_PER_DAY};
    for (int i = 0; i < COUNT_OF(later_ms); i++) {
        jobs_ask(&jobs,
                 &(Request){&PRODUCT, &scenario, &(Options){1, 0}, .now = TEST_NOW + later_ms[i]},
                 PATIENCE_MS);
        assert_int_equal(started, i < 2 ? 1 : 2);
    }
    jobs_free(&jobs);
}

TEST(the_threads_steady_clock_goes_only_forward) {
    for (int i = 0; i < 10; i++) {
        const double before = THREADS.steady_ms();
        poll(NULL, 0, 1);
        assert_true(THREADS.steady_ms() > before);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_follows_its_inputs_and_nothing_else),
        cmocka_unit_test(an_input_is_part_of_the_key),
        cmocka_unit_test(every_byte_of_a_scenario_is_part_of_the_key),
        cmocka_unit_test(a_job_runs_while_frames_ask_and_stops_when_none_does),
        cmocka_unit_test(only_the_latest_results_are_kept),
        cmocka_unit_test(a_result_that_follows_the_clock_is_made_again_later),
        cmocka_unit_test(the_threads_steady_clock_goes_only_forward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
