// Each command's table, on the demo bakery. These guard wording and layout, not the figures.
#include <string.h>

#include "tests/support/command.h"
#include "tests/support/snapshot.h"
#include "ui/answers/catalogue.h"

// What a command needs, or what keeps it short.
static const char *flags_for(const char *command) {
    static const char *const rows[][2] = {
        {"garden layout", "--target golden-clover"},
        {"garden route", "--runs 5"},
        {"garden simulate", "--runs 200"},
        {"fate find", "--effect sugar-lump"},
        {"lump check", "--before saves/2.052-before-0.txt --save saves/2.052-after-0.txt"},
        {"pool", "version-1/pool.json"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (strcmp(rows[i][0], command) == 0) {
            return rows[i][1];
        }
    }
    return "";
}

static void add_output(Snapshot *snapshot, const char *command, const char *more) {
    char line[256];
    TEXT_SET(line, "%s%s%s%s", command, flags_for(command)[0] ? " " : "", flags_for(command), more);
    const Run run = run_command("%s --now %lld", line, (long long)TEST_NOW);
    assert_string_equal(run.errors, "");
    snapshot_add(snapshot, line, run.out);
    run_free(run);
}

// A line for each value, to six digits. Of a list, only its length and its two ends.
static void write_values(FILE *out, const char *path, const cJSON *json) {
    if (cJSON_IsArray(json)) {
        fprintf(out, "%s: a list of %d\n", path, cJSON_GetArraySize(json));
    } else if (cJSON_IsNumber(json)) {
        fprintf(out, "%s: %.6g\n", path, json->valuedouble);
    } else if (cJSON_IsString(json)) {
        fprintf(out, "%s: \"%s\"\n", path, json->valuestring);
    } else if (cJSON_IsBool(json)) {
        fprintf(out, "%s: %s\n", path, cJSON_IsTrue(json) ? "true" : "false");
    } else if (cJSON_IsNull(json)) {
        fprintf(out, "%s: null\n", path);
    }
    for (const cJSON *part = json->child; part; part = part->next) {
        if (part->string) {
            write_values(out, label_of("%s/%s", path, part->string).text, part);
        } else if (part == json->child || !part->next) {
            write_values(out, label_of("%s/%s", path, part->next ? "first" : "last").text, part);
        }
    }
}

TEST(every_commands_json_has_the_keys_and_values_that_it_had) {
    int differing = 0;
    for (int i = 0; answer_at(i); i++) {
        const char *name = answer_at(i)->name;
        char line[256];
        TEXT_SET(line, "%s %s --now %lld", name, flags_for(name), (long long)TEST_NOW);
        cJSON *json = json_of_command(line);
        Snapshot snapshot;
        snapshot_start(&snapshot);
        write_values(snapshot.out, "", json);
        cJSON_Delete(json);
        differing += !snapshot_matches(&snapshot, "json", name);
    }
    assert_int_equal(differing, 0);
}

TEST(every_command_prints_what_it_did) {
    int differing = 0;
    for (int i = 0; answer_at(i); i++) {
        const Answer *answer = answer_at(i);
        Snapshot snapshot;
        snapshot_start(&snapshot);
        add_output(&snapshot, answer->name, "");
        if (answer->ask && strcmp(answer->name, "garden growth") == 0) {
            add_output(&snapshot, answer->name, " --explain --plant queenbeet");
        } else if (answer->ask) {
            add_output(&snapshot, answer->name, " --explain");
        }
        differing += !snapshot_matches(&snapshot, "commands", answer->name);
    }
    assert_int_equal(differing, 0);
}

TEST(the_short_help_is_as_it_was_and_fits_two_screens) {
    enum { TWO_SCREENS = 2 * 24 };
    const Run run = run_command("--help");
    int lines = 0;
    for (const char *at = run.out; *at; at++) {
        lines += *at == '\n';
    }
    assert_in_range(lines, 1, TWO_SCREENS);
    Snapshot snapshot;
    snapshot_start(&snapshot);
    snapshot_add(&snapshot, "--help", run.out);
    run_free(run);
    assert_true(snapshot_matches(&snapshot, "commands", "help"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_prints_what_it_did),
        cmocka_unit_test(every_commands_json_has_the_keys_and_values_that_it_had),
        cmocka_unit_test(the_short_help_is_as_it_was_and_fits_two_screens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
