// What the agenda makes of a later save, when it is given the plan that was begun.
#include <string.h>

#include "model/lumps/at_visits/discrepancies.h"
#include "tests/support/agendas.h"
#include "tests/support/follower.h"
#include "tests/support/saves.h"
#include "ui/answers/moves/move_words.h"

typedef struct {
    Scenario exported;
    int64_t export_at;
    Scenario imported; // with nothing put back yet
    int64_t import_at;
    Sentence flags; // that carry the plan
} Begun;

static Followed follow_line(const Scenario *save, const cJSON *line) {
    const Followed followed = follow_moves(save, json_member(line, "moves"),
                                           (Habits){.now = time_of(line, "at"), .pace = 1});
    assert_string_equal(followed.failure.text, "");
    return followed;
}

// The demo's plan sells grandmas and changes an aura. Its import loses so many ms.
static Begun begin(int discrepancy) {
    const Scenario scenario = bakery_with("tower-level=0 farm-level=0 phase=angered");
    cJSON *agenda = agenda_for(&scenario, "");
    const cJSON *export = line_called(agenda, "lump-export");
    const cJSON *import = line_called(agenda, "lump-import");
    Begun begun = {.exported = follow_line(&scenario, export).game,
                   .export_at = time_of(export, "at"),
                   .import_at = time_of(import, "at")};
    begun.exported.origin.saved_at = begun.export_at;
    Scenario loaded = begun.exported;
    loaded.discrepancy = discrepancy;
    const Followed followed = follow_line(&loaded, import);
    begun.imported = followed.game;
    begun.imported.lump_type = followed.type;
    begun.imported.discrepancy = scenario.discrepancy;
    begun.imported.origin.saved_at = begun.import_at;
    TEXT_SET(begun.flags.text, "--begun %s", json_member(agenda, "begun")->valuestring);
    cJSON_Delete(agenda);
    return begun;
}

static cJSON *agenda_after_import(const Begun *begun) {
    return agenda_at(&begun->imported, begun->import_at + MS_PER_MINUTE, begun->flags.text);
}

TEST(a_hit_is_confirmed_and_what_is_still_changed_is_put_back) {
    const Begun begun = begin(1);
    cJSON *agenda = agenda_after_import(&begun);
    assert_string_equal(text_of(line_called(agenda, "lump-check")),
                        "The import hit: the lump is golden.");
    line_called(agenda, "golden-lump");
    const Scenario before = bakery_with("");
    const Scenario after = follow_line(&begun.imported, line_called(agenda, "put-back-now")).game;
    assert_memory_not_equal(begun.imported.building_counts, before.building_counts,
                            sizeof before.building_counts);
    assert_true(after.grandmas >= before.grandmas);
    assert_true(scenario_has_aura(&after, before.auras[0]));
    assert_true(scenario_has_aura(&after, before.auras[1]));
    cJSON_Delete(agenda);
}

TEST(a_miss_is_tried_again_until_the_player_takes_its_discrepancy) {
    Begun begun = begin(3);
    cJSON *agenda = agenda_after_import(&begun);
    const cJSON *retry = line_called(agenda, "lump-import");
    assert_contains(text_of(retry), "lost 3 ms, not the 1 that it was planned for. Import that");
    assert_int_equal(follow_line(&begun.exported, retry).type, LUMP_GOLDEN);
    assert_null(find_line(agenda, "lump-export"));
    assert_contains(begun.flags.text, json_member(agenda, "begun")->valuestring);
    cJSON_Delete(agenda);
    begun.imported.discrepancy = 3;
    agenda = agenda_after_import(&begun);
    assert_contains(text_of(line_called(agenda, "lump-check")), "so the plan starts afresh");
    cJSON_Delete(agenda);
}

TEST(a_lump_that_came_some_other_way_ends_the_plan_and_says_so) {
    Begun begun = begin(1);
    begun.imported.lump_time -= 40 * MS_PER_MINUTE;
    cJSON *agenda = agenda_after_import(&begun);
    assert_contains(text_of(line_called(agenda, "lump-check")), "did not come by the planned");
    line_called(agenda, "put-back-now");
    cJSON_Delete(agenda);
}

