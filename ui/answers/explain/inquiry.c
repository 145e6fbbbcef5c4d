// The question, and the rule in words.
#include "ui/answers/explain/inquiry.h"

#include "model/lumps/lump_type.h"
#include "ui/answers/picture/mechanisms.h"

enum { STEP_WIDTH = 72 }; // past this, a note goes on a line of its own

const char *outcome_name(const Rule *rule, int outcome) {
    return outcome >= 0 ? rule->names[outcome] : outcome == NO_ITEM ? "Nothing" : "Anything";
}

void inquiry_title(const Inquiry *inquiry, char *out, size_t size) {
    const Rule *rule = &inquiry->subject.rule;
    const Asked asked = inquiry->asked;
    text_set(out, size, "%s from %s", outcome_name(rule, asked.outcome), inquiry->subject.title);
    if (asked.kind != ASK_NEXT) {
        text_append(out, size, ", in the long run");
    } else if (asked.last != NO_ITEM) {
        text_append(out, size, ", after %s", rule->names[asked.last]);
    }
}

static void append_made_move(const Rule *rule, const Step *step, char *out, size_t size) {
    static const char *const moves[STEP_KIND_COUNT] = {
        [STEP_ADD] = "add",
        [STEP_REPLACE] = "replace the pool with",
        [STEP_REMOVE_LAST] = "remove every copy of the last pick",
        [STEP_REMOVE_LAST_ONE] = "remove one copy of the last pick",
        [STEP_GATE] = "do this",
        [STEP_SHARE] = "compare one draw with each of these",
    };
    if (step->kind == STEP_REPEAT) {
        text_append(out, size, "do this %g time%s%s", step->times, plural(step->times),
                    step->times == floor(step->times) ? "" : ", rounded by chance");
    } else if (step->kind == STEP_WASTE) {
        text_append(out, size, "skip %g draw%s", step->times, plural(step->times));
    } else {
        text_append(out, size, "%s", moves[step->kind]);
    }
    for (int i = 0; step_has_items(step) && i < step->item_count; i++) {
        text_append(out, size, "%s %s", i ? "," : "", rule->names[step->items[i]]);
    }
    text_append(out, size, "%s",
                step->kind == STEP_REPLACE && step->item_count == 0 ? " nothing" : "");
}

void step_words(const Rule *rule, int index, char *out, size_t size) {
    const Step *step = &rule->steps[index];
    text_set(out, size, "%s", step->otherwise ? "otherwise, " : "");
    if (step->chance < 1 && (step->chance > 0 || !step->off)) {
        text_append(out, size, "%s chance to ", format_percent(step->chance, AS_GIVEN).text);
    }
    append_made_move(rule, step, out, size);
    text_capitalise(out);
}

// Those that add the outcome or can take it out again, and those that they lie inside.
static bool step_matters(const Rule *rule, int index, int outcome) {
    bool matters = false;
    for (const Step *step = &rule->steps[index]; step < &rule->steps[rule_step_end(rule, index)];
         step++) {
        bool acts = step_removes_last(step) || step->kind == STEP_REPLACE;
        for (int i = 0; step_has_items(step) && i < step->item_count; i++) {
            acts = acts || outcome < 0 || step->items[i] == outcome;
        }
        matters = matters || (acts && (!step->off || (outcome >= 0 && step->kind == STEP_ADD)));
    }
    return matters;
}

void steps_table(Table *table, const Rule *rule) {
    table_columns(table, ">|");
    for (int i = 0; i < rule->step_count; i++) {
        const Step *step = &rule->steps[i];
        char words[512];
        step_words(rule, i, words, sizeof words);
        const Label note = step->off
                               ? label_of(" (off: %s)", step->note[0] ? step->note : "switched off")
                           : step->note[0] ? label_of(" (%s)", step->note)
                                           : label_of("%s", "");
        table_row(table);
        table_count(table, i + 1);
        const bool fits =
            2 * step->depth + text_width(words) + text_width(note.text) < STEP_WIDTH ||
            !note.text[0];
        table_text(table, "%*s%s%s%s", 2 * step->depth, "", words, fits ? note.text : "",
                   step_has_inside(step) ? ":" : "");
        table_row_role(table, step->off ? ROLE_DIM : ROLE_TEXT);
        if (!fits) {
            table_row(table);
            table_text(table, "%s", "");
            table_text(table, "%*s%s", 2 * step->depth + 1, "", note.text)->role = ROLE_DIM;
        }
    }
}

// The chance with which a lone step adds the outcome, or 0 if it is not that simple.
static double base_chance(const Rule *rule, int outcome) {
    double chance = 0;
    int adders = 0;
    for (const Step *step = rule->steps; step < rule->steps + rule->step_count; step++) {
        for (int i = 0; !step->off && step_has_items(step) && i < step->item_count; i++) {
            adders += step->items[i] == outcome;
            if (step->items[i] == outcome && step->depth == 0 && !step->otherwise) {
                chance = step->chance;
            }
        }
    }
    return adders == 1 && chance < 1 ? chance : 0;
}

