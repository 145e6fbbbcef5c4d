// Seeded runs of random keys, clicks and resizes over every page. A crash is the failure.
#include <string.h>

#include "tests/support/driver.h"
#include "tests/support/fuzz_targets.h"
#include "ui/explorer/panes/panes.h"

enum { STEPS_A_PAGE = 120 };

typedef struct {
    int width;
    int height;
} Size;

// Half are too small for the explorer, and a quarter only just large enough.
static Size random_size(QuickRandom *random) {
    static const Size least[] = {{1, 1}, {1, 1}, {LEAST_WIDTH, LEAST_HEIGHT}, {80, 24}};
    static const Size spread[] = {{12, 6}, {LEAST_WIDTH, 30}, {6, 3}, {100, 40}};
    const int kind = quick_random_below(random, COUNT_OF(least));
    return (Size){least[kind].width + quick_random_below(random, spread[kind].width),
                  least[kind].height + quick_random_below(random, spread[kind].height)};
}

static Event random_event(QuickRandom *random, Size size) {
    static const Key named[] = {PRESS_UP,     PRESS_DOWN,      PRESS_LEFT, PRESS_RIGHT, PRESS_ENTER,
                                PRESS_ESCAPE, PRESS_PAGE_DOWN, PRESS_END,  '?',         'e'};
    const int x = quick_random_below(random, size.width);
    const int y = quick_random_below(random, size.height);
    const Event events[] = {
        {.kind = EVENT_KEY, .key = ' ' + quick_random_below(random, '~' - ' ' + 1)},
        {.kind = EVENT_KEY, .key = named[quick_random_below(random, COUNT_OF(named))]},
        {.kind = EVENT_CLICK, .x = x, .y = y},
        {.kind = EVENT_WHEEL, .y = x % 2 ? 1 : -1},
    };
    return events[quick_random_below(random, COUNT_OF(events))];
}

static void assert_draws(App *app, Size size) {
    const Canvas *canvas = app_draw(app, size.width, size.height);
    assert_int_equal(canvas->width, size.width);
    assert_int_equal(canvas->height, size.height);
}

static void for_each_page(void (*visit)(App *app, const char *place, QuickRandom *random)) {
    QuickRandom random = quick_random(20, 0);
    for (const Pane *pane = PANES.rows; pane < PANES.rows + PANES.count; pane++) {
        const PageTable pages = pane->view->pages;
        for (int page = 0; page < pages.names.count; page++) {
            const Label place = label_of("%s/%s", pane->key, pages.rows[page].key);
            App *app = app_create(&FILELESS_HOST);
            assert_true(app_go(app, place.text));
            visit(app, place.text, &random);
            app_destroy(app);
        }
    }
}

static void ask_for_help_in_slivers(App *app, const char *place, QuickRandom *random) {
    (void)place;
    (void)random;
    for (int width = 1; width <= 12; width++) {
        const Size size = {width, width % 2 ? 1 : 24};
        assert_draws(app, size);
        app_handle(app, &(Event){.kind = EVENT_KEY, .key = '?'});
        assert_draws(app, size);
        app_handle(app, &(Event){.kind = EVENT_KEY, .key = PRESS_ESCAPE});
    }
}

TEST(help_opens_on_every_page_in_a_window_of_a_few_columns) {
    for_each_page(ask_for_help_in_slivers);
}

static void play_at_random(App *app, const char *place, QuickRandom *random) {
    Size size = random_size(random);
    for (int step = 0; step < STEPS_A_PAGE; step++) {
        if (step % 10 == 0) {
            size = random_size(random);
            app_go(app, place); // a key may have left it
        }
        assert_draws(app, size);
        const Event event = random_event(random, size);
        app_handle(app, &event);
        app_press_waiting_keys(app);
    }
}

TEST(every_page_survives_random_keys_clicks_and_resizes) {
    for_each_page(play_at_random);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_opens_on_every_page_in_a_window_of_a_few_columns),
        cmocka_unit_test(every_page_survives_random_keys_clicks_and_resizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
