// What the commands say in cases that the demo bakery never comes to.
#include <stdlib.h>
#include <time.h>

#include "tests/support/checksum.h"
#include "tests/support/command.h"
#include "tests/support/snapshot.h"
#include "ui/answers/moves/move_words.h"

#define DAY_BEFORE_CLOCKS_CHANGE "--now 1761350400000 "

#define BARE_ROW ".,.,.,.,.,."
#define JUICY_PLOT(age)                                                                            \
    "--plot elderwort:50,elderwort:100,.,.,.,./.,juicy-queenbeet:" age ",.,.,.,./" BARE_ROW        \
    "/.,.,.,.,juicy-queenbeet:5,./" BARE_ROW "/" BARE_ROW " "
#define FUNGUS_PLOT                                                                                \
    "--plot crumbspore:90,doughshroom:70,.,bakeberry:90,.,./" BARE_ROW                             \
    "/.,meddleweed:60,.,.,cheapcap:20,./" BARE_ROW "/" BARE_ROW "/.,.,.,.,.,duketater:97 "
#define CLOSED "--visits 08:00,20:00 --game-runs off --visit-minutes 10 "
#define LATE_SAVE "--save saves/2.058-late.txt "

static const char *const GARDEN[] = {
    "garden visit " JUICY_PLOT("20"),
    "garden visit " JUICY_PLOT("60") "--soil clay --seeds all",
    "garden visit " JUICY_PLOT("90"),
    "garden visit " DAY_BEFORE_CLOCKS_CHANGE JUICY_PLOT("30") CLOSED,
    "garden growth " DAY_BEFORE_CLOCKS_CHANGE JUICY_PLOT("80") CLOSED,
    "garden visit " FUNGUS_PLOT,
    "garden visit " FUNGUS_PLOT "--bank 1e40 --soil-time 1748963000000",
    "garden visit --seeds all --plot empty",
    "garden drops " FUNGUS_PLOT "--seeds all",
    "garden growth --parents bakers-wheat,cronerice",
    "garden growth --parents elderwort,crumbspore --soil clay",
    "garden layout --target crumbspore --seeds bakers-wheat,meddleweed",
    "garden layout --target bakeberry --farm-level 4 --ties cheapest",
    ("garden layout --target shriekbulb --farm-level 4 --parents "
     "elderwort,duketater,doughshroom,queenbeet"),
    "garden odds --target juicy-queenbeet --explain --figure whole-plot --soil dirt",
    "garden route --runs 2 --farm-level 1 --from-scratch on",
};

static const char *const LUMPS_AND_TODAY[] = {
    "today --line on",
    "today --line on --farm-level 0 --tower-level 0",
    "today --line on --lumps off --tower-level 0 --visits 08:00,20:00 --game-runs off",
    "today --ics on --farm-level 0 --magic 5",
    "today --farm-level 0 --lump-time 1748700000000 --swaps 0",
    "lump plan --limit 3 --lump-time 1748700000000 --row 2",
    "lump plan --limit 3 --swaps 0 --swap-time 1748930000000 --pantheon none --want meaty --row 1",
    "lump plan --limit 3 --swaps 0 --lumps-held 3 --pantheon none --bank 1e70 --want golden",
    "lump plan --limit 3 --phase appeased --pledges 2 --pledge-ends 1748963000000 --want golden",
    "lump plan --limit 4 --dragon-level 22 --auras none --unlocked observe --bank 1e80",
    "lump predict --explain --figure fall-time",
    ("show --phase appeased --pledges 1 --pledge-ends 1748960000000 "
     "--buff-times frenzy:20:77,building-special:10:30:farm:12,clot:5:66"),
    "fate route --buff-times frenzy:40:77 --holding frenzy --skill expert --rows 12",
    "fate route --buff-times clot:40:66,frenzy:70:77 --seed aaaab --bank 1e70",
};

static const char *const EXPLAINING[] = {
    "golden --explain --outcome lucky --last frenzy",
    "golden --explain --outcome nothing",
    ("golden --explain --figure spawn-time --upgrades lucky-day,serendipity --auras "
     "epoch-manipulator"),
    "garden odds --explain --outcome anything",
    "garden odds --explain --outcome duketater --tile 3:3",
    "golden worth --explain --figure link --link 4 --colour wrath",
    "golden worth --explain --figure chain-total --frenzy on",
    "golden worth --explain --figure chain-expected --bank 1e12",
    "golden worth --explain --figure next-chain-bank --bank 1e20",
    "golden worth --explain --figure top-chain-bank",
    "golden worth --explain --figure effect --effect ruin",
    "golden worth --explain --figure strength --effect building-special",
    "golden worth --explain --figure strength --effect click-frenzy",
    "golden worth --explain --figure effect --effect cursed-finger --colour wrath",
};

// The text in full, and a checksum for the same as JSON. A later --now overrides the first.
static bool commands_match(const char *name, const char *const commands[], int count) {
    Snapshot snapshot;
    snapshot_start(&snapshot);
    for (int i = 0; i < count; i++) {
        const Run text = run_command("--now %lld %s", (long long)TEST_NOW, commands[i]);
        const Run json = run_command("--now %lld %s --json", (long long)TEST_NOW, commands[i]);
        assert_string_equal(text.errors, "");
        snapshot_add(&snapshot, commands[i], text.out);
        fprintf(snapshot.out, "(as JSON: %04x)\n", checksum_of_text(json.out));
        run_free(text);
        run_free(json);
    }
    return snapshot_matches(&snapshot, "rare", name);
}

TEST(rare_cases_are_told_as_they_were) {
    int differing = !commands_match("garden", GARDEN, COUNT_OF(GARDEN));
    differing += !commands_match("lumps-and-today", LUMPS_AND_TODAY, COUNT_OF(LUMPS_AND_TODAY));
    differing += !commands_match("explaining", EXPLAINING, COUNT_OF(EXPLAINING));
    assert_int_equal(differing, 0);
}

TEST(a_save_gives_each_lesson_the_numbers_that_it_did) {
    Snapshot snapshot;
    snapshot_start(&snapshot);
    for (int i = 0; answer_at(i); i++) {
        const char *name = answer_at(i)->name;
        if (slice_starts_with(slice_of(name), "lab ")) {
            const Run run = run_command("%s " LATE_SAVE "--now %lld", name, (long long)TEST_NOW);
            snapshot_add(&snapshot, name, run.out);
            run_free(run);
        }
    }
    assert_true(snapshot_matches(&snapshot, "rare", "lessons"));
}

TEST(every_obstacle_has_the_sentence_that_it_had) {
    Snapshot snapshot;
    snapshot_start(&snapshot);
    for (ObstacleKind kind = OBSTACLE_NONE + 1; kind < OBSTACLE_KIND_COUNT; kind++) {
        const Obstacle bare = {.kind = kind};
        const Obstacle full = {
            .kind = kind, .plant = 1, .need = 7, .have = 3, .time = TEST_NOW + 1};
        fprintf(snapshot.out, "%s\n%s\n", obstacle_words(bare, TEST_NOW).text,
                obstacle_words(full, TEST_NOW).text);
    }
    assert_true(snapshot_matches(&snapshot, "rare", "obstacles"));
}

int main(void) {
    setenv("TZ", BERLIN, 1);
    tzset();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rare_cases_are_told_as_they_were),
        cmocka_unit_test(a_save_gives_each_lesson_the_numbers_that_it_did),
        cmocka_unit_test(every_obstacle_has_the_sentence_that_it_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
