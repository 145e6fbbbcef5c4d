// The buffs of an overlap, as a flag and in words.
#include "ui/answers/cookies/play_answers.h"

static bool add_wanted(WantedBuffs *wanted, Slice name, Problem *problem) {
    int index = 0;
    if (!vocabulary_parse(&EFFECT_WORDS, name, &index, problem)) {
        return false;
    }
    const Effect effect = (Effect)index;
    if (effect_base_seconds(effect) == 0) {
        return problem_set(problem, "%s gives no buff, so it cannot overlap", EFFECTS[effect].key);
    }
    if (effect == EFFECT_BUILDING_SPECIAL) {
        wanted->specials++;
        return wanted->specials <= OVERLAP_MAX_SPECIALS ||
               problem_set(problem, "at most %d building specials", OVERLAP_MAX_SPECIALS);
    }
    if (wanted_count(*wanted, effect)) {
        return problem_set(problem, "a second %s only adds its time to the first; name it once",
                           EFFECTS[effect].key);
    }
    wanted->effects |= (uint32_t)bit_of(index);
    return true;
}

static bool parse_wanted(void *record, const char *text, Problem *problem) {
    WantedBuffs wanted = {0};
    Slice rest = slice_of(text);
    if (list_is_none(text)) {
        return problem_set(problem, "name at least one buff, such as frenzy");
    }
    for (Slice name; list_take_name(&rest, &name);) {
        if (!add_wanted(&wanted, slice_trim(name), problem)) {
            return false;
        }
    }
    ((PlayOptions *)record)->goal.wanted = wanted;
    return true;
}

static void format_wanted(const void *record, char *out, size_t size) {
    const WantedBuffs wanted = ((const PlayOptions *)record)->goal.wanted;
    out[0] = '\0';
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        for (int i = 0; i < wanted_count(wanted, effect); i++) {
            text_append(out, size, "%s%s", out[0] ? "," : "", EFFECTS[effect].key);
        }
    }
}

const FieldForm WANTED_BUFFS_FORM = {parse_wanted, format_wanted, "LIST", true};

Sentence wanted_words(WantedBuffs wanted) {
    static const char *const numbers[OVERLAP_MAX_SPECIALS] = {"a", "two", "three", "four"};
    const int count = __builtin_popcount(wanted.effects) + (wanted.specials > 0);
    Sentence words = {""};
    int index = 0;
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (has_bit(wanted.effects, effect)) {
            sentence_list(&words, index, count, EFFECTS[effect].name);
            index++;
        }
    }
    if (wanted.specials > 0) {
        sentence_list(&words, index, count,
                      label_of("%s %s%s", numbers[wanted.specials - 1],
                               EFFECTS[EFFECT_BUILDING_SPECIAL].name, plural(wanted.specials))
                          .text);
    }
    return words;
}

Sentence missing_words(const Scenario *scenario, Effect missing) {
    static const char *const needs[EFFECT_COUNT] = {
        [EFFECT_FRENZY] = "golden cookies, and every one is wrath",
        [EFFECT_DRAGON_HARVEST] = "the aura Reaper of Fields",
        [EFFECT_DRAGONFLIGHT] = "the aura Dragonflight",
        [EFFECT_EVERYTHING_MUST_GO] = "Business day",
        [EFFECT_STORM] = "100,000 cookies baked",
    };
    const int buildings = special_buildings(scenario).count;
    Sentence words = {""};
    if (missing == EFFECT_BUILDING_SPECIAL) {
        TEXT_SET(words.text,
                 "Each Building special needs a kind of building of which you own 10, and you have "
                 "%d such kind%s.",
                 buildings, plural(buildings));
    } else {
        TEXT_SET(words.text, "%s needs %s.", EFFECTS[missing].name,
                 needs[missing] ? needs[missing] : "wrath cookies, and every one is golden");
    }
    return words;
}
