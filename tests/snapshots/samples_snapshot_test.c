// Each command with flags and bakeries drawn at random, in every form. A line holds the command
// and a checksum of each form; to see what changed, run it in both builds from tests/data.
#include <stdlib.h>
#include <string.h>

#include "tests/support/checksum.h"
#include "tests/support/command.h"
#include "tests/support/snapshot.h"
#include "ui/answers/catalogue.h"

enum { QUICK_SAMPLES = 12, SLOW_SAMPLES = 4, LINE_SIZE = 1024 };

// What a command needs, or what keeps it quick. It is never drawn at random.
static const char *const FIXED_FLAGS[][2] = {
    {"garden layout", "--farm-level 6"},
    {"garden route", "--runs 1 --farm-level 5"},
    {"garden simulate", "--runs 40 --ticks 60"},
    {"golden best", "--change phase,switch"},
    {"golden overlap", "--within 10"},
    {"fate find", "--count 20000"},
    {"fate combos", "--count 400"},
    {"fate route", "--effort 1"},
    {"fate ahead", "--count 400"},
    {"lump check", "--before saves/2.058-before-1.txt --save saves/2.058-after-1.txt"},
    {"pool", "fuzz/pool/every-step"},
};

static const char *const BAKERY_FLAGS[] = {
    "--phase appeased",
    "--phase displeased",
    "--phase angered",
    "--rules 2.052",
    "--edition steam",
    "--season easter",
    "--season fools --holiday fools",
    "--auras none",
    "--auras supreme-intellect,reality-bending",
    "--auras dragonflight,reaper-of-fields",
    "--auras dragon-orbs,mind-over-matter",
    "--pantheon skruuia,vomitrax,selebrak",
    "--pantheon none --swaps 0",
    "--buffs dragonflight,magic-inept --buff-times dragonflight:20,magic-inept:200",
    "--on-screen 2 --magic 30",
    "--bank 1e12",
    "--bank 1e70",
    "--soil clay --seedless on",
    "--soil pebbles --frozen on",
    "--seeds all",
    "--plot empty --seeds bakers-wheat",
    "--visits 09:00,21:00 --game-runs off --visit-minutes 400",
    "--discrepancy 3 --lumps-held 0",
    "--seed qwert --spells-cast 77",
    "--upgrades none",
    "--digits one-in",
};

static const char *fixed_flags(const Answer *answer) {
    for (int i = 0; i < COUNT_OF(FIXED_FLAGS); i++) {
        if (strcmp(FIXED_FLAGS[i][0], answer->name) == 0) {
            return FIXED_FLAGS[i][1];
        }
    }
    return "";
}

// A choice takes any of its words, and a number stays near its default.
static bool draw_value(const Field *field, void *options, QuickRandom *random) {
    if (field->type == FIELD_SET) {
        const Label words = label_of(
            "%s,%s", vocabulary_key(field->words, quick_random_below(random, field->words->count)),
            vocabulary_key(field->words, quick_random_below(random, field->words->count)));
        Problem problem;
        return field_parse(field, options, words.text, &problem);
    }
    const bool is_choice = field->type == FIELD_CHOICE;
    const int steps = is_choice ? quick_random_below(random, field->words->count)
                                : quick_random_below(random, 6) - 2;
    return field_step(field, options, steps);
}

// The first is always given, since some commands need it.
static void append_options(char line[LINE_SIZE], const Answer *answer, QuickRandom *random) {
    void *options = answer_default_options(answer);
    for (const Field *field = answer->options.rows;
         field < answer->options.rows + answer->options.count; field++) {
        const bool is_fixed = strstr(line, label_of("--%s ", field->key).text);
        const bool is_drawn = field == answer->options.rows || quick_random_below(random, 2);
        if (!is_fixed && is_drawn && draw_value(field, options, random)) {
            char value[FIELD_TEXT_MAX];
            field_format(field, options, value, sizeof value);
            text_append(line, LINE_SIZE, " --%s %s", field->key, value);
        }
    }
    free(options);
}

static bool is_about_a_bakery(const Answer *answer) {
    return !strstr(answer->name, "lab") && strcmp(answer->name, "pool") != 0;
}

static void add_sample(FILE *out, const Answer *answer, QuickRandom *random) {
    static const char *const forms[] = {"", "--csv", "--json", "--explain"};
    char line[LINE_SIZE];
    TEXT_SET(line, "%s %s", answer->name, fixed_flags(answer));
    append_options(line, answer, random);
    for (int i = 0; i < 3 && is_about_a_bakery(answer); i++) {
        TEXT_APPEND(line, " %s", BAKERY_FLAGS[quick_random_below(random, COUNT_OF(BAKERY_FLAGS))]);
    }
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const Run run = run_command("%s %s --now %lld", line, forms[i], (long long)TEST_NOW);
        if (run.status == 0) {
            fprintf(out, "%04x ", checksum_of_text(run.out));
        } else {
            fprintf(out, "no%02x ", checksum_of_text(run.errors) % 256U);
        }
        run_free(run);
    }
    fprintf(out, "%s\n", line);
}

TEST(every_command_answers_as_it_did_to_flags_drawn_at_random) {
    Snapshot snapshot;
    snapshot_start(&snapshot);
    fputs("text csv  json explain; \"no\" is a refusal\n", snapshot.out);
    for (int i = 0; answer_at(i); i++) {
        const Answer *answer = answer_at(i);
        QuickRandom random = quick_random(checksum_of_text(answer->name), 0);
        for (int sample = 0; sample < (answer->is_slow ? SLOW_SAMPLES : QUICK_SAMPLES); sample++) {
            add_sample(snapshot.out, answer, &random);
        }
    }
    assert_true(snapshot_matches(&snapshot, "samples", "flags"));
}

// These are too long to keep, or too slow to draw at random.
TEST(the_long_outputs_are_as_they_were) {
    static const char *const commands[] = {
        "story pool --html",
        "story passes --html",
        "story chain --html",
        "story seed --html",
        "story lump --html",
        "story waiting --html",
        "--help-all",
        "--generate man",
        "--generate bash",
        "garden route --runs 2 --visits 08:00,20:00 --json",
        "garden route --runs 2 --from-scratch on --pins 0:0",
        "garden layout --target everdaisy --pins 1:1,4:4",
        "garden layout --target shriekbulb --farm-level 8 --ties cheapest",
        "golden best --goal overlap --change auras,garden",
        "fate route --rows 12 --skill expert --json",
        "fate ahead --count 4000 --json",
        "lump streak --goal soonest-golden --upgrades none --json",
    };
    Snapshot snapshot;
    snapshot_start(&snapshot);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Run run = run_command("%s --now %lld", commands[i], (long long)TEST_NOW);
        assert_string_equal(run.errors, "");
        fprintf(snapshot.out, "%04x %s\n", checksum_of_text(run.out), commands[i]);
        run_free(run);
    }
    assert_true(snapshot_matches(&snapshot, "samples", "long"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_answers_as_it_did_to_flags_drawn_at_random),
        cmocka_unit_test(the_long_outputs_are_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
