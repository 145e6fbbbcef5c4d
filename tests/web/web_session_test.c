// The web page's host, built natively, with a fake browser around it.
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"
#include "tests/web/fake_browser.h"
#include "ui/web/key_names.h"
#include "ui/web/markup.h"
#include "ui/web/session.h"
#include "ui/web/storage.h"
#include "ui/web/turns.h"

#define URL "https://example.org/c.html"
#define SAVE "saves/2.058-late.txt"
#define LONG_JOB "fate/combo?towers=900&bank=1e90&rows=30&skill=expert"

#define assert_shown(text) assert_contains(fake_text(), text)
#define assert_not_shown(text) assert_null(strstr(fake_text(), text))

static WebSession *visit(const char *link) {
    WebSession *session = web_open(URL);
    web_follow_link(session, link);
    web_resize(session, 100, 30);
    return session;
}

static WebSession *first_visit(const char *link) {
    fake_reset();
    return visit(link);
}

static WebSession *reload(WebSession *session) {
    web_remember(session);
    web_close(session);
    return visit("");
}

static void press(WebSession *session, const char *keys) {
    for (const char *key = keys; *key; key++) {
        web_press(session, *key);
    }
}

static void give_file(WebSession *session, const char *file, const char *name) {
    const Slice bytes = test_file(file);
    web_take_text(session, bytes.start, bytes.length, name);
    free((void *)bytes.start);
}

static void wake_when_asked(WebSession *session) {
    assert_true(fake.wake_in >= 0);
    fake.steady_ms += fake.wake_in;
    web_wake(session);
}

TEST(the_first_frame_says_that_a_save_stays_and_offers_no_quitting) {
    fake_reset();
    WebSession *session = web_open(URL);
    web_follow_link(session, "");
    assert_int_equal(fake.frames, 0);
    web_resize(session, 80, 24);
    assert_int_equal(fake.row_count, 24);
    assert_shown("paste a save. It never leaves this page.");
    assert_not_shown("q quit");
    assert_shown("? help  Y link");
    assert_string_equal(fake.address.message, "today/overview");
    press(session, "q?");
    assert_shown("Esc back");
    web_press(session, PRESS_END);
    assert_shown("Tap as you would click");
    assert_not_shown("Ctrl-Z");
    web_close(session);
}

TEST(only_changed_rows_are_sent) {
    WebSession *session = first_visit("cookies/chain");
    assert_int_equal(fake.rows_sent, 30);
    press(session, "q");
    assert_int_equal(fake.rows_sent, 0);
    press(session, "p");
    assert_in_range(fake.rows_sent, 2, 29);
    assert_shown("p Displeased");
    web_resize(session, 100, 31);
    assert_int_equal(fake.rows_sent, 31);
    web_resize(session, 101, 31);
    assert_int_equal(fake.rows_sent, 31);
    web_close(session);
}

TEST(markup_keeps_each_character_in_its_cells_and_text_as_text) {
    Canvas canvas = {0};
    Canvas shown = {0};
    Area line = canvas_reset(&canvas, 12, 1);
    int x = area_text(line, 0, 0, ROLE_GOLD, "<b");
    x = area_text(line, x, 0, ROLE_SELECTED, "~ ");
    x = area_text(line, x, 0, ROLE_TEXT, "餅✓✓e\u0301");
    area_text(line, x, 0, ROLE_BORDER, "─█");
    char *markup = markup_of_changes(&canvas, &shown);
    assert_contains(markup, "<svg viewBox='10 10 120 20'");
    assert_null(strstr(markup, "<text"));
    assert_contains(markup, "<path d='M110 10h10v20h-10z' fill='#808080'/>");
    assert_string_equal(strstr(markup, "</svg>"),
                        "</svg><span style='color:#d78700;font-weight:bold;'>&#60;b</span>"
                        "<span style='color:var(--paper);'>~ </span>"
                        "<span class='box' style='--cells:2;'>&#39173;</span>"
                        "<span class='box' style='--cells:1;'>&#10003;</span>"
                        "<span class='box' style='--cells:1;'>&#10003;</span>"
                        "<span class='box' style='--cells:1;'>e&#769;</span>"
                        "<span class='box shape' style='--cells:2'>&#9472;&#9608;</span>"
                        "<span style=''> </span>");
    free(markup);
    canvas_free(&canvas);
    canvas_free(&shown);
}