TEST(the_export_itself_is_told_to_wait_for_its_import_and_then_to_put_back) {
    const Begun begun = begin(1);
    cJSON *agenda = agenda_at(&begun.exported, begun.export_at + MS_PER_HOUR, begun.flags.text);
    const cJSON *import = line_called(agenda, "lump-import");
    assert_null(find_line(agenda, "lump-export"));
    assert_int_equal(time_of(import, "at"), begun.import_at);
    assert_contains(text_of(import), "the next lump is golden");
    assert_contains(text_of(line_called(agenda, "put-back")), "grandmas (to 542)");
    cJSON_Delete(agenda);
}

TEST(changes_that_are_made_keep_their_plan_with_nothing_remembered) {
    const Begun begun = begin(1);
    cJSON *agenda = agenda_at(&begun.exported, begun.export_at + MS_PER_MINUTE, "");
    assert_contains(text_of(line_called(agenda, "lump-export")),
                    "Export and close the game: the next lump is golden");
    cJSON_Delete(agenda);
}

TEST(a_plan_that_the_wishes_end_says_so_and_puts_its_changes_back) {
    const Begun begun = begin(1);
    Sentence flags;
    TEXT_SET(flags.text, "%s --closed-hours 0", begun.flags.text);
    cJSON *agenda = agenda_at(&begun.exported, begun.export_at + MS_PER_MINUTE, flags.text);
    assert_contains(text_of(line_called(agenda, "lump-check")), "no longer fits");
    line_called(agenda, "put-back-now");
    cJSON_Delete(agenda);
}

TEST(a_plan_that_is_not_one_is_refused) {
    assert_refuses("today --begun soon", 1, "not a plan as an earlier agenda printed it");
    assert_refuses("today --begun 5/1/1/1/golden/none,none/none,none,zeus", 1, "zeus");
    assert_refuses("today --begun 5/1/1/1/golden/none,none/none,none,none/farm:many", 1, "many");
}

static Discrepancies seen(const char *text) {
    Discrepancies discrepancies;
    Problem problem;
    assert_true(discrepancies_parse(text, &discrepancies, &problem));
    return discrepancies;
}

static int usual_of(const char *text) {
    const Discrepancies discrepancies = seen(text);
    return usual_discrepancy(&discrepancies, 1);
}

TEST(another_discrepancy_is_usual_once_it_leads_by_two) {
    assert_int_equal(usual_of("none"), 1);
    assert_int_equal(usual_of("3"), 1);
    assert_int_equal(usual_of("3,2,3"), 3);
    assert_int_equal(usual_of("3,1,3"), 1);
    assert_int_equal(usual_of("2,3,1,3,2,3"), 3);
}

TEST(eight_tries_without_the_expected_one_give_it_up_and_only_twenty_are_kept) {
    Discrepancies discrepancies = seen("2,2,2,2,2,2,2");
    assert_false(discrepancy_never_comes(&discrepancies, 1));
    discrepancies_add(&discrepancies, 4);
    assert_true(discrepancy_never_comes(&discrepancies, 1));
    assert_false(discrepancy_never_comes(&discrepancies, 4));
    for (int i = 0; i < DISCREPANCIES_KEPT - 1; i++) {
        discrepancies_add(&discrepancies, 0);
    }
    Label text;
    discrepancies_format(&discrepancies, text.text, sizeof text.text);
    assert_string_equal(text.text, "4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_is_confirmed_and_what_is_still_changed_is_put_back),
        cmocka_unit_test(a_miss_is_tried_again_until_the_player_takes_its_discrepancy),
        cmocka_unit_test(a_lump_that_came_some_other_way_ends_the_plan_and_says_so),
        cmocka_unit_test(the_export_itself_is_told_to_wait_for_its_import_and_then_to_put_back),
        cmocka_unit_test(changes_that_are_made_keep_their_plan_with_nothing_remembered),
        cmocka_unit_test(a_plan_that_the_wishes_end_says_so_and_puts_its_changes_back),
        cmocka_unit_test(a_plan_that_is_not_one_is_refused),
        cmocka_unit_test(another_discrepancy_is_usual_once_it_leads_by_two),
        cmocka_unit_test(eight_tries_without_the_expected_one_give_it_up_and_only_twenty_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
