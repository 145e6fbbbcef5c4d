// golden overlap.
#include <string.h>

#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/explain/inquiry.h"

static const Name FIGURES[OVERLAP_FIGURES] = {{"share", "Share of time"},
                                              {"per-hour", "Times an hour"},
                                              {"seconds", "Lasts"},
                                              {"median-wait", "Median wait"},
                                              {"wait-90", "90% wait"}};
static const Vocabulary FIGURE_WORDS = VOCABULARY(FIGURES);

static const Field FLAGS[] = {
    WANTED_FIELD(0, &WANTED_BUFFS_FORM),
    WITHIN_FIELD(0),
    PLAY_SEED_FIELD,
    {FIELD("figure", FIELD_CHOICE, PlayOptions, figure), .words = &FIGURE_WORDS,
     .help = "What --explain takes apart"},
};

static OverlapQuery query_of(const PlayOptions *options) {
    return (OverlapQuery){.wanted = options->goal.wanted,
                          .within = options->within_percent / 100,
                          .seed = (uint64_t)options->run_seed};
}

typedef struct {
    const Request *request;
    OverlapResult *result;
} Showing;

// The figures so far are the result's own.
static void show(void *context, const Overlap *so_far) {
    (void)so_far;
    const Showing *showing = context;
    request_show((void *)showing->request, showing->result);
}

static bool solve(const Request *request, void *result, Problem *problem) {
    Showing showing = {request, result};
    OverlapQuery query = query_of(request->options);
    if (!cookies_are_modern(request->scenario, problem)) {
        return false;
    }
    query.progress = request->progress;
    query.show = request->show ? show : NULL;
    query.context = &showing;
    overlap_sample(request->scenario, query.wanted, query.seed, &showing.result->sample);
    overlap_measure(request->scenario, &query, &showing.result->overlap);
    return true;
}

static const Overlap *overlap_of(const Reply *reply) {
    return &((const OverlapResult *)reply->result)->overlap;
}

static Sentence verdict_words(const Scenario *scenario, WantedBuffs wanted,
                              const Overlap *overlap) {
    const bool is_one = __builtin_popcount(wanted.effects) + wanted.specials == 1;
    const char *are_up = is_one ? "is up" : "are up together";
    Sentence words = wanted_words(wanted);
    text_capitalise(words.text);
    switch (overlap->verdict) {
    case OVERLAP_MEASURED:
        TEXT_APPEND(words.text, " %s for %s at a time, after a usual wait of %s.", are_up,
                    format_rough_duration(overlap->seconds.value).text,
                    format_rough_duration(overlap->median_wait.value).text);
        break;
    case OVERLAP_TOO_RARE:
        TEXT_APPEND(words.text, ": too rare to measure. It came %s time%s in %s of play.",
                    format_count(overlap->seen).text, plural(overlap->seen),
                    format_duration(overlap->hours * SECONDS_PER_HOUR).text);
        break;
    case OVERLAP_UNBROKEN:
        TEXT_APPEND(words.text, " %s nearly always: cookies add time faster than it runs out.",
                    are_up);
        break;
    case OVERLAP_MISSING:
        TEXT_APPEND(words.text, ": never. %s", missing_words(scenario, overlap->missing).text);
        break;
    case OVERLAP_NO_COOKIES:
        TEXT_APPEND(words.text, ": never, until you turn the golden switch off.");
        break;
    }
    return words;
}

Sentence overlap_words(const Reply *reply) {
    const PlayOptions *options = reply->request.options;
    return verdict_words(reply->request.scenario, options->goal.wanted, overlap_of(reply));
}

static Measured figure_of(const Overlap *overlap, OverlapFigure figure) {
    const Measured figures[OVERLAP_FIGURES] = {overlap->share, overlap->per_hour, overlap->seconds,
                                               overlap->median_wait, overlap->wait_90};
    return figures[figure];
}

static Unit unit_of(OverlapFigure figure) {
    return figure == OVERLAP_SHARE      ? UNIT_CHANCE
           : figure == OVERLAP_PER_HOUR ? UNIT_NUMBER
                                        : UNIT_SECONDS;
}

static Label amount_label(OverlapFigure figure, double amount) {
    return figure == OVERLAP_PER_HOUR ? format_number(amount) : unit_label(unit_of(figure), amount);
}

// Its rows are the OverlapFigures. Only for OVERLAP_MEASURED.
static void overlap_table(Table *table, const Reply *reply) {
    table_columns(table, "Figure|>Value|>95% within");
    for (OverlapFigure figure = 0; figure < OVERLAP_FIGURES; figure++) {
        const Measured measured = figure_of(overlap_of(reply), figure);
        table_row_for(table, (int)figure);
        table_text(table, "%s", FIGURES[figure].name);
        table_number(table, measured.value, amount_label(figure, measured.value).text);
        table_number(table, measured.margin,
                     label_of("± %s", amount_label(figure, measured.margin).text).text)
            ->role = ROLE_DIM;
    }
}

// "Simulated: 8,400 hours"
static Label overlap_basis(const Reply *reply) {
    const double hours = overlap_of(reply)->hours;
    return label_of("%s simulated hours, clicking every cookie at once", format_count(hours).text);
}

