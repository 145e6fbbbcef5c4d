#include "model/bakery/setting_forms.h"

#include <float.h>
#include <string.h>

#include "model/bakery/buffs.h"
#include "model/base/js_number.h"

// The game writes a god as "Holobore, Spirit of Asceticism", which is one name and not two.
static bool is_title_of(const Vocabulary *words, int index, Slice entry) {
    const char *title = words == &GOD_WORDS ? words->nicknames[index] : NULL;
    return title && name_contains(slice_label(entry).text, title);
}

// Slots that the list does not reach keep the 0 that means "none".
static bool parse_slots(const Vocabulary *words, const char *text, int *slots, int count,
                        Problem *problem) {
    Slice rest = slice_of(list_is_none(text) ? "none" : text);
    int filled = 0;
    for (Slice entry; list_take_name(&rest, &entry);) {
        if (filled > 0 && is_title_of(words, slots[filled - 1], entry)) {
            continue;
        }
        if (filled == count) {
            return problem_set(problem, "there are only %d slots", count);
        }
        if (!vocabulary_parse(words, entry, &slots[filled], problem)) {
            return false;
        }
        filled++;
    }
    return true;
}

static bool parse_auras(void *record, const char *text, Problem *problem) {
    int slots[AURA_SLOTS] = {AURA_NONE};
    if (!parse_slots(&AURA_WORDS, text, slots, AURA_SLOTS, problem)) {
        return false;
    }
    Scenario *scenario = record;
    scenario->auras[1] = (Aura)slots[1];
    scenario_equip(scenario, 0, (Aura)slots[0]);
    return true;
}

static void format_auras(const void *record, char *out, size_t size) {
    const Aura *auras = ((const Scenario *)record)->auras;
    text_set(out, size, "%s", AURAS[auras[0]].key);
    if (auras[1] != AURA_NONE) {
        text_append(out, size, ",%s", AURAS[auras[1]].key);
    }
}

static bool parse_pantheon(void *record, const char *text, Problem *problem) {
    int slots[PANTHEON_SLOTS] = {GOD_NONE};
    if (!parse_slots(&GOD_WORDS, text, slots, PANTHEON_SLOTS, problem)) {
        return false;
    }
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        ((Scenario *)record)->pantheon[slot] = (God)slots[slot];
    }
    return true;
}

static void format_pantheon(const void *record, char *out, size_t size) {
    const God *gods = ((const Scenario *)record)->pantheon;
    text_set(out, size, "%s,%s,%s", GODS[gods[0]].key, GODS[gods[1]].key, GODS[gods[2]].key);
}

static bool parse_per_building(const char *text, int32_t out[BUILDING_COUNT], Problem *problem) {
    int32_t numbers[BUILDING_COUNT] = {0};
    Slice rest = slice_of(list_is_none(text) ? "0" : text);
    Slice entry;
    for (int i = 0; slice_take_part(&rest, ',', &entry); i++) {
        double number = 0;
        if (i == BUILDING_COUNT) {
            return problem_set(problem, "there are only %d buildings", BUILDING_COUNT);
        }
        if (!number_parse(entry, 0, COUNT_MAX, true, &number, problem)) {
            return problem_locate(problem, "%s", BUILDINGS[i].name);
        }
        numbers[i] = (int32_t)number;
    }
    memcpy(out, numbers, sizeof numbers);
    return true;
}

static void format_per_building(const int32_t numbers[BUILDING_COUNT], char *out, size_t size) {
    out[0] = '\0';
    for (int i = 0; i < BUILDING_COUNT; i++) {
        text_append(out, size, "%s%d", i ? "," : "", numbers[i]);
    }
}

static bool parse_building_counts(void *record, const char *text, Problem *problem) {
    return parse_per_building(text, ((Scenario *)record)->building_counts, problem);
}

static void format_building_counts(const void *record, char *out, size_t size) {
    format_per_building(((const Scenario *)record)->building_counts, out, size);
}

static bool parse_building_levels(void *record, const char *text, Problem *problem) {
    return parse_per_building(text, ((Scenario *)record)->building_levels, problem);
}

