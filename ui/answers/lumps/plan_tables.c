// Plans as rows: the list, the summary and a streak.
#include "ui/answers/lumps/lump_tables.h"

LumpRows plan_rows(const LumpView *view, const LumpAdvice *advice, int first, int count) {
    if (count <= 0) {
        return (LumpRows){NULL, 0};
    }
    const LumpRow *rows = advice->rows.list + first;
    return view->options.unfold
               ? lump_rows_unfolded(&view->start, rows, count,
                                    lump_query_conditions(&view->options.query, DEMAND_REQUIRE))
               : (LumpRows){allocate_copy(rows, (size_t)count * sizeof *rows), count};
}

static void append_lines(char *text, size_t size, BitSet lines) {
    const char *separator = "";
    for (int i = 0; i < LINE_COUNT; i++) {
        const int line = (LINE_FASTEST + i) % LINE_COUNT;
        if (has_bit(lines, line)) {
            text_append(text, size, "%s%s", separator, lump_line_name(line).name);
            separator = ", ";
        }
    }
}

void summary_unmet_notes(Sheet *sheet, const LumpView *view, const LumpPlans *plans) {
    for (LumpType type = 0; type < LUMP_COUNT; type++) {
        const LumpSummary summary =
            lump_summary(&view->start.scenario, &view->options.query, plans, type);
        char lines[256] = "";
        append_lines(lines, sizeof lines, summary.unmet);
        if (has_bit(view->options.query.want, (int)type) && summary.unmet) {
            SheetBlock *note =
                summary.count
                    ? sheet_note(sheet, "No %s plan is left if you ask for \"%s\".",
                                 LUMP_TYPES[type].key, lines)
                    : sheet_note(sheet, "%s: no plan in %d harvest%s.", LUMP_TYPES[type].name,
                                 plans->searched, plural(plans->searched));
            note->role = ROLE_DIM;
        }
    }
}

static void add_setup_columns(Table *table, const LumpView *view) {
    // The row's lump starts as the one before it falls. Programs know the column by that name.
    table_columns(table, "Type|Starts");
    table->columns[table->column_count - 1].csv_title = "Falls";
    if (scenario_owns(&view->start.scenario, UPGRADE_SUGAR_AGING_PROCESS)) {
        table_columns(table, "Grandmas");
    }
    table_columns(table, !view->options.wide ? "Phases|Auras"
                         : view->is_narrow   ? "Ap|Aw|Di|An|Cu|Be|In"
                                             : "App|Awo|Dis|Ang|Curve|Bend|Intel");
    table_columns(table, "Rigidel|Works at");
    table->columns[table->column_count - 1].csv_title = "0 1 2";
    table->columns[table->column_count - 1].spare =
        view->options.query.rank == RANK_FORGIVING && !view->options.wide ? 0 : 3;
}

static void add_verdict_columns(Table *table) {
    table_column(table, "Steps", COLUMN_LEFT)->spare = 1;
    table_column(table, "Of bank", COLUMN_RIGHT)->spare = 2;
}

static void add_verdict(Table *table, const LumpRow *row, double bank) {
    if (!lump_row_is_followable(row)) {
        table_row_role(table, ROLE_DIM);
        table_text(table, "✗ no")->role = ROLE_BAD;
    } else if (row->sets_clock) {
        table_text(table, "clock")->role = ROLE_GOLD;
    } else {
        table_text(table, "%d", row->changes);
    }
    const bool is_dear = lump_is_dear(row->buy_back, bank);
    const double cost = row->price + (is_dear ? row->buy_back : 0);
    const double means = bank + (is_dear ? row->refund : 0);
    table_text(table, "%s", price_share_words(cost, means).text)->role =
        cost > means ? ROLE_BAD : ROLE_TEXT;
}