TEST(the_browser_keeps_the_keys_that_the_explorer_has_no_use_for) {
    assert_int_equal(key_named("é", false, false), U'é');
    assert_int_equal(key_named("S", true, false), 'S');
    assert_int_equal(key_named("ArrowLeft", true, false), PRESS_LEFT);
    assert_int_equal(key_named("Tab", false, false), PRESS_TAB);
    assert_int_equal(key_named("Tab", true, false), PRESS_BACK_TAB);
    assert_int_equal(key_named("s", false, true), PRESS_CONTROL('s'));
    assert_int_equal(key_named("u", false, true), PRESS_CONTROL('u'));
    assert_int_equal(key_named("v", false, true), PRESS_NONE);
    assert_int_equal(key_named("F5", false, false), PRESS_NONE);
    assert_int_equal(key_named("", false, false), PRESS_NONE);
}

TEST(the_mouse_clicks_and_scrolls) {
    WebSession *session = first_visit("");
    web_click(session, 2, 1);
    assert_shown("s Dirt");
    press(session, "?");
    assert_shown("What does this toggle do?");
    web_wheel(session, 1);
    assert_not_shown("What does this toggle do?");
    web_close(session);
}

static void click_on(WebSession *session, const char *words) {
    const char *screen = fake_text();
    const char *found = strstr(screen, words);
    assert_non_null(found);
    const char *row = screen;
    int y = 0;
    for (; strchr(row, '\n') < found; y++) {
        row = strchr(row, '\n') + 1;
    }
    const int x = text_width(label_of("%.*s", (int)(found - row), row).text);
    assert_int_not_equal(web_target_at(session, x, y), TARGET_NONE);
    web_click(session, x, y);
}

TEST(a_click_on_the_invitation_toggles_what_it_names) {
    WebSession *session = first_visit("");
    click_on(session, "phase or aura");
    assert_shown("s Wood chips  p Displeased");
    web_close(session);
}

TEST(one_click_makes_a_guess) {
    WebSession *session = first_visit("lab/pool?step=2");
    assert_int_equal(web_target_at(session, 50, 10), TARGET_NONE);
    click_on(session, "30%");
    assert_shown("✓ Right: 30%.");
    web_close(session);
}

typedef struct {
    char name;
    int steps;
} Errand;

static Label errand_log;

static void run_errand(void *argument) {
    const Errand *errand = argument;
    for (int step = 0; step < errand->steps; step++) {
        TEXT_APPEND(errand_log.text, "%c", errand->name);
        fake.steady_ms += TURN_MS / 2.0;
        TURNS.give_way();
    }
}

TEST(workers_take_turns_of_equal_length) {
    fake_reset();
    assert_false(turns_give_one());
    Worker *first = TURNS.start(run_errand, &(Errand){'a', 3});
    Worker *second = TURNS.start(run_errand, &(Errand){'b', 12});
    TURNS.wait(first, fake.steady_ms);
    TURNS.give_way();
    assert_string_equal(errand_log.text, "");
    assert_false(turns_give_one());
    assert_false(turns_give_one());
    assert_true(turns_give_one());
    assert_string_equal(errand_log.text, "aabba");
    TURNS.wait(second, fake.steady_ms + 2 * TURN_MS);
    assert_string_equal(errand_log.text, "aabbabbbb");
    assert_true(turns_have_work());
    TURNS.join(second);
    TURNS.join(first);
    assert_string_equal(errand_log.text, "aabbabbbbbbbbbb");
    assert_false(turns_have_work());
}

