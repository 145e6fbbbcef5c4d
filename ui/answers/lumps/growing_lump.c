// The growing lump, and whether the next can be foretold.
#include "ui/answers/lumps/lump_tables.h"

const OptionValue LUMP_JSON_DEFAULTS[] = {{"rank", "soonest"},
                                          {"ignore-clock", "on"},
                                          {"asked-only", "on"},
                                          {"strict-order", "on"},
                                          {NULL, NULL}};

LumpView lump_view(const Request *request) {
    const int64_t start = request_start_time(request);
    const int64_t saved_at = request->scenario->origin.saved_at;
    const Scenario scenario = lump_scenario_at(request->scenario, start);
    LumpView view = {.start = playthrough_start(&scenario, start, PACE_CALM),
                     .now = saved_at > request->now ? saved_at : request->now,
                     .clock = request->now,
                     .options = *(const LumpOptions *)request->options};
    view.harvests_given = view.options.ignore_clock || request_gave(request, "harvests");
    view.options.query.now = view.harvests_given ? 0 : view.now;
    return view;
}

bool lump_can_be_foretold(const Scenario *scenario, Problem *problem) {
    if (!scenario->lumps) {
        return problem_set(problem, "Sugar lumps are not unlocked in this bakery. The first one "
                                    "starts growing once a billion cookies are baked in all.");
    }
    if (!scenario->seed[0]) {
        return problem_set(problem, "There is no seed, and a lump's type comes from the seed. Open "
                                    "a save exported from the game, or set 'seed'.");
    }
    if (scenario->lump_time <= 0) {
        return problem_set(problem, "There is no usable lump time, so the next lump's birth is "
                                    "unknown. Export the save again, or set 'lump-time'.");
    }
    return true;
}

const char *lump_future_words(const Scenario *scenario, int64_t clock) {
    return scenario->lumps && scenario->lump_time > clock
               ? "The lump's time of birth lies in the future, so the game would not keep it. "
                 "Check "
                 "this computer's clock and 'lump-time', or load the save in the game and export "
                 "it "
                 "again."
               : "";
}

// A save from a clock that runs ahead still holds together, so that gets a warning and an answer.
bool lump_is_foretellable(const Request *request, Problem *problem) {
    const LumpView view = lump_view(request);
    if (!lump_can_be_foretold(request->scenario, problem)) {
        return false;
    }
    const char *future = lump_future_words(request->scenario, view.now);
    if (future[0] && !view.options.ignore_clock) {
        return problem_set(problem, "%s", future);
    }
    return true;
}

static GrowingLump growing_lump_in(const LumpView *view) {
    return growing_lump_of(&view->start.scenario, view->now, view->harvests_given);
}

Label growing_lump_label(const LumpView *view) {
    const GrowingLump growing = growing_lump_in(view);
    const char *type = LUMP_TYPES[view->start.scenario.lump_type].name;
    const Label falls = format_clock(growing.falls, view->clock);
    if (growing.fallen > 0) {
        return label_of("This save's lump has fallen (%s)", falls.text);
    }
    return label_of("Growing: %s. Mature %s, ripe %s, falls %s", type,
                    format_clock(growing.matures, view->clock).text,
                    format_clock(growing.ripens, view->clock).text, falls.text);
}

// What comes of changing nothing, after any warning.
static void unchanged_lump_notes(Sheet *sheet, const LumpView *view) {
    const Scenario *scenario = &view->start.scenario;
    const GrowingLump growing = growing_lump_in(view);
    const char *next = LUMP_TYPES[growing.next].name;
    const char *load = rigidel_counts_on_import(scenario) ? "Import" : "Load";
    if (scenario->lump_time > view->clock) {
        sheet_note(sheet, "This lump is dated in the future: check the computer's clock.")->role =
            ROLE_BAD;
    }
    SheetBlock *note =
        growing.fallen == 0
            ? sheet_note(sheet, "%s this save unchanged after the fall, and the next is %s.", load,
                         next)
        : view->harvests_given
            ? sheet_note(sheet, "A load now finds %d. After %d the next is %s.", growing.fallen,
                         scenario->harvests, next)
            : sheet_note(sheet, "%s it now and the next is %s. Played since? Export afresh.", load,
                         next);
    note->role = lump_role(growing.next);
}

void growing_lump_note(Sheet *sheet, const LumpView *view) {
    sheet_note(sheet, "%s.", growing_lump_label(view).text);
    unchanged_lump_notes(sheet, view);
}
