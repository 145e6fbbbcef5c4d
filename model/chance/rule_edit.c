#include "model/chance/rule_edit.h"

#include <string.h>

#include "model/base/field.h"
#include "model/base/js_number.h"

bool rule_name_item(Rule *rule, Slice name, uint8_t *item, Problem *problem) {
    if (name.length == 0 || name.length >= ITEM_NAME_SIZE) {
        return problem_set(problem, "an item's name has 1 to %d bytes", ITEM_NAME_SIZE - 1);
    }
    char text[ITEM_NAME_SIZE] = "";
    memcpy(text, name.start, name.length);
    if (!text_is_printable(text)) {
        return problem_set(problem, "an item's name holds control characters or is not UTF-8");
    }
    for (*item = 0; *item < rule->item_count; ++*item) {
        if (strcmp(rule->names[*item], text) == 0) {
            return true;
        }
    }
    if (rule->item_count == RULE_MAX_ITEMS) {
        return problem_set(problem, "the limit is %d different items", RULE_MAX_ITEMS);
    }
    memcpy(rule->names[rule->item_count], text, sizeof text);
    rule->item_count++;
    return true;
}

void rule_drop_unused_items(Rule *rule) {
    char names[RULE_MAX_ITEMS][ITEM_NAME_SIZE];
    memcpy(names, rule->names, sizeof names);
    rule->item_count = 0;
    rule->words = NULL;
    for (Step *step = rule->steps; step < rule->steps + rule->step_count; step++) {
        for (int i = 0; i < step->item_count; i++) {
            Problem ignored; // each name has passed before
            rule_name_item(rule, slice_of(names[step->items[i]]), &step->items[i], &ignored);
        }
    }
}

static Slice take_word(Slice *rest) {
    *rest = slice_trim(*rest);
    Slice word = {rest->start, 0};
    while (word.length < rest->length && word.start[word.length] != ' ') {
        word.length++;
    }
    *rest = (Slice){word.start + word.length, rest->length - word.length};
    return word;
}

// A number is taken only if one comes next; "20%" is 0.2.
static void take_amount(Slice *rest, bool needs_percent, double *amount) {
    Slice after = *rest;
    Slice word = take_word(&after);
    const bool is_percent = word.length > 0 && word.start[word.length - 1] == '%';
    word.length -= is_percent;
    // Moving the point in the text keeps 0.07% the same double as 0.0007.
    const Label number = label_of("%s%s", slice_label(word).text, is_percent ? "e-2" : "");
    double parsed = 0;
    if ((is_percent || !needs_percent) && slice_to_number(slice_of(number.text), &parsed)) {
        *amount = parsed;
        *rest = after;
    }
}

static bool has_times(const Step *step) {
    return step->kind == STEP_REPEAT || step->kind == STEP_WASTE;
}

static bool take_items(Rule *rule, Step *step, Slice rest, Problem *problem) {
    for (Slice name; rest.length > 0 && slice_take_part(&rest, ',', &name); step->item_count++) {
        if (step->item_count == STEP_MAX_ITEMS) {
            return problem_set(problem, "one step takes at most %d items", STEP_MAX_ITEMS);
        }
        if (!rule_name_item(rule, slice_trim(name), &step->items[step->item_count], problem)) {
            return false;
        }
    }
    return true;
}

bool rule_parse_step(Rule *rule, int index, const char *text, Problem *problem) {
    Step step = {.depth = rule->steps[index].depth, .chance = 1, .times = 1};
    Slice rest = slice_of(text);
    Slice word = take_word(&rest);
    step.otherwise = slice_equals(word, "otherwise");
    int kind = 0;
    if (!vocabulary_parse(&STEP_KIND_WORDS, step.otherwise ? take_word(&rest) : word, &kind,
                          problem)) {
        return false;
    }
    step.kind = (StepKind)kind;
    take_amount(&rest, has_times(&step), &step.chance);
    if (has_times(&step)) {
        take_amount(&rest, false, &step.times);
    }
    rest = slice_trim(rest);
    if (!step_has_items(&step) && rest.length > 0) {
        return problem_set(problem, "'%s' is not expected here", slice_label(rest).text);
    }
    const bool is_read = take_items(rule, &step, rest, problem);
    rule->steps[index] = step;
    return is_read;
}

void rule_format_step(const Rule *rule, int index, char *out, size_t size) {
    const Step *step = &rule->steps[index];
    text_set(out, size, "%s%s", step->otherwise ? "otherwise " : "",
             vocabulary_key(&STEP_KIND_WORDS, (int)step->kind));
    if (step->chance < 1 || step_has_items(step)) {
        const Label percent = label_of("%.15g", step->chance * 100);
        text_append(out, size, " %s",
                    strchr(percent.text, 'e') ? js_number(step->chance).text
                                              : label_of("%s%%", percent.text).text);
    }
    if (has_times(step)) {
        text_append(out, size, " %s", js_number(step->times).text);
    }
    for (int i = 0; i < step->item_count; i++) {
        text_append(out, size, "%s %s", i ? "," : "", rule->names[step->items[i]]);
    }
}

bool rule_insert_step(Rule *rule, int index, Problem *problem) {
    if (rule->step_count == RULE_MAX_STEPS) {
        return problem_set(problem, "the limit is %d steps", RULE_MAX_STEPS);
    }
    Step *added = &rule->steps[index + 1];
    memmove(added + 1, added, (size_t)(rule->step_count - index - 1) * sizeof *added);
    rule->step_count++;
    *added = (Step){.depth = index < 0 ? 0 : added[-1].depth + step_has_inside(&added[-1])};
    return true;
}

void rule_delete_step(Rule *rule, int index) {
    const int end = rule_step_end(rule, index);
    const Step deleted = rule->steps[index];
    memmove(&rule->steps[index], &rule->steps[end],
            (size_t)(rule->step_count - end) * sizeof(Step));
    rule->step_count -= end - index;
    if (index < rule->step_count && rule->steps[index].depth == deleted.depth &&
        !deleted.otherwise) {
        rule->steps[index].otherwise = false; // it would hang on to an unrelated step
    }
}

void rule_indent_step(Rule *rule, int index, int levels) {
    for (int i = rule_step_end(rule, index) - 1; i >= index; i--) {
        rule->steps[i].depth += levels;
    }
}

static void swap_runs(Rule *rule, int first, int middle, int end) {
    Step held[RULE_MAX_STEPS];
    memcpy(held, &rule->steps[first], (size_t)(middle - first) * sizeof(Step));
    memmove(&rule->steps[first], &rule->steps[middle], (size_t)(end - middle) * sizeof(Step));
    memcpy(&rule->steps[first + end - middle], held, (size_t)(middle - first) * sizeof(Step));
}

int rule_move_step(Rule *rule, int index, int direction) {
    const int depth = rule->steps[index].depth;
    const int end = rule_step_end(rule, index);
    int other = direction > 0 ? end : index - 1;
    while (direction < 0 && other >= 0 && rule->steps[other].depth > depth) {
        other--;
    }
    if (other < 0 || other >= rule->step_count || rule->steps[other].depth != depth) {
        return index;
    }
    const int other_end = rule_step_end(rule, other);
    swap_runs(rule, min_int(index, other), max_int(index, other), max_int(end, other_end));
    return direction < 0 ? other : index + other_end - other;
}
