#include "model/bakery/upgrade_ids.h"

static const IdRange HEAVENLY_OR_FORTUNE[] = {
    {141, 141}, {181, 181}, {253, 255}, {264, 293}, {323, 323}, {325, 329}, {353, 360},
    {362, 365}, {368, 368}, {393, 397}, {408, 413}, {449, 451}, {495, 496}, {505, 505},
    {520, 520}, {537, 537}, {539, 542}, {561, 562}, {591, 592}, {621, 643}, {646, 647},
    {698, 698}, {717, 720}, {763, 763}, {768, 805}, {819, 819}, {861, 861}, {863, 864}};

const int16_t SEASON_BISCUITS[SEASON_COUNT] = {[SEASON_CHRISTMAS] = 182,
                                               [SEASON_HALLOWEEN] = 183,
                                               [SEASON_VALENTINES] = 184,
                                               [SEASON_FOOLS] = 185,
                                               [SEASON_EASTER] = 209};

WideSet upgrades_owned(const Scenario *scenario) {
    WideSet owned = scenario->bought;
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        if (scenario_owns(scenario, upgrade)) {
            set_add(&owned, UPGRADES[upgrade].id);
        } else {
            set_remove(&owned, UPGRADES[upgrade].id);
        }
    }
    for (int id = scenario_traits(scenario)->upgrade_count; id < UPGRADE_IDS; id++) {
        set_remove(&owned, id);
    }
    return owned;
}

bool golden_switch_is_unlocked(const Scenario *scenario) {
    return set_has(&scenario->bought, ID_GOLDEN_SWITCH_UNLOCKED);
}

bool upgrade_sleeps_when_born_again(int id) {
    for (int i = 0; i < COUNT_OF(HEAVENLY_OR_FORTUNE); i++) {
        if (id >= HEAVENLY_OR_FORTUNE[i].first && id <= HEAVENLY_OR_FORTUNE[i].last) {
            return true;
        }
    }
    return false;
}

static bool is_among(int id, const UpgradeInfo *upgrades, int count) {
    for (int i = 0; i < count; i++) {
        if (upgrades[i].id == id) {
            return true;
        }
    }
    return false;
}

bool upgrade_has_own_setting(int id) {
    return id == ID_VEIL_IS_LIT || is_among(id, UPGRADES, UPGRADE_COUNT) ||
           is_among(id, CHEATS, CHEAT_COUNT);
}

// "12", or "0-9".
static bool parse_range(Slice text, IdRange *range, Problem *problem) {
    Slice first_text;
    slice_take_part(&text, '-', &first_text);
    const Slice last_text = text.start ? text : first_text;
    double first = 0;
    double last = 0;
    if (!number_parse(first_text, 0, UPGRADE_IDS - 1, true, &first, problem) ||
        !number_parse(last_text, first, UPGRADE_IDS - 1, true, &last, problem)) {
        return false;
    }
    *range = (IdRange){(int16_t)first, (int16_t)last};
    return true;
}

static bool parse_ids(const char *text, WideSet *out, Problem *problem) {
    WideSet ids = {0};
    Slice rest = slice_of(text);
    for (Slice entry; !list_is_none(text) && slice_take_part(&rest, ',', &entry);) {
        IdRange range;
        if (!parse_range(entry, &range, problem)) {
            return problem_locate(problem, "in '%s'", slice_label(entry).text);
        }
        for (int id = range.first; id <= range.last; id++) {
            set_add(&ids, id);
        }
    }
    *out = ids;
    return true;
}

static void format_ids(const WideSet *ids, char *out, size_t size) {
    text_set(out, size, "%s", set_is_empty(*ids) ? "none" : "");
    for (int id = 0; id < UPGRADE_IDS; id++) {
        if (!set_has(ids, id)) {
            continue;
        }
        const bool starts_range = id == 0 || !set_has(ids, id - 1);
        const bool ends_range = !set_has(ids, id + 1);
        if (starts_range) {
            text_append(out, size, "%s%d", out[0] ? "," : "", id);
        } else if (ends_range) {
            text_append(out, size, "-%d", id);
        }
    }
}

static bool parse_bought(void *record, const char *text, Problem *problem) {
    return parse_ids(text, &((Scenario *)record)->bought, problem);
}

static void format_bought(const void *record, char *out, size_t size) {
    format_ids(&((const Scenario *)record)->bought, out, size);
}

static bool parse_in_store(void *record, const char *text, Problem *problem) {
    return parse_ids(text, &((Scenario *)record)->in_store, problem);
}

static void format_in_store(const void *record, char *out, size_t size) {
    format_ids(&((const Scenario *)record)->in_store, out, size);
}

const FieldForm BOUGHT_FORM = {parse_bought, format_bought, "ID-ID,...", false};
const FieldForm IN_STORE_FORM = {parse_in_store, format_in_store, "ID-ID,...", false};
