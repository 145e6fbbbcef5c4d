#include "model/lessons/lesson_input.h"

#include "model/base/js_number.h"
#include "model/lessons/calendar.h"

#define LARGEST 1e9

double numbers_sum(const Numbers *numbers) {
    double sum = 0;
    for (int i = 0; i < numbers->count; i++) {
        sum += numbers->at[i];
    }
    return sum;
}

int numbers_extreme(const Numbers *numbers, int sign) {
    int extreme = 0;
    for (int i = 1; i < numbers->count; i++) {
        if (sign * numbers->at[i] > sign * numbers->at[extreme]) {
            extreme = i;
        }
    }
    return extreme;
}

// `part` takes one side of each "x:y"; -1 takes the whole entry.
static bool parse_list(const char *text, int part, double low, bool whole, Numbers *out,
                       Problem *problem) {
    Numbers numbers = {.count = 0};
    Slice rest = slice_of(text);
    for (Slice entry; slice_take_part(&rest, ',', &entry); numbers.count++) {
        if (numbers.count == LESSON_LIST_MAX) {
            return problem_set(problem, "the limit is %d entries", LESSON_LIST_MAX);
        }
        Slice number = entry;
        if (part >= 0) {
            slice_take_part(&entry, ':', &number);
            if (part != 0) {
                number = entry.start ? entry : slice_of("");
            }
        }
        if (!number_parse(number, low, LARGEST, whole, &numbers.at[numbers.count], problem)) {
            return problem_locate(problem, "entry %d%s", numbers.count + 1,
                                  part < 0 ? "" : ", written x:y");
        }
    }
    *out = numbers;
    return true;
}

static bool parse_weights(void *record, const char *text, Problem *problem) {
    return parse_list(text, -1, 1 / LARGEST, false, &((LessonInput *)record)->list, problem);
}

static bool parse_needs(void *record, const char *text, Problem *problem) {
    return parse_list(text, -1, -LARGEST, false, &((LessonInput *)record)->list, problem);
}

static bool parse_rain_days(void *record, const char *text, Problem *problem) {
    Numbers *days = &((LessonInput *)record)->list;
    if (list_is_none(text)) {
        days->count = 0;
        return true;
    }
    return parse_list(text, -1, 1, true, days, problem);
}

static bool parse_targets(void *record, const char *text, Problem *problem) {
    LessonInput *input = record;
    Numbers xs;
    if (!parse_list(text, 0, -LARGEST, false, &xs, problem) ||
        !parse_list(text, 1, -LARGEST, false, &input->second, problem)) {
        return false;
    }
    input->list = xs;
    return true;
}

static void format_list(const void *record, char *out, size_t size) {
    const LessonInput *input = record;
    text_set(out, size, "%s", input->list.count ? "" : "none");
    for (int i = 0; i < input->list.count; i++) {
        text_append(out, size, "%s%s", i ? "," : "", js_number(input->list.at[i]).text);
        if (i < input->second.count) {
            text_append(out, size, ":%s", js_number(input->second.at[i]).text);
        }
    }
}

static bool parse_moment(void *record, const char *text, Problem *problem) {
    LessonInput *input = record;
    return moment_parse(text, &input->at, &input->zone) ||
           problem_set(problem,
                       "'%s' is not a time with a zone; write it as 2028-03-01T02:30:00Z or "
                       "2028-03-01T05:30+13:00",
                       slice_label(slice_of(text)).text);
}

static void format_moment(const void *record, char *out, size_t size) {
    const LessonInput *input = record;
    text_set(out, size, "%s", moment_label(input->at, input->zone).text);
}

const FieldForm WEIGHTS_FORM = {parse_weights, format_list, "LIST", true};
const FieldForm NEEDS_FORM = {parse_needs, format_list, "LIST", true};
const FieldForm RAIN_DAYS_FORM = {parse_rain_days, format_list, "LIST", true};
const FieldForm TARGETS_FORM = {parse_targets, format_list, "X:Y,...", true};
const FieldForm MOMENT_FORM = {parse_moment, format_moment, "TIME", false};