static void explain_result(Sheet *sheet, const Inquiry *inquiry) {
    const Subject *subject = &inquiry->subject;
    const Explanation *explanation = &inquiry->explanation;
    const double base =
        inquiry->asked.kind == ASK_NEXT ? base_chance(&subject->rule, inquiry->asked.outcome) : 0;
    if (trend_of(explanation->total.share, base) < 0) {
        sheet_note(sheet,
                   "%s joins the pool %s of the time, but is picked in only %s of passes: "
                   "whenever others are in the pool too, it shares the pick with them.",
                   outcome_name(&subject->rule, inquiry->asked.outcome),
                   format_percent(base, AS_GIVEN).text,
                   format_percent(explanation->total.share, CLOSELY).text);
    }
    if (subject->tries > 0 && inquiry->asked.outcome != NO_ITEM) {
        sheet_note(sheet, "At least once in %s, which is %g tries: 1 − (1 − %s)^%g = %s.",
                   subject->tries_name, subject->tries,
                   format_percent(explanation->value, CLOSELY).text, subject->tries,
                   format_percent(chance_within(explanation->value, subject->tries), CLOSELY).text);
    }
}

static Label passes_words(const Subject *subject) {
    const double passes = subject->rule.passes;
    if (passes == 1 || subject->rule.words != &PLANT_WORDS || subject->tries == 0) {
        return passes == 1 ? label_of("%s", "")
                           : label_of(" If it is empty, try again, for %g passes in all.", passes);
    }
    const bool is_on_chips = passes >= SOILS[SOIL_WOOD_CHIPS].passes;
    return label_of(" If it is empty, try again: %s%s%s %g passes a tick.",
                    is_on_chips ? "wood chips" : "",
                    passes == floor(passes) ? ""
                    : is_on_chips           ? " and your aura"
                                            : "your aura",
                    is_on_chips ? " give" : " gives", passes);
}

void explain_steps(Sheet *sheet, const Inquiry *inquiry) {
    const Rule *rule = &inquiry->subject.rule;
    if (rule->step_count == 0) {
        sheet_note(sheet, "No step applies here, so the pool stays empty and nothing is picked.");
        return;
    }
    steps_table(sheet_table(sheet, "Start with an empty pool."), rule);
    sheet_note(sheet, "Then pick one entry of the pool, each as likely as the others.%s",
               passes_words(&inquiry->subject).text)
        ->role = ROLE_STRONG;
    explain_result(sheet, inquiry);
}

static void add_gist_line(Sheet *sheet, const Rule *rule, int index) {
    const Step *step = &rule->steps[index];
    char words[512];
    step_words(rule, index, words, sizeof words);
    if (step->kind == STEP_GATE && step->note[0]) {
        TEXT_SET(words, "On %s%s:", step->note,
                 step->chance < 1
                     ? label_of(" (%s)", format_percent(step->chance, CLOSELY).text).text
                     : "");
    } else if (step->note[0] || step->off) {
        TEXT_APPEND(words, " (%s%s)", step->off ? "off: " : "",
                    step->note[0] ? step->note : "switched off");
    }
    SheetBlock *line = sheet_note(sheet, "%s", words);
    line->role = step->off ? ROLE_DIM : ROLE_TEXT;
    line->indent = 2 * step->depth;
    line->hang = 2;
}

static void add_tape_gist(Sheet *sheet, const Subject *subject) {
    const Label effects = effects_asked(&subject->rule, subject->seed);
    const Label words =
        subject->rule.words == &LUMP_WORDS
            ? label_of(
                  "In a round each type has one try to join the pool; Dragon's Curve adds a round.")
        : effects.text[0] ? label_of("These may join the pool: %s.", effects.text)
                          : effects;
    sheet_note(sheet, "A draw below its chance is a yes, and the last one picks. %s", words.text);
}

void explain_gist(Sheet *sheet, const Inquiry *inquiry) {
    const Rule *rule = &inquiry->subject.rule;
    if (inquiry->subject.seed[0]) {
        add_tape_gist(sheet, &inquiry->subject);
        return;
    }
    int mattering = 0;
    int others = 0;
    for (int i = 0; i < rule->step_count; i++) {
        if (step_matters(rule, i, inquiry->asked.outcome)) {
            add_gist_line(sheet, rule, i);
            mattering++;
        } else {
            others += !rule->steps[i].off && rule->steps[i].kind == STEP_ADD;
        }
    }
    sheet_note(sheet, "%s%s%s", mattering ? "" : "No step adds it here. ",
               others
                   ? label_of("%d other step%s can add rivals. Then one entry is picked, evenly.",
                              others, plural(others))
                         .text
                   : "One entry of the pool is picked, evenly.",
               passes_words(&inquiry->subject).text)
        ->role = ROLE_STRONG;
}

Label inquiry_certainty(const Inquiry *inquiry) {
    const Rule *rule = &inquiry->subject.rule;
    const int outcome = inquiry->asked.outcome;
    const bool is_it =
        outcome == inquiry->rolled || (outcome == OUTCOME_ANY && inquiry->rolled != NO_ITEM);
    return is_it
               ? label_of("Certain: the seed gives %s.", outcome_name(rule, inquiry->rolled))
               : label_of("Not this time: the seed gives %s.", outcome_name(rule, inquiry->rolled));
}