// `code` is how an export has it, and `words` how it is shown.
static void add_part(Table *table, const LumpView *view, const char *words, const char *code,
                     bool matches) {
    const bool ticked = matches && view->options.ticks;
    const char *tick = !ticked ? "" : view->options.wide && view->is_narrow ? "✓" : " ✓";
    Cell *cell = table_text(table, "%s%s", words, tick);
    cell->role = ticked ? ROLE_GOOD : ROLE_TEXT;
    TEXT_SET(cell->csv_text, "%s%s", code, tick);
}

static Label phases_label(BitSet phases) {
    static const struct {
        BitSet phases;
        const char *words;
    } common[] = {{EVERY_PHASE, "any"},
                  {EVERY_PHASE & ~(1U << PHASE_ANGERED), "not Angered"},
                  {EVERY_PHASE & ~(1U << PHASE_APPEASED), "not Appeased"},
                  {1U << PHASE_APPEASED | 1U << PHASE_AWOKEN, "up to Awoken"},
                  {1U << PHASE_DISPLEASED | 1U << PHASE_ANGERED, "Displeased+"}};
    for (int i = 0; i < COUNT_OF(common); i++) {
        if (common[i].phases == phases) {
            return label_of("%s", common[i].words);
        }
    }
    Label names = {""};
    for (BitSet rest = phases; rest;) {
        const int phase = take_member(&rest);
        TEXT_APPEND(names.text, "%s%s", names.text[0] ? ", " : "", PHASES[phase].name);
    }
    return names;
}

static void add_phases(Table *table, const LumpView *view, BitSet phases, Phase current) {
    Label code = {""};
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        const bool gives = has_bit(phases, (int)phase);
        const Label mark = gives ? label_of("%d", (int)phase) : label_of("·");
        TEXT_APPEND(code.text, "%s", mark.text);
        if (view->options.wide) {
            add_part(table, view, gives ? "●" : "·", mark.text, phase == current && gives);
        }
    }
    if (!view->options.wide) {
        add_part(table, view, phases_label(phases).text, code.text, has_bit(phases, (int)current));
    }
}

static void add_auras(Table *table, const LumpView *view, unsigned auras, unsigned current) {
    static const char *const codes[LUMP_AURA_COUNT] = {"Curve", "Bend", "Intel"};
    static const char *const names[LUMP_AURA_COUNT] = {"Curve", "Bending", "Intellect"};
    Label words = {""};
    Label code = {""};
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        const bool is_on = has_bit(auras, i);
        if (is_on) {
            TEXT_APPEND(words.text, "%s%s", words.text[0] ? "+" : "", names[i]);
            TEXT_APPEND(code.text, "%s%s", code.text[0] ? "+" : "", codes[i]);
        }
        if (view->options.wide) {
            add_part(table, view, is_on ? "●" : "·", is_on ? "on" : "off",
                     is_on == has_bit(current, i));
        }
    }
    if (!view->options.wide) {
        add_part(table, view, auras ? words.text : "none", auras ? code.text : "none",
                 auras == current);
    }
}

// Shown are those that give a wanted type. An export has each one's initial, a capital if wanted.
static void add_discrepancies(Table *table, const LumpView *view, const LumpPlan *plan) {
    Label wanted = {""};
    Label initials = {""};
    for (int discrepancy = 0; discrepancy < USUAL_DISCREPANCIES; discrepancy++) {
        const LumpType type = lump_plan_type_at(plan, discrepancy);
        const bool is_wanted = has_bit(view->options.query.want, (int)type);
        const int initial = is_wanted ? LUMP_TYPES[type].name[0] : LUMP_TYPES[type].key[0];
        TEXT_APPEND(initials.text, "%s%c", discrepancy ? " " : "", initial);
        if (is_wanted) {
            TEXT_APPEND(wanted.text, "%s%d", wanted.text[0] ? ", " : "", discrepancy);
        }
    }
    Cell *cell = wanted.text[0] ? table_text(table, "%s ms", wanted.text)
                                : table_text(table, "%d ms", view->start.scenario.discrepancy);
    cell->role = plan->forgiving > 1 ? ROLE_GOOD : ROLE_DIM;
    TEXT_SET(cell->csv_text, "%s", initials.text);
}