static void format_building_levels(const void *record, char *out, size_t size) {
    format_per_building(((const Scenario *)record)->building_levels, out, size);
}

// "magic-inept:590", and in full "building-special:12:30:farm:53" with length, building and power.
static bool parse_buff_timer(Slice entry, BuffTimer *timer, Problem *problem) {
    const Slice length = slice_part(entry, ':', 2);
    const Slice of_building = slice_part(entry, ':', 3);
    const Slice power = slice_part(entry, ':', 4);
    int buff = 0;
    int building = 0;
    const bool parsed =
        vocabulary_parse(&BUFF_KIND_WORDS, slice_part(entry, ':', 0), &buff, problem) &&
        number_parse(slice_part(entry, ':', 1), 0, BUFF_SECONDS_MAX, false, &timer->left,
                     problem) &&
        number_parse(length.length ? length : slice_part(entry, ':', 1), 0, BUFF_SECONDS_MAX, false,
                     &timer->length, problem) &&
        (!of_building.length ||
         vocabulary_parse(&BUILDING_WORDS, of_building, &building, problem)) &&
        (!power.length || number_parse(power, 0, DBL_MAX, false, &timer->power, problem));
    timer->buff = (Buff)buff;
    timer->building = (Building)building;
    return parsed;
}

static bool parse_buff_timers(void *record, const char *text, Problem *problem) {
    BuffTimer timers[BUFF_TIMERS_MAX] = {0};
    Slice rest = slice_of(text);
    int count = 0;
    for (Slice entry; !list_is_none(text) && slice_take_part(&rest, ',', &entry);) {
        BuffTimer timer = {0};
        if (count == BUFF_TIMERS_MAX) {
            return problem_set(problem, "the limit is %d buffs", BUFF_TIMERS_MAX);
        }
        if (!parse_buff_timer(entry, &timer, problem)) {
            return problem_locate(problem, "in '%s'", slice_label(entry).text);
        }
        if (timer.left > 0) {
            timers[count] = timer;
            count++;
        }
    }
    memcpy(((Scenario *)record)->buff_timers, timers, sizeof timers);
    return true;
}

static void format_buff_timers(const void *record, char *out, size_t size) {
    const BuffTimer *timers = ((const Scenario *)record)->buff_timers;
    text_set(out, size, "%s", timers[0].left > 0 ? "" : "none");
    for (int i = 0; i < BUFF_TIMERS_MAX && timers[i].left > 0; i++) {
        text_append(out, size, "%s%s:%s:%s", i ? "," : "", BUFFS[timers[i].buff].key,
                    js_number(timers[i].left).text, js_number(timers[i].length).text);
        const bool has_building = timers[i].building || buff_has_building(timers[i].buff);
        if (has_building || timers[i].power > 0) {
            text_append(out, size, ":%s", has_building ? BUILDINGS[timers[i].building].key : "");
        }
        if (timers[i].power > 0) {
            text_append(out, size, ":%s", js_number(timers[i].power).text);
        }
    }
}

static bool parse_plot(void *record, const char *text, Problem *problem) {
    Scenario *scenario = record;
    return plot_parse(text, scenario->seedless, &scenario->plot, problem);
}

static void format_plot(const void *record, char *out, size_t size) {
    plot_format(&((const Scenario *)record)->plot, out, size);
}

const FieldForm AURAS_FORM = {parse_auras, format_auras, "AURA,AURA", true};
const FieldForm PANTHEON_FORM = {parse_pantheon, format_pantheon, "GOD,GOD,GOD", true};
const FieldForm BUILDING_COUNTS_FORM = {parse_building_counts, format_building_counts, "N,N,...",
                                        true};
const FieldForm BUILDING_LEVELS_FORM = {parse_building_levels, format_building_levels, "N,N,...",
                                        true};
const FieldForm PLOT_FORM = {parse_plot, format_plot, "PLOT", false};
const FieldForm BUFF_TIMERS_FORM = {parse_buff_timers, format_buff_timers, "BUFF:SECONDS,...",
                                    true};
