#include "model/lumps/at_visits/begun_plan.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/bakery/settings.h"

enum {
    DISCREPANCY_MAX = MS_PER_SECOND,
    // The lump before the planned one was born 19 hours or more before it. One that comes in its
    // place, by a pick or a slower fall, is born within 6 hours of it.
    SAME_LUMP_MS = 12 * MS_PER_HOUR,
};

static double rigidel_hurries_by(const Scenario *scenario) {
    Scenario godless = *scenario;
    memset(godless.pantheon, 0, sizeof godless.pantheon);
    return lump_ages_running(&godless).fall - lump_ages_running(scenario).fall;
}

ImportCheck import_check(const BegunPlan *begun, const Scenario *later) {
    const int64_t late = later->lump_time - begun->born;
    const int64_t discrepancy = begun->discrepancy + late;
    if (begun->born == 0 || late > MS_PER_DAY) {
        return (ImportCheck){.verdict = IMPORT_UNRELATED};
    }
    if (late < -SAME_LUMP_MS) {
        return (ImportCheck){.verdict = IMPORT_AHEAD};
    }
    if (discrepancy >= 0 && discrepancy <= DISCREPANCY_MAX) {
        // The last lump has only to be of the right type, and one on the way of the right birth.
        const bool hits = begun->step == begun->steps ? later->lump_type == begun->type : late == 0;
        return (ImportCheck){hits ? IMPORT_HIT : IMPORT_MISSED, (int)discrepancy};
    }
    const bool lacked_rigidel = fabs((double)late - rigidel_hurries_by(later)) <= DISCREPANCY_MAX;
    return (ImportCheck){.verdict = lacked_rigidel && late > 0 ? IMPORT_WITHOUT_RIGIDEL
                                                               : IMPORT_PASSED_BY};
}

BegunPlan begun_plan_of(const ImportStart *start, const ImportPlan *plan, const Script *put_back,
                        int steps_done) {
    BegunPlan begun = {.born = (int64_t)plan->first.plan.born,
                       .discrepancy = start->game.scenario.discrepancy,
                       .step = steps_done + 1,
                       .steps = steps_done + plan->imports,
                       .type = plan->type,
                       .usual = start->usual};
    memset(begun.usual.counts, 0, sizeof begun.usual.counts);
    for (int i = 0; i < put_back->count; i++) {
        const Move move = put_back->moves[i].move;
        if (move.kind == MOVE_SET_COUNT) {
            begun.usual.counts[move.count.building] = move.count.to;
        }
    }
    return begun;
}

typedef enum {
    PART_BORN,
    PART_DISCREPANCY,
    PART_STEP,
    PART_STEPS,
    PART_TYPE,
    PART_AURA_SLOTS,
    PART_GOD_SLOTS,
    PART_COUNTS
} TextPart;

static bool parse_whole(Slice text, double high, int32_t *whole, Problem *problem) {
    double number = 0;
    const bool parsed = number_parse(text, 0, high, true, &number, problem);
    *whole = (int32_t)number;
    return parsed;
}

static bool parse_slots(Slice auras, Slice gods, UsualSetUp *usual, Problem *problem) {
    int index = 0;
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        if (!vocabulary_parse(&AURA_WORDS, slice_part(auras, ',', slot), &index, problem)) {
            return false;
        }
        usual->auras[slot] = (Aura)index;
    }
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        if (!vocabulary_parse(&GOD_WORDS, slice_part(gods, ',', slot), &index, problem)) {
            return false;
        }
        usual->gods[slot] = (God)index;
    }
    return true;
}

static bool parse_counts(Slice text, UsualSetUp *usual, Problem *problem) {
    for (Slice entry; text.length > 0 && slice_take_part(&text, ',', &entry);) {
        int building = 0;
        if (!vocabulary_parse(&BUILDING_WORDS, slice_part(entry, ':', 0), &building, problem) ||
            !parse_whole(slice_part(entry, ':', 1), COUNT_MAX, &usual->counts[building], problem)) {
            return false;
        }
    }
    return true;
}

static bool parse_parts(Slice text, BegunPlan *begun, Problem *problem) {
    Slice parts[PART_COUNTS + 1];
    for (int i = 0; i <= PART_COUNTS; i++) {
        parts[i] = slice_part(text, '/', i);
    }
    double born = 0;
    int type = 0;
    const bool parsed =
        number_parse(parts[PART_BORN], 1, TIME_MAX, true, &born, problem) &&
        parse_whole(parts[PART_DISCREPANCY], DISCREPANCY_MAX, &begun->discrepancy, problem) &&
        parse_whole(parts[PART_STEP], COUNT_MAX, &begun->step, problem) &&
        parse_whole(parts[PART_STEPS], COUNT_MAX, &begun->steps, problem) &&
        vocabulary_parse(&LUMP_WORDS, parts[PART_TYPE], &type, problem) &&
        parse_slots(parts[PART_AURA_SLOTS], parts[PART_GOD_SLOTS], &begun->usual, problem) &&
        parse_counts(parts[PART_COUNTS], &begun->usual, problem);
    begun->born = (int64_t)born;
    begun->type = (LumpType)type;
    return parsed;
}

bool begun_plan_parse(const char *text, BegunPlan *begun, Problem *problem) {
    BegunPlan read = {.born = 0};
    if (!list_is_none(text) && !parse_parts(slice_trim(slice_of(text)), &read, problem)) {
        return problem_locate(problem, "not a plan as an earlier agenda printed it");
    }
    *begun = read;
    return true;
}

void begun_plan_format(const BegunPlan *begun, char *out, size_t size) {
    if (begun->born == 0) {
        text_set(out, size, "none");
        return;
    }
    const UsualSetUp *usual = &begun->usual;
    text_set(out, size, "%lld/%d/%d/%d/%s/%s,%s/%s,%s,%s", (long long)begun->born,
             begun->discrepancy, begun->step, begun->steps, LUMP_TYPES[begun->type].key,
             AURAS[usual->auras[0]].key, AURAS[usual->auras[1]].key, GODS[usual->gods[0]].key,
             GODS[usual->gods[1]].key, GODS[usual->gods[2]].key);
    const char *joint = "/";
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        if (usual->counts[building] > 0) {
            text_append(out, size, "%s%s:%d", joint, BUILDINGS[building].key,
                        usual->counts[building]);
            joint = ",";
        }
    }
}