static void overlap_sheet(const Reply *reply, Sheet *sheet) {
    const Scenario *scenario = reply->request.scenario;
    cookie_warning_note(sheet, scenario);
    sheet_note(sheet, "%s", overlap_words(reply).text);
    if (overlap_of(reply)->verdict == OVERLAP_MEASURED) {
        overlap_table(sheet_table(sheet, "%s", ""), reply);
        sheet_note(sheet,
                   "From %s, following chains, leaving storm drops and casting nothing. A wait "
                   "starts at a random moment of play when the overlap is not on.",
                   overlap_basis(reply).text);
    }
    if (special_buildings(scenario).is_guessed) {
        sheet_note(sheet, "With no 'building-counts', the buildings are taken as evenly spread.");
    }
}

static void overlap_json(const Reply *reply, cJSON *json) {
    static const char *const verdicts[] = {"measured", "too-rare", "unbroken", "impossible",
                                           "golden-switch"};
    static const char *const keys[OVERLAP_FIGURES] = {"share_of_time", "per_hour", "seconds",
                                                      "median_wait_seconds", "p90_wait_seconds"};
    const Overlap *overlap = overlap_of(reply);
    const bool is_measured = overlap->verdict == OVERLAP_MEASURED;
    cJSON *margins = cJSON_CreateObject();
    json_add_text(json, "verdict", verdicts[overlap->verdict]);
    for (OverlapFigure figure = 0; figure < OVERLAP_FIGURES; figure++) {
        const Measured measured = figure_of(overlap, figure);
        json_add_number(json, keys[figure],
                        is_measured || figure <= OVERLAP_PER_HOUR ? measured.value : NAN);
        json_add_number(margins, keys[figure], is_measured ? measured.margin : NAN);
    }
    json_add(json, "margin_95", margins);
    json_add_number(json, "seen", overlap->seen);
    json_add_number(json, "hours", overlap->hours);
    json_add_number(json, "cookies", overlap->cookies);
    if (overlap->verdict == OVERLAP_MISSING) {
        json_add_text(json, "missing", EFFECTS[overlap->missing].key);
    }
}

static Reckoning rate_steps(const Overlap *overlap) {
    Reckoning steps = {0};
    reckon(&steps, TERM_START, overlap->hours > 0 ? overlap->cookies / overlap->hours : 0,
           "Cookies an hour");
    if (overlap->wanted_given > 0) {
        reckon(&steps, TERM_TIMES, overlap->wanted_given / overlap->cookies,
               "Share that give one of these buffs");
        reckon(&steps, TERM_TIMES, overlap->seen / overlap->wanted_given,
               "Share of those that complete the set");
    }
    return steps;
}

static void pose_overlap(const void *about, const Scenario *scenario, Subject *subject) {
    (void)scenario;
    const PlayOptions *options = about;
    subject->kind = SUBJECT_PRODUCT;
    TEXT_SET(subject->title, "%s: %s", FIGURES[options->figure].name,
             wanted_words(options->goal.wanted).text);
}

static void measure_overlap(const void *about, const Scenario *scenario, const Progress *progress,
                            Subject *subject) {
    const PlayOptions *options = about;
    OverlapQuery query = query_of(options);
    query.progress = progress;
    const OverlapFigure asked = options->figure;
    Overlap overlap;
    overlap_measure(scenario, &query, &overlap);
    Reckoning steps = rate_steps(&overlap);
    if (asked == OVERLAP_SHARE) {
        reckon(&steps, TERM_TIMES, overlap.seconds.value, "Seconds that each lasts");
        reckon(&steps, TERM_OVER, SECONDS_PER_HOUR, "Seconds in an hour");
    } else if (asked == OVERLAP_SECONDS && overlap.seen > 0) {
        steps = (Reckoning){0};
        reckon(&steps, TERM_START, overlap.share.value * SECONDS_PER_HOUR, "Seconds of it an hour");
        reckon(&steps, TERM_OVER, overlap.per_hour.value, "Times that it begins an hour");
    }
    fill_steps(subject, UNIT_NUMBER, &steps);
    Figure *figure = &subject->figure;
    figure->unit = unit_of(asked);
    figure->value = figure_of(&overlap, asked).value;
    TEXT_SET(
        figure->meaning,
        "%s A buff must still be running when a later cookie gives the next, so "
        "quicker cookies and longer buffs both count many times over. These figures are simulated.",
        verdict_words(scenario, query.wanted, &overlap).text);
    if (asked >= OVERLAP_MEDIAN_WAIT && overlap.verdict == OVERLAP_MEASURED) {
        subject->kind = SUBJECT_WAIT;
        TEXT_SET(figure->steps_title.text, "How often it begins, an hour");
        figure->span = overlap.span_seconds;
        _Static_assert(sizeof figure->over_by == sizeof overlap.begun_by,
                       "the curves have one size");
        memcpy(figure->over_by, overlap.begun_by, sizeof figure->over_by);
    } else if (asked >= OVERLAP_MEDIAN_WAIT) {
        figure->value = overlap.verdict == OVERLAP_UNBROKEN ? 0 : INFINITY;
    }
}

Question overlap_question(PlayOptions options) {
    Question question = QUESTION(pose_overlap, asked_about(OUTCOME_DEFAULT), options);
    question.measure = measure_overlap;
    return question;
}

static bool ask(const Request *request, Question *question, Problem *problem) {
    *question = overlap_question(*(const PlayOptions *)request->options);
    return cookies_are_modern(request->scenario, problem);
}

const Answer GOLDEN_OVERLAP_ANSWER = {.name = "golden overlap",
                                      .summary =
                                          "How often buffs are up together, and for how long",
                                      ANSWER_OPTIONS(PlayOptions, FLAGS),
                                      .result_size = sizeof(OverlapResult),
                                      .is_slow = true,
                                      .solve = solve,
                                      .sheet = overlap_sheet,
                                      .json = overlap_json,
                                      .ask = ask};
