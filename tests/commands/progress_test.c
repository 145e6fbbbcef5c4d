// A slow answer says how far it has come, for the bar that the explorer shows.
#include <pthread.h>
#include <stdlib.h>

#include "tests/support/command.h"

enum { TENTHS = 10 };

typedef struct {
    pthread_mutex_t lock;
    BitSet tenths; // of the work, in which a report came
    bool is_out_of_range;
} Reports;

static bool note_report(void *context, double fraction) {
    Reports *reports = context;
    pthread_mutex_lock(&reports->lock);
    if (fraction >= 0 && fraction <= 1) {
        reports->tenths |= bit_of(min_int((int)(fraction * TENTHS), TENTHS - 1));
    } else {
        reports->is_out_of_range = true;
    }
    pthread_mutex_unlock(&reports->lock);
    return true;
}

TEST(progress_stays_between_0_and_1_and_passes_through_the_middle) {
    static const char *const works[][2] = {
        {"garden route", "runs=8"},
        {"garden layout", "target=everdaisy"},
        {"garden simulate", "ticks=50 runs=2000"},
        {"golden overlap", "effects=frenzy,click-frenzy,building-special"},
        {"golden best", "change=phase,gods"},
        {"fate combos", "count=50000"},
        {"fate route", "rows=12 skill=expert"},
        {"fate ahead", "count=2000"},
        {"lump plan", "wait=20"},
        {"lump streak", "length=5"},
        {"today", ""},
    };
    const Scenario scenario = scenario_demo(TEST_NOW);
    for (int i = 0; i < COUNT_OF(works); i++) {
        const Answer *answer = answer_named(works[i][0]);
        void *options = answer_default_options(answer);
        fields_change(answer->options, options, works[i][1]);
        Reports reports = {.lock = PTHREAD_MUTEX_INITIALIZER};
        const Progress progress = {note_report, &reports};
        Reply reply = reply_to(&(Request){.answer = answer,
                                          .scenario = &scenario,
                                          .options = options,
                                          .now = TEST_NOW,
                                          .progress = &progress});
        assert_int_equal(reply.state, REPLY_DONE);
        assert_false(reports.is_out_of_range);
        assert_in_range(count_members(reports.tenths), 4, TENTHS);
        reply_free(&reply);
        free(options);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_stays_between_0_and_1_and_passes_through_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