TEST(a_job_shows_its_progress_between_keys_and_stops_when_its_page_is_left) {
    fake_reset();
    fake.ms_per_look = 1;
    WebSession *session = visit(LONG_JOB);
    for (int wakings = 0; wakings < 100 && !strstr(fake_text(), "Working"); wakings++) {
        assert_int_equal(fake.wake_in, 0);
        wake_when_asked(session);
    }
    assert_shown("Working");
    assert_in_range(fake.frames, 2, 8);
    press(session, "d");
    assert_shown("Chances as");
    assert_true(turns_have_work());
    press(session, "5");
    for (int wakings = 0; wakings < 10 && turns_have_work(); wakings++) {
        wake_when_asked(session);
    }
    assert_false(turns_have_work());
    web_close(session);
}

TEST(a_key_that_waits_for_a_job_follows_it) {
    fake_reset();
    fake.ms_per_look = 30;
    WebSession *session = visit("lumps/streak");
    press(session, "y");
    assert_shown("y will follow once this is worked out");
    for (int wakings = 0; wakings < 100000 && !fake.copied; wakings++) {
        wake_when_asked(session);
    }
    assert_non_null(fake.copied);
    assert_shown("Copied this.");
    web_close(session);
}

TEST(a_save_is_pasted_dropped_or_picked) {
    WebSession *session = first_visit("");
    give_file(session, "saves/bad-prose.txt", "");
    assert_shown("Could not open the paste");
    give_file(session, "saves/bad-prose.txt", "notes.txt");
    assert_shown("Could not open notes.txt");
    press(session, "w");
    give_file(session, SAVE, "save.txt");
    assert_shown("Opened Test's bakery, version 2.058. It stays in this browser.");
    assert_not_shown("A name for the download");
    press(session, "o\r");
    assert_int_equal(fake.picks, 1);
    give_file(session, "saves/bad-prose.txt", "notes.txt");
    assert_shown("Could not open notes.txt");
    assert_shown("never leaves this page");
    give_file(session, "saves/2.052-early.txt", "");
    assert_shown("Opened New's bakery");
    assert_not_shown("never leaves this page");
    assert_true(web_most_bytes() > 8000000 && web_most_bytes() % 2 == 1);
    web_close(session);
}

TEST(the_sandbox_asks_for_a_pool_and_not_a_save) {
    WebSession *session = first_visit("");
    give_file(session, SAVE, "");
    web_follow_link(session, "lab/sandbox");
    press(session, "O");
    assert_shown("Open a pool");
    assert_not_shown("Export save");
    assert_not_shown("Forget my bakery");
    const char pool[] = "{\"steps\": [{\"items\": [\"Heads\", \"Tails\"]}]}";
    web_take_text(session, pool, strlen(pool), "coin.json");
    assert_shown("Tails");
    press(session, "Y");
    assert_shown("without your pool");
    web_close(session);
}

TEST(a_bakery_can_be_forgotten) {
    WebSession *session = first_visit("");
    press(session, "o");
    assert_not_shown("Forget my bakery");
    give_file(session, SAVE, "save.txt");
    session = reload(session);
    assert_contains(fake_stored(STORAGE_KEY), "egvzq");
    press(session, "o");
    web_press(session, PRESS_DELETE);
    assert_shown("Demo bakery");
    web_remember(session);
    assert_null(strstr(fake_stored(STORAGE_KEY), "egvzq"));
    press(session, "u");
    assert_shown("Test's bakery");
    web_close(session);
}

TEST(undoing_to_another_bakery_is_not_shown_as_a_toggle) {
    WebSession *session = first_visit("cookies/chain");
    give_file(session, SAVE, "save.txt");
    press(session, "u");
    assert_shown("Demo bakery");
    assert_not_shown("Your changes:");
    press(session, "U");
    assert_shown("Test's bakery");
    assert_not_shown("Your changes:");
    press(session, "pu");
    assert_shown("Displeased:");
    web_close(session);
}

