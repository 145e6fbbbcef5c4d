// The cases recorded from the game itself, one test for each file of them.
#include <stdlib.h>
#include <string.h>

#include "tests/support/command.h"

static bool matches(const cJSON *got, const cJSON *want);

static bool matches_members(const cJSON *got, const cJSON *want) {
    for (const cJSON *member = want->child; member; member = member->next) {
        if (!matches(json_member(got, member->string), member)) {
            print_error("differs at '%s'\n", member->string);
            return false;
        }
    }
    return cJSON_IsObject(got);
}

static bool matches_entries(const cJSON *got, const cJSON *want) {
    bool same = cJSON_IsArray(got) && cJSON_GetArraySize(got) == cJSON_GetArraySize(want);
    for (int i = 0; same && i < cJSON_GetArraySize(want); i++) {
        same = matches(cJSON_GetArrayItem(got, i), cJSON_GetArrayItem(want, i));
    }
    return same;
}

// What is impossible may be left out, so a missing number counts as 0.
static bool matches(const cJSON *got, const cJSON *want) {
    const double number = got ? cJSON_GetNumberValue(got) : 0;
    if (json_member(want, "about")) {
        return fabs(number - number_at(want, "about")) <= number_at(want, "within");
    }
    if (cJSON_IsNumber(want)) {
        return fabs(number - want->valuedouble) <= 1e-12;
    }
    return cJSON_IsObject(want)  ? matches_members(got, want)
           : cJSON_IsArray(want) ? matches_entries(got, want)
                                 : cJSON_Compare(got, want, true);
}

static bool passes(const cJSON *recorded) {
    const char *arguments[64] = {NULL};
    int count = 0;
    for (const cJSON *word = json_member(recorded, "args")->child; word; word = word->next) {
        arguments[count++] = word->valuestring;
    }
    arguments[count++] = "--json";
    const Run run = run_arguments(count, arguments);
    cJSON *got = cJSON_Parse(run.out);
    const bool is_right = json_member(recorded, "refused")
                              ? run.status == 1 && !run.out[0] && run.errors[0]
                              : run.status == 0 && matches(got, json_member(recorded, "expect"));
    cJSON_Delete(got);
    run_free(run);
    return is_right;
}

static void agrees_with_the_game(void **state) {
    const Slice file = test_file(label_of("cases/%s.jsonl", (const char *)*state).text);
    Slice rest = file;
    int number = 0;
    for (Slice line; slice_take_part(&rest, '\n', &line) && line.length > 0;) {
        cJSON *recorded = cJSON_ParseWithLength(line.start, line.length);
        number++;
        if (!passes(recorded)) {
            fail_msg("line %d", number);
        }
        cJSON_Delete(recorded);
    }
    assert_true(number >= 8);
    free((void *)file.start);
}

#define CASES(name)                                                                                \
    { name, agrees_with_the_game, NULL, NULL, name }

int main(void) {
    const struct CMUnitTest tests[] = {
        CASES("save"),
        CASES("golden"),
        CASES("garden-odds"),
        CASES("garden-drops"),
        CASES("garden-growth"),
        CASES("garden-layout"),
        CASES("garden-simulate"),
        CASES("lump-odds"),
        CASES("lump-odds-classic"),
        CASES("lump-predict"),
        CASES("lump-plan"),
        CASES("lump-check"),
        CASES("fate-odds"),
        CASES("fate-forecast"),
        CASES("fate-gambler"),
        CASES("lab"),
        CASES("golden-worth"),
        CASES("golden-overlap"),
        CASES("production"),
        CASES("season-drops"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
