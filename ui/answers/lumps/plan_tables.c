// Plans as rows: the list, the summary and a streak.
#include "ui/answers/lumps/lump_tables.h"

static void add_row(PlanRows *rows, PlanRow row) {
    if (rows->count % 64 == 0) {
        rows->list = reallocate(rows->list, (size_t)rows->count + 64, sizeof row);
    }
    rows->list[rows->count++] = row;
}

PlanRows plan_rows(const LumpView *view, const LumpPlan plans[], int count) {
    const LumpMeans means = lump_means(view->scenario);
    const BitSet required = lump_query_conditions(&view->options.query, DEMAND_REQUIRE);
    PlanRows rows = {NULL, 0};
    for (const LumpPlan *plan = plans; plan && plan < plans + count; plan++) {
        add_row(&rows, (PlanRow){.plan = *plan});
        const LumpWays ways = view->options.unfold
                                  ? lump_ways(&means, plan->pace, plan->phases, required)
                                  : (LumpWays){.count = 0};
        for (int i = 1; i < ways.count; i++) {
            add_row(&rows, (PlanRow){.plan = *plan, .is_variant = true});
            rows.list[rows.count - 1].plan.setup = ways.setups[i];
        }
    }
    return rows;
}

PlanRows summary_rows(const LumpView *view, const LumpPlans *plans) {
    PlanRows rows = {NULL, 0};
    for (LumpType type = 0; type < LUMP_COUNT; type++) {
        const LumpSummary summary = lump_summary(view->scenario, &view->options.query, plans, type);
        for (int i = 0; i < summary.count; i++) {
            add_row(&rows, (PlanRow){summary.rows[i].plan, false, summary.rows[i].lines});
        }
    }
    return rows;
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
        const LumpSummary summary = lump_summary(view->scenario, &view->options.query, plans, type);
        char lines[256] = "";
        append_lines(lines, sizeof lines, summary.unmet);
        if (has_bit(view->options.query.want, (int)type) && summary.unmet) {
            sheet_note(sheet, "%s: %s%s.", LUMP_TYPES[type].name,
                       summary.count ? "no plan meets "
                                     : label_of("no plan in %d harvest%s", plans->searched,
                                                plural(plans->searched))
                                           .text,
                       summary.count ? lines : "")
                ->role = ROLE_DIM;
        }
    }
}

static void add_setup_columns(Table *table, const LumpView *view) {
    table_columns(table, scenario_owns(view->scenario, UPGRADE_SUGAR_AGING_PROCESS)
                             ? "Type|Falls|Grandmas"
                             : "Type|Falls");
    table_columns(table, view->options.wide ? "App|Awo|Dis|Ang|Curve|Bend|Intel" : "Phases|Auras");
    table_columns(table, "Rigidel|0 1 2");
    table->columns[table->column_count - 1].spare = 1;
}

static void add_part(Table *table, const LumpView *view, const char *text, bool matches) {
    const bool ticked = matches && view->options.ticks;
    table_text(table, "%s%s", text, ticked ? " ✓" : "")->role = ticked ? ROLE_GOOD : ROLE_TEXT;
}

static void add_phases(Table *table, const LumpView *view, BitSet phases, Phase current) {
    Label compact = {""};
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        const Label mark = has_bit(phases, (int)phase) ? label_of("%d", (int)phase) : label_of("·");
        TEXT_APPEND(compact.text, "%s", mark.text);
        if (view->options.wide) {
            add_part(table, view, mark.text, phase == current && has_bit(phases, (int)phase));
        }
    }
    if (!view->options.wide) {
        add_part(table, view, compact.text, has_bit(phases, (int)current));
    }
}

static void add_auras(Table *table, const LumpView *view, unsigned auras, unsigned current) {
    static const char *const names[LUMP_AURA_COUNT] = {"Curve", "Bend", "Intel"};
    Label compact = {""};
    for (int i = 0; i < LUMP_AURA_COUNT; i++) {
        if (has_bit(auras, i)) {
            TEXT_APPEND(compact.text, "%s%s", compact.text[0] ? "+" : "", names[i]);
        }
        if (view->options.wide) {
            add_part(table, view, has_bit(auras, i) ? "on" : "off",
                     has_bit(auras, i) == has_bit(current, i));
        }
    }
    if (!view->options.wide) {
        add_part(table, view, auras ? compact.text : "none", auras == current);
    }
}