TEST(what_was_noted_from_a_save_is_in_no_link_and_is_forgotten_with_it) {
    WebSession *session = first_visit("");
    give_file(session, SAVE, "save.txt");
    web_follow_link(session, "today/agenda?discrepancies=41,43");
    press(session, "Y");
    assert_string_equal(fake.copied, URL "#today/agenda");
    web_remember(session);
    assert_contains(fake_stored(STORAGE_KEY), "[41, 43]");
    assert_contains(fake_stored(STORAGE_KEY), "grandma:235");
    press(session, "o");
    web_press(session, PRESS_DELETE);
    web_remember(session);
    assert_null(strstr(fake_stored(STORAGE_KEY), "[41, 43]"));
    assert_null(strstr(fake_stored(STORAGE_KEY), "grandma:235"));
    web_close(session);
}

TEST(an_export_is_a_download) {
    WebSession *session = first_visit("");
    press(session, "sw\r");
    assert_string_equal(fake.download_name.text, "scenario.json");
    assert_contains(fake.download, "\"soil\":\t\"dirt\"");
    assert_shown("Sent scenario.json to your downloads.");
    web_close(session);
}

TEST(a_link_has_the_view_and_the_toggles_but_not_the_save) {
    WebSession *session = first_visit("");
    give_file(session, SAVE, "save.txt");
    web_follow_link(session, "lab/tries?tries=7&phase=awoken&seed=a%26%20%C3%A9.");
    assert_shown("The link has set toggles on your bakery.");
    assert_string_equal(fake.address.message, "lab/tries?tries=7");
    web_follow_link(session, "lab/tries?soil=pebbles");
    press(session, "Y");
    assert_string_equal(fake.copied,
                        URL "#lab/tries?tries=7&seed=a%26%20%C3%A9%2E&phase=awoken&soil=pebbles");
    web_close(session);
}

TEST(on_the_demo_a_links_toggles_replace_the_visitors) {
    WebSession *session = first_visit("garden/plot?soil=clay");
    web_follow_link(session, "cookies/chain");
    assert_shown("s Clay  p Awoken");
    assert_not_shown("The link has set");
    press(session, "?");
    web_follow_link(session, "garden/plot?phase=angered");
    assert_shown("s Wood chips  p Angered");
    assert_not_shown("Help");
    press(session, "Y");
    assert_string_equal(fake.copied, URL "#garden/plot?phase=angered");
    web_follow_link(session, "garden/plot?phase=angered");
    press(session, "u");
    assert_shown("s Clay  p Awoken");
    web_close(session);
}

TEST(a_bad_link_names_its_fault_and_sets_no_toggle) {
    WebSession *session = first_visit("garden/plot?phase=angered&soil=mud");
    assert_shown("Could not follow the link: soil:");
    web_follow_link(session, "garden/nowhere?phase=angered");
    assert_shown("Could not follow the link: 'nowhere'");
    web_follow_link(session, "garden/plot?soil");
    assert_shown("write soil=");
    assert_shown("p Awoken");
    web_close(session);
}

TEST(changes_are_stored_after_a_pause_and_come_back) {
    fake_reset();
    fake.steady_ms = MS_PER_SECOND; // at zero, a moment and a wait would be the same number
    WebSession *session = visit("lab/sandbox");
    press(session, "s");
    assert_int_equal(fake.wake_in, REMEMBER_AFTER_MS);
    web_wake(session);
    assert_null(fake_stored(STORAGE_KEY));
    wake_when_asked(session);
    assert_int_equal(fake.writes, 1);
    assert_true(fake.wake_in < 0 || fake.wake_in > REMEMBER_AFTER_MS);
    session = reload(session);
    assert_int_equal(fake.writes, 1);
    assert_shown("s Dirt");
    assert_string_equal(fake.address.message, "lab/sandbox");
    web_close(session);
}

TEST(two_tabs_keep_each_others_changes) {
    WebSession *first = first_visit("");
    WebSession *second = visit("");
    press(first, "s");
    web_remember(first);
    web_close(first);
    press(second, "2");
    second = reload(second);
    assert_shown("s Dirt");
    assert_shown("[2 Cookies]");
    web_close(second);
}

