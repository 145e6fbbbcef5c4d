// The two settings that are slots: the dragon's auras and the pantheon.
#include "model/production/alternatives.h"
#include "model/production/production.h"
#include "ui/answers/moves/production_words.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/picker.h"

// These come first; the others change only production or prices.
static const struct {
    Aura aura;
    const char *effect;
} CHANCE_AURAS[] = {
    {AURA_DRAGONS_CURVE, "lumps: faster, and twice the rare types"},
    {AURA_REALITY_BENDING, "a tenth of every trained aura"},
    {AURA_SUPREME_INTELLECT, "garden, spells and gods"},
    {AURA_DRAGONFLIGHT, "cookies: adds Dragonflight"},
    {AURA_REAPER_OF_FIELDS, "cookies: adds Dragon Harvest"},
    {AURA_ARCANE_AURA, "cookies: 5% sooner"},
    {AURA_EPOCH_MANIPULATOR, "cookies: buffs last 5% longer"},
    {AURA_ANCESTRAL_METAMORPHOSIS, "golden cookies pay 10% more"},
    {AURA_UNHOLY_DOMINION, "wrath cookies pay 10% more"},
    {AURA_DRAGON_ORBS, "a sale can summon a cookie"},
    {AURA_MIND_OVER_MATTER, "25% more random drops"},
};

static bool touches_chance(Aura aura) {
    for (int i = 0; i < COUNT_OF(CHANCE_AURAS); i++) {
        if (CHANCE_AURAS[i].aura == aura) {
            return true;
        }
    }
    return false;
}

static Aura aura_at(int index) {
    if (index < COUNT_OF(CHANCE_AURAS)) {
        return CHANCE_AURAS[index].aura;
    }
    int aura = -1;
    for (int row = COUNT_OF(CHANCE_AURAS); row <= index; row += !touches_chance((Aura)aura)) {
        aura++;
    }
    return (Aura)aura;
}

// "production +4.2%; " and the rest, or the rest alone if production stays as it is.
static Label detail_with_change(const Scenario *now, const Scenario *changed, const char *rest) {
    const double factor = production_change(now, changed);
    if (trend_of(factor, 1) == 0) {
        return label_of("%s", rest);
    }
    return label_of("production %s%s%s", change_label(factor).text, rest[0] ? "; " : "", rest);
}

// Of one that is equipped, what it adds. Of another, what taking the spare slot would do.
static Label aura_detail(const Scenario *scenario, Aura aura, const char *effect) {
    Scenario changed = *scenario;
    if (aura != AURA_NONE && scenario_has_aura(scenario, aura)) {
        scenario_set_aura_in(&changed, scenario_aura_in(scenario, 1) == aura, AURA_NONE);
        return detail_with_change(&changed, scenario, effect);
    }
    if (aura == AURA_NONE) {
        changed.auras[0] = changed.auras[1] = AURA_NONE;
    } else {
        scenario_set_aura_in(&changed, spare_aura_slot(scenario), aura);
    }
    return detail_with_change(scenario, &changed, effect);
}

static void describe_aura(const App *app, const void *context, int index, PickerRow *row) {
    (void)context;
    const Scenario *scenario = app_scenario(app);
    const Aura aura = aura_at(index);
    const bool untrained = aura != AURA_NONE && !scenario_has_trained(scenario, aura);
    const char *effect = index < COUNT_OF(CHANCE_AURAS) ? CHANCE_AURAS[index].effect : "";
    row->name = label_of("%s", AURAS[aura].name);
    row->ticked =
        aura == AURA_NONE ? scenario->auras[0] == aura : scenario_has_aura(scenario, aura);
    row->detail = label_of("%s%s", untrained ? "(not trained) " : "",
                           aura_detail(scenario, aura, effect).text);
}

static void describe_equipped(const App *app, const void *aura, int slot, PickerRow *row) {
    Scenario changed = *app_scenario(app);
    scenario_set_aura_in(&changed, slot, *(const Aura *)aura);
    row->detail = detail_with_change(app_scenario(app), &changed, "");
    row->name = label_of("%s", AURAS[scenario_aura_in(app_scenario(app), slot)].name);
}