// A capital is a wanted type.
static void add_discrepancies(Table *table, const LumpView *view, const LumpPlan *plan) {
    Label letters = {""};
    for (int discrepancy = 0; discrepancy < USUAL_DISCREPANCIES; discrepancy++) {
        const LumpType type = lump_plan_type_at(plan, discrepancy);
        const char letter = LUMP_TYPES[type].key[0];
        TEXT_APPEND(letters.text, "%s%c", discrepancy ? " " : "",
                    has_bit(view->options.query.want, (int)type) ? letter - 'a' + 'A' : letter);
    }
    table_text(table, "%s", letters.text)->role = plan->forgiving > 1 ? ROLE_GOOD : ROLE_DIM;
}

static void add_plan(Table *table, const LumpView *view, const LumpMeans *means,
                     const PlanRow *row) {
    const LumpPlan *plan = &row->plan;
    const LumpSetup *current = &means->current;
    const int grandmas = min_int(plan->setup.grandmas, LUMP_GRANDMAS_MAX);
    const bool grandmaless = means->grandmas_matter && grandmas == 0;
    table_row(table);
    table_text(table, "%s", row->is_variant ? "  or" : LUMP_TYPES[plan->type].name)->role =
        lump_role(plan->type);
    table_worded(table, EXACT_CLOCK, plan->born,
                 row->is_variant ? "" : format_clock(plan->born, view->clock).text);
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
             plan->setup.rigidel == current->rigidel);
    add_discrepancies(table, view, plan);
    if (has_bit(lump_conditions_met(means, plan->setup), CONDITION_KEEP_ALL)) {
        table_row_role(table, ROLE_HEAT_5);
    }
}

void plans_table(Table *table, const LumpView *view, PlanRows rows) {
    const LumpMeans means = lump_means(view->scenario);
    const bool is_summary = rows.count > 0 && rows.list[0].lines;
    const BitSet observed = lump_query_conditions(&view->options.query, DEMAND_OBSERVE);
    add_setup_columns(table, view);
    table_column(table, is_summary ? "Soonest with" : "Meets", COLUMN_LEFT)->spare = 2;
    for (const PlanRow *row = rows.list; row && row < rows.list + rows.count; row++) {
        char lines[256] = "";
        const BitSet ticked = bit_of(CONDITION_KEEP_PHASE) | bit_of(CONDITION_KEEP_PANTHEON) |
                              bit_of(CONDITION_KEEP_AURAS) | bit_of(CONDITION_KEEP_BOTH);
        append_lines(lines, sizeof lines,
                     is_summary ? row->lines
                                : lump_conditions_met(&means, row->plan.setup) & observed &
                                      (view->options.ticks ? ~ticked : ~(BitSet)0));
        add_plan(table, view, &means, row);
        table_text(table, "%s", lines)->role = ROLE_DIM;
    }
}

Label summary_lines_label(BitSet lines) {
    Label label = {""};
    append_lines(label.text, sizeof label.text, lines);
    return label;
}

Problem plans_remark(const LumpView *view, const LumpPlans *plans) {
    const LumpQuery *query = &view->options.query;
    Problem remark = {""};
    if (!query->want) {
        problem_set(&remark, "No type is wanted: choose one under 'want'.");
    } else if (plans->found == 0) {
        problem_set(
            &remark,
            "No set-up gives a wanted type in %d harvest%s. Want more types, or require less.",
            plans->searched, plural(plans->searched));
    } else if (plans->searched > query->wait) {
        problem_set(&remark, "Nothing sooner works: leave the game closed until %s.",
                    format_clock(plans->rows[0].born, view->clock).text);
    }
    if (plans->locked > 0) {
        TEXT_APPEND(remark.message, "%sMore training or research would open %s more.",
                    remark.message[0] ? " " : "", format_count(plans->locked).text);
    }
    if (plans->too_late > 0) {
        TEXT_APPEND(remark.message, "%s%s set-ups are left out: they would drop the lump at once.",
                    remark.message[0] ? " " : "", format_count(plans->too_late).text);
    }
    return remark;
}

void streak_table(Table *table, const LumpView *view, const LumpStreak *streak) {
    add_setup_columns(table, view);
    for (int i = 0; i < streak->count; i++) {
        const LumpMeans means = lump_means(&streak->starts[i]);
        add_plan(table, view, &means, &(PlanRow){.plan = streak->plans[i]});
    }
}

Label streak_verdict(const LumpStreak *streak) {
    if (streak->count == 0) {
        return label_of("No set-up meets all that is required. Require less.");
    }
    return label_of("%d golden; %.1f lumps expected, %.2f a day. %s", streak->golden, streak->lumps,
                    streak->lumps_a_day, streak->proved ? "No sequence is better." : "Best found.");
}
