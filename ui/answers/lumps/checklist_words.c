// A plan's checklist, and the verdict after loading, in words.
#include "ui/answers/lumps/lump_tables.h"

static void add_line(ChecklistWords *words, Label deed, const char *detail) {
    words->lines[words->count].deed = deed;
    TEXT_SET(words->lines[words->count].detail, "%s", detail);
    words->count++;
}

static Label price_words(double price) {
    return price > 0
               ? label_of("That costs %s cookies before discounts.", format_cookies(price).text)
               : label_of("%s", "");
}

static void add_aura(ChecklistWords *words, const LumpTask *task) {
    const Label deed =
        task->to == AURA_NONE ? label_of("Take off %s", AURAS[task->from].name)
        : task->from == AURA_NONE
            ? label_of("Equip %s", AURAS[task->to].name)
            : label_of("Swap %s for %s", AURAS[task->from].name, AURAS[task->to].name);
    add_line(words, deed,
             label_of("That sacrifices one %s.", task->building == BUILDING_COUNT
                                                     ? "of your highest building"
                                                     : BUILDINGS[task->building].name)
                 .text);
}

static void add_total(ChecklistWords *words, const LumpTask *task) {
    const bool wakes = task->to % 10 == 0;
    const int more = task->to - task->from;
    char detail[256];
    TEXT_SET(detail,
             "Rigidel works only at a multiple of 10, and this plan needs him %s. Selling %d works "
             "too, but not grandmas. %s",
             wakes ? "on" : "off", wakes ? 10 - more : 1, price_words(task->price).text);
    add_line(words,
             label_of("Buy %d × %s (total %s)", more, BUILDINGS[task->building].name,
                      format_count(task->to).text),
             detail);
}

static void add_phase(ChecklistWords *words, const LumpTask *task) {
    static const char *const ways[] = {
        [WAY_PLEDGE] = "Buy the Elder Pledge, or the Elder Covenant.",
        [WAY_WAIT] =
            "Let any pledge run out, and leave the game running until the grandmas get there.",
        [WAY_REVOKE] = "Revoke the Elder Covenant, and wait until the grandmas get there.",
        [WAY_COVENANT_TRICK] =
            "Buy the Elder Covenant, revoke it, and wait: that restarts at Awoken.",
        [WAY_SELLING_TRICK] =
            "Sell every grandma, buy them back, and wait: that restarts at Awoken.",
    };
    add_line(words, label_of("Get to %s", PHASES[task->to].name), ways[task->way]);
}

static void add_task(ChecklistWords *words, const LumpTask *task) {
    const int change = task->to - task->from;
    switch (task->kind) {
    case TASK_TRAIN:
        add_line(words, label_of("Train the dragon to level %d", task->to),
                 "Buy back the buildings that it takes.");
        break;
    case TASK_TEMPLE:
        add_line(words, label_of("Raise the temple to level 1"),
                 "That opens the pantheon, for one sugar lump.");
        break;
    case TASK_RESEARCH:
        add_line(words,
                 label_of("Research up to %s", UPGRADES[UPGRADE_ONE_MIND + task->to - 1].name), "");
        break;
    case TASK_AURA:
        add_aura(words, task);
        break;
    case TASK_RIGIDEL:
        add_line(words,
                 label_of("Move Rigidel to the %s slot%s", RIGIDEL_PLACES[task->to].key,
                          task->from ? "" : " (no swap left)"),
                 task->from ? label_of("That takes one of your %d worship swaps.", task->from).text
                            : "Wait for a swap to come back, or refill with a lump.");
        break;
    case TASK_GRANDMAS:
        add_line(words,
                 label_of("%s %d grandma%s (to %d)", change > 0 ? "Buy" : "Sell",
                          change > 0 ? change : -change, change * change == 1 ? "" : "s", task->to),
                 price_words(task->price).text);
        break;
    case TASK_TOTAL:
        add_total(words, task);
        break;
    case TASK_PHASE:
        add_phase(words, task);
        break;
    }
}