static void add_plan(Table *table, const LumpView *view, const LumpMeans *means,
                     const LumpRow *row) {
    const LumpPlan *plan = &row->plan;
    const LumpSetup *current = &means->current;
    const int grandmas = min_int(plan->setup.grandmas, LUMP_GRANDMAS_MAX);
    const bool grandmaless = means->grandmas_matter && grandmas == 0;
    table_row(table);
    table_text(table, "%s", row->is_variant ? "  or" : LUMP_TYPES[plan->type].name)->role =
        lump_role(plan->type);
    table_worded(table, EXACT_CLOCK, plan->born,
                 row->is_variant                   ? ""
                 : plan->born <= (double)view->now ? "on import"
                                                   : format_clock(plan->born, view->clock).text);
    if (means->grandmas_matter) {
        const bool ticked =
            view->options.ticks && grandmas == min_int(current->grandmas, LUMP_GRANDMAS_MAX);
        table_worded(table, EXACT_NUMBER, grandmas,
                     label_of("%3d%s%s", grandmas, grandmas == LUMP_GRANDMAS_MAX ? "+" : "",
                              ticked ? " ✓" : "")
                         .text)
            ->role = ticked ? ROLE_GOOD : ROLE_TEXT;
    }
    add_phases(table, view, grandmaless ? bit_of(PHASE_APPEASED) : plan->phases, current->phase);
    add_auras(table, view, plan->setup.auras, current->auras);
    add_part(table, view, RIGIDEL_PLACES[plan->setup.rigidel].key,
             RIGIDEL_PLACES[plan->setup.rigidel].key, plan->setup.rigidel == current->rigidel);
    add_discrepancies(table, view, plan);
}

static void highlight_if_ready(Table *table, const LumpMeans *means, const LumpRow *row) {
    if (lump_row_is_followable(row) &&
        has_bit(lump_conditions_met(means, row->plan.setup), CONDITION_KEEP_ALL)) {
        table_row_role(table, ROLE_HEAT_5);
    }
}

void plans_table(Table *table, const LumpView *view, LumpRows rows) {
    const LumpMeans means = lump_means(&view->start.scenario);
    const bool is_summary = rows.count > 0 && rows.list[0].lines;
    const BitSet observed = lump_query_conditions(&view->options.query, DEMAND_OBSERVE);
    add_setup_columns(table, view);
    Column *conditions =
        table_column(table, is_summary ? "Soonest with" : "Conditions met", COLUMN_LEFT);
    conditions->csv_title = is_summary ? NULL : "Meets";
    conditions->spare = 4;
    add_verdict_columns(table);
    for (const LumpRow *row = rows.list; row && row < rows.list + rows.count; row++) {
        char lines[256] = "";
        const BitSet ticked = bit_of(CONDITION_KEEP_PHASE) | bit_of(CONDITION_KEEP_PANTHEON) |
                              bit_of(CONDITION_KEEP_AURAS) | bit_of(CONDITION_KEEP_BOTH);
        append_lines(lines, sizeof lines,
                     is_summary ? row->lines
                                : lump_conditions_met(&means, row->plan.setup) & observed &
                                      (view->options.ticks ? ~ticked : ~(BitSet)0));
        add_plan(table, view, &means, row);
        table_text(table, "%s", lines)->role = ROLE_DIM;
        add_verdict(table, row, view->start.scenario.bank);
        highlight_if_ready(table, &means, row);
    }
}

Label summary_lines_label(BitSet lines) {
    Label label = {""};
    append_lines(label.text, sizeof label.text, lines);
    return label;
}

void streak_table(Table *table, const LumpView *view, const LumpStreak *streak) {
    add_setup_columns(table, view);
    add_verdict_columns(table);
    for (int i = 0; i < streak->count; i++) {
        const LumpMeans means = lump_means(&streak->starts[i].scenario);
        add_plan(table, view, &means, &streak->steps[i]);
        add_verdict(table, &streak->steps[i], streak->starts[i].scenario.bank);
        highlight_if_ready(table, &means, &streak->steps[i]);
    }
}