TEST(a_full_or_refused_store_warns_once_and_loses_nothing) {
    WebSession *session = first_visit("");
    fake.storing = STORAGE_FULL;
    press(session, "s");
    web_remember(session);
    assert_shown("will not be remembered: the browser's storage is full");
    press(session, "p");
    web_remember(session);
    assert_not_shown("will not be remembered");
    fake.storing = STORAGE_WRITTEN;
    session = reload(session);
    assert_shown("s Dirt  p Displeased");
    fake.storing = STORAGE_REFUSED;
    press(session, "s");
    web_remember(session);
    assert_shown("the browser refuses to store anything");
    web_close(session);
}

TEST(older_state_opens_and_damaged_state_is_set_aside) {
    fake_reset();
    const Slice older = test_file("version-3/state.json");
    char *text = text_from_file_bytes(older);
    browser_storage_write(STORAGE_KEY, text);
    free(text);
    free((void *)older.start);
    WebSession *session = visit("");
    assert_not_shown("damaged");
    assert_shown("s Clay");
    for (int number = 1; number <= 2; number++) {
        web_close(session);
        browser_storage_write(STORAGE_KEY, "{\"format\"");
        session = visit("");
        assert_shown(label_of("cookiescope-state.damaged-%d", number).text);
        assert_string_equal(fake_stored(label_of(STORAGE_KEY ".damaged-%d", number).text),
                            "{\"format\"");
    }
    press(session, "p");
    session = reload(session);
    assert_shown("s Wood chips  p Displeased");
    web_close(session);
}

TEST(newer_state_is_left_alone) {
    static const char newer[] = "{\"format\": \"cookiescope-state\", \"version\": 99}";
    WebSession *session = first_visit("");
    browser_storage_write(STORAGE_KEY, newer);
    press(session, "s");
    web_remember(session);
    assert_shown("another tab has stored");
    session = reload(session);
    assert_shown("the state of a newer cookiescope");
    press(session, "s");
    web_remember(session);
    assert_string_equal(fake_stored(STORAGE_KEY), newer);
    assert_not_shown("another tab");
    web_close(session);
}

int main(void) {
    setlocale(LC_CTYPE, "C.UTF-8"); // for the widths of characters
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_frame_says_that_a_save_stays_and_offers_no_quitting),
        cmocka_unit_test(only_changed_rows_are_sent),
        cmocka_unit_test(markup_keeps_each_character_in_its_cells_and_text_as_text),
        cmocka_unit_test(the_browser_keeps_the_keys_that_the_explorer_has_no_use_for),
        cmocka_unit_test(the_mouse_clicks_and_scrolls),
        cmocka_unit_test(a_click_on_the_invitation_toggles_what_it_names),
        cmocka_unit_test(one_click_makes_a_guess),
        cmocka_unit_test(workers_take_turns_of_equal_length),
        cmocka_unit_test(a_job_shows_its_progress_between_keys_and_stops_when_its_page_is_left),
        cmocka_unit_test(a_key_that_waits_for_a_job_follows_it),
        cmocka_unit_test(a_save_is_pasted_dropped_or_picked),
        cmocka_unit_test(the_sandbox_asks_for_a_pool_and_not_a_save),
        cmocka_unit_test(a_bakery_can_be_forgotten),
        cmocka_unit_test(undoing_to_another_bakery_is_not_shown_as_a_toggle),
        cmocka_unit_test(what_was_noted_from_a_save_is_in_no_link_and_is_forgotten_with_it),
        cmocka_unit_test(an_export_is_a_download),
        cmocka_unit_test(a_link_has_the_view_and_the_toggles_but_not_the_save),
        cmocka_unit_test(on_the_demo_a_links_toggles_replace_the_visitors),
        cmocka_unit_test(a_bad_link_names_its_fault_and_sets_no_toggle),
        cmocka_unit_test(changes_are_stored_after_a_pause_and_come_back),
        cmocka_unit_test(two_tabs_keep_each_others_changes),
        cmocka_unit_test(a_full_or_refused_store_warns_once_and_loses_nothing),
        cmocka_unit_test(older_state_opens_and_damaged_state_is_set_aside),
        cmocka_unit_test(newer_state_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