static void add_load(ChecklistWords *words, const Scenario *start, const LumpPlan *plan,
                     int64_t clock) {
    const LumpWindow window = lump_window(start, plan->harvests, lump_pace_fall(start, plan->pace));
    // Clocks show whole minutes, so the window is rounded inwards.
    const Label opens = format_clock((double)(window.opens + MS_PER_MINUTE - 1), clock);
    const Label closes = format_clock((double)window.closes, clock);
    const bool is_open = window.opens <= lump_present(start, clock);
    const bool needs_rigidel = plan->setup.rigidel != RIGIDEL_OFF;
    char detail[320];
    TEXT_SET(
        detail, "%s%s",
        needs_rigidel ? "Start the game first, then import: at start-up the pantheon is not loaded "
                        "yet, and Rigidel would not count."
                      : "Starting the game on that save does the same.",
        plan->harvests > 1
            ? label_of(
                  " Until then leave it closed; %d lumps fall meanwhile, all but the first normal.",
                  plan->harvests)
                  .text
            : "");
    add_line(words,
             label_of("Import it%s %s %s %s", needs_rigidel ? " into a running game" : "",
                      is_open ? "now," : label_of("from %s", opens.text).text,
                      is_open ? "before" : "to", closes.text),
             detail);
}

ChecklistWords checklist_words(const Scenario *start, const LumpPlan *plan, int64_t clock) {
    const LumpChecklist list = lump_checklist(start, plan->setup);
    const double falls =
        (double)start->lump_time + fmin(lump_pace_fall(start, plan->pace), lump_ages(start).fall);
    const bool has_fallen = falls <= (double)lump_present(start, clock);
    ChecklistWords words = {.count = 0};
    if (has_fallen && list.count > 0) {
        add_line(
            &words,
            label_of("Set the clock back to before %s, and load this save",
                     format_clock(falls, clock).text),
            "Its lump has fallen, so any load would harvest it before you could change a "
            "thing. Put the clock right again after exporting. To avoid this, require 'keep-all'.");
    }
    for (int i = 0; i < list.count; i++) {
        add_task(&words, &list.tasks[i]);
    }
    if (!has_fallen || list.count > 0) {
        add_line(
            &words,
            label_of("Export the save%s",
                     has_fallen ? ""
                                : label_of(" before %s", format_clock(falls, clock).text).text),
            phase_is_passing(&list.result)
                ? "Do it at once: the phase moves on while the game runs. Open that export here, "
                  "to see the plan all ticked."
                : "Open that export here, to see the plan all ticked.");
    }
    add_load(&words, start, plan, clock);
    add_line(
        &words, label_of("Export again and check it here"),
        label_of(
            "The plan counts on a discrepancy of %d ms. If the load had another, import again.",
            start->discrepancy)
            .text);
    return words;
}

void checklist_notes(Sheet *sheet, const ChecklistWords *words) {
    for (int i = 0; i < words->count; i++) {
        SheetBlock *deed = sheet_note(sheet, "%d. %s", i + 1, words->lines[i].deed.text);
        deed->role = ROLE_STRONG;
        deed->hang = 3;
        if (words->lines[i].detail[0]) {
            sheet_note(sheet, "%s", words->lines[i].detail)->indent = 3;
        }
    }
}

void check_notes(Sheet *sheet, const LumpCheck *check) {
    const char *type = LUMP_TYPES[check->type].name;
    const char *planned = LUMP_TYPES[check->planned_type].name;
    sheet_note(sheet, "%s.", LUMP_VERDICTS[check->verdict].name)->role =
        check->verdict == VERDICT_AS_PLANNED ? ROLE_GOOD : ROLE_BAD;
    if (check->verdict == VERDICT_AS_PLANNED) {
        sheet_note(sheet, "The discrepancy was %d ms, as expected. Now growing: %s. Play on.",
                   check->discrepancy, type);
    } else if (check->verdict == VERDICT_DISCREPANCY_DIFFERS) {
        sheet_note(sheet,
                   "It was %d ms, not %d. Now growing: %s; planned: %s. Import the earlier save "
                   "again until it is %d. If it is %d every time, set 'discrepancy' to that and "
                   "pick a new plan.",
                   check->discrepancy, check->expected, type, planned, check->expected,
                   check->discrepancy);
    } else if (check->verdict == VERDICT_PANTHEON_NOT_LOADED) {
        sheet_note(sheet,
                   "The lump fell as if Rigidel were not there, which happens when the game starts "
                   "on the save. Now growing: %s; planned: %s. Leave the game running, and import "
                   "the earlier save into it.",
                   type, planned);
    } else {
        sheet_note(sheet,
                   "The later lump (%s) did not come from loading the earlier save: it is the same "
                   "lump, was picked by hand, or fell while the game ran. Use the save that you "
                   "imported, then the one exported just after.",
                   type);
    }
}