static void replace_aura(App *app, void *aura, int slot) {
    Scenario scenario = *app_scenario(app);
    scenario_set_aura_in(&scenario, slot, *(const Aura *)aura);
    app_change(app, &scenario);
}

// The cursor starts on the aura that production misses less.
static void ask_which_to_drop(App *app, Aura aura) {
    picker_open(app, &(Picker){.title = label_of("Drop which for %s?", AURAS[aura].name).text,
                               .count = AURA_SLOTS,
                               .selected = spare_aura_slot(app_scenario(app)),
                               .describe = describe_equipped,
                               .choose = replace_aura,
                               .context = &aura,
                               .context_size = sizeof aura});
}

static bool has_one_slot(const Scenario *scenario) {
    return scenario->dragon_level < SECOND_AURA_LEVEL;
}

static void choose_aura(App *app, void *context, int index) {
    (void)context;
    Scenario scenario = *app_scenario(app);
    const Aura aura = aura_at(index);
    Aura *slots = scenario.auras;
    if (aura == AURA_NONE) {
        slots[0] = slots[1] = AURA_NONE;
    } else if (scenario_has_aura(&scenario, aura)) {
        scenario_equip(&scenario, slots[1] == aura, AURA_NONE);
    } else if (has_one_slot(&scenario)) {
        scenario_set_aura_in(&scenario, 0, aura);
    } else if (slots[1] != AURA_NONE) {
        ask_which_to_drop(app, aura);
    } else {
        scenario_equip(&scenario, 1, aura);
    }
    app_change(app, &scenario);
}

void aura_picker_open(App *app) {
    const char *title = has_one_slot(app_scenario(app)) ? "Dragon aura: your dragon holds one"
                                                        : "Dragon auras: up to two";
    picker_open(app, &(Picker){.title = title,
                               .count = AURA_COUNT,
                               .multiple = true,
                               .describe = describe_aura,
                               .choose = choose_aura});
}

static const char *const SLOT_NAMES[PANTHEON_SLOTS] = {"Diamond", "Ruby", "Jade"};

static void describe_god(const App *app, const void *slot, int god, PickerRow *row) {
    static const char *const effects[GOD_COUNT] = {
        [GOD_HOLOBORE] = "leaves at any golden cookie click",
        [GOD_VOMITRAX] = "cookies' buffs last longer",
        [GOD_GODZAMOK] = "stops Dragon Orbs",
        [GOD_SELEBRAK] = "cookies sooner in a season",
        [GOD_JEREMY] = "cookies later",
        [GOD_MOKALSIUM] = "cookies later",
        [GOD_SKRUUIA] = "every cookie is wrath",
        [GOD_RIGIDEL] = "lumps ripen sooner",
    };
    row->name = label_of("%s", GODS[god].name);
    Scenario changed = *app_scenario(app);
    pantheon_put(changed.pantheon, (God)god, *(const int *)slot);
    row->detail = detail_with_change(app_scenario(app), &changed, effects[god] ? effects[god] : "");
    row->ticked = app_scenario(app)->pantheon[*(const int *)slot] == (God)god;
}

static void choose_god(App *app, void *slot, int god) {
    Scenario scenario = *app_scenario(app);
    pantheon_put(scenario.pantheon, (God)god, *(int *)slot);
    app_change(app, &scenario);
}

static void describe_slot(const App *app, const void *context, int slot, PickerRow *row) {
    (void)context;
    row->name = label_of("%s", SLOT_NAMES[slot]);
    row->detail = label_of("%s", GODS[app_scenario(app)->pantheon[slot]].name);
}

static void choose_slot(App *app, void *context, int slot) {
    (void)context;
    picker_open(app, &(Picker){.title = SLOT_NAMES[slot],
                               .count = GOD_COUNT,
                               .selected = (int)app_scenario(app)->pantheon[slot],
                               .describe = describe_god,
                               .choose = choose_god,
                               .context = &slot,
                               .context_size = sizeof slot});
}

void pantheon_picker_open(App *app) {
    picker_open(app, &(Picker){.title = "Pantheon: which slot?",
                               .count = PANTHEON_SLOTS,
                               .describe = describe_slot,
                               .choose = choose_slot});
}
