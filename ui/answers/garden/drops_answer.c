// garden drops.
#include <string.h>

#include "model/garden/drops.h"
#include "model/production/production.h"
#include "ui/answers/garden/garden_answers.h"

static bool solve(const Request *request, void *result, Problem *problem) {
    *(Drops *)result = drops_lacking(request->scenario);
    return garden_is_there(request->scenario, problem);
}

static void add_effort(cJSON *json, const char *key, DropEffort effort) {
    cJSON *object = json_add_object(json, key);
    json_add_number(object, "harvests", effort.harvests);
    json_add_number(object, "plantings", effort.plantings);
    json_add_number(object, "hours", effort.hours);
    json_add_number(object, "cookies", effort.cookies);
}

static void drops_json(const Reply *reply, cJSON *json) {
    const Drops *drops = reply->result;
    const Scenario *scenario = reply->request.scenario;
    cJSON *all = json_add_object(json, "drops");
    for (const Drop *drop = drops->all; drop < drops->all + drops->count; drop++) {
        cJSON *row = json_add_object(all, UPGRADES[drop->upgrade].key);
        json_add_text(row, "plant", PLANTS[drop->plant].key);
        json_add_number(row, "chance", drop->chance);
        add_effort(row, "p50", drop->half);
        add_effort(row, "p90", drop->most);
    }
    json_add_set(json, "in_store", &UPGRADE_WORDS, drops->in_store);
    const PlotPay pay = plot_pay(scenario);
    cJSON *harvest = json_add_object(json, "harvest");
    json_add_number(harvest, "cookies", pay.cookies);
    json_add_number(harvest, "all_at_once", pay.all_at_once);
    json_add_number(harvest, "when_fungi_burst",
                    tiles_bursting(scenario, ALL_TILES, INFINITY).cookies);
    json_add_number(harvest, "lumps", pay.lumps);
    json_add_number(harvest, "most_cookies", pay.full_cookies);
    json_add_number(harvest, "bank_for_most", pay.full_bank);
}

Sentence drops_headline(const Scenario *scenario, const Drops *drops) {
    Sentence words = {"You own all seven upgrades that plants drop."};
    const int in_store = count_members(drops->in_store);
    if (drops->count > 0) {
        TEXT_SET(words.text, "Ripe plants can still drop %d upgrade%s for you.", drops->count,
                 plural(drops->count));
    } else if (in_store > 0) {
        TEXT_SET(words.text, "All seven upgrades that plants drop have dropped.");
    }
    if (in_store > 0) {
        TEXT_APPEND(words.text, " %d wait%s in the store.", in_store, in_store == 1 ? "s" : "");
    }
    for (const Drop *drop = drops->all; drop < drops->all + drops->count; drop++) {
        if (has_bit(seeds_known(scenario), drop->plant)) {
            TEXT_APPEND(
                words.text,
                " The quickest that you can sow for is %s: an even chance in %s planting%s of %s.",
                UPGRADES[drop->upgrade].name, format_count(drop->half.plantings).text,
                plural(drop->half.plantings), PLANTS[drop->plant].name);
            break;
        }
    }
    return words;
}

static void drops_table(Table *table, const Scenario *scenario, const Drops *drops) {
    static const char *const csv_titles[] = {"Upgrade",   "From",      "Chance",
                                             "Plots 50%", "Hours",     "Plots 90%",
                                             "Hours 90%", "Seeds 50%", "Seeds 90%"};
    table_columns(table, "Upgrade|From|>A harvest|>Plantings|>Hours|>Plantings for 90%|>Hours for "
                         "90%|>Seeds cost|>Cost for 90%");
    for (int i = 0; i < COUNT_OF(csv_titles); i++) {
        table->columns[i].csv_title = csv_titles[i];
    }
    table->columns[5].spare = table->columns[6].spare = 1;
    table->columns[7].spare = 2;
    table->columns[8].spare = 3;
    for (const Drop *drop = drops->all; drop < drops->all + drops->count; drop++) {
        table_row_for(table, drop->plant);
        table_text(table, "%s", UPGRADES[drop->upgrade].name);
        table_text(table, "%s", PLANTS[drop->plant].name)->role =
            has_bit(seeds_known(scenario), drop->plant) ? ROLE_TEXT : ROLE_DIM;
        table_chance(table, drop->chance);
        table_count(table, drop->half.plantings);
        table_amount(table, drop->half.hours);
        table_count(table, drop->most.plantings);
        table_amount(table, drop->most.hours);
        table_cookies(table, drop->half.cookies);
        table_cookies(table, drop->most.cookies);
    }
}

Sentence drop_words(const Scenario *scenario, const Drop *drop) {
    Sentence words = {""};
    TEXT_SET(words.text,
             "Ripe %s drops %s: an even chance takes %s harvests, and 9 in 10 takes %s.",
             PLANTS[drop->plant].name, UPGRADES[drop->upgrade].name,
             format_count(drop->half.harvests).text, format_count(drop->most.harvests).text);
    TEXT_APPEND(words.text, "%s",
                has_bit(seeds_known(scenario), drop->plant) ? "" : " You lack this seed.");
    return words;
}

static void add_harvest_words(Sentence *words, const Scenario *scenario, PlotPay pay) {
    const int plants = count_members(pay.tiles);
    const Label singly = format_cookies(pay.cookies);
    const Label together = format_cookies(pay.all_at_once);
    TEXT_APPEND(words->text, "Harvested now, %d ripe plant%s %s cookies", plants,
                plants == 1 ? " pays" : "s pay", singly.text);
    if (strcmp(singly.text, together.text) != 0) {
        TEXT_APPEND(words->text,
                    " one at a time, or %s with Harvest all: they %s production while they stand",
                    together.text, pay.cookies > pay.all_at_once ? "lower" : "raise");
    }
    if (scenario->bank < pay.full_bank) {
        TEXT_APPEND(words->text, ". A bank of %s would raise that to its limit, %s.",
                    format_cookies(pay.full_bank).text, format_cookies(pay.full_cookies).text);
    } else {
        TEXT_APPEND(words->text, ". Any bank from %s up gives as much.",
                    format_cookies(pay.full_bank).text);
    }
    TEXT_APPEND(words->text, " Frenzy makes it 7 times that, with 7 times that bank.");
}

Sentence pay_words(const Scenario *scenario) {
    const PlotPay pay = plot_pay(scenario);
    const Bursting fungi = tiles_bursting(scenario, ALL_TILES, INFINITY);
    Sentence words = {""};
    if (pay.tiles) {
        add_harvest_words(&words, scenario, pay);
    } else if (!fungi.tiles) {
        TEXT_SET(words.text, "No plant that pays cookies is ripe: bakeberry, chocoroot, queenbeet "
                             "and duketater do, and crumbspore and doughshroom when they die.");
    }
    if (fungi.tiles) {
        TEXT_APPEND(words.text, "%s%s", pay.tiles ? " " : "", bursting_words(scenario, fungi).text);
    }
    if (pay.lumps > 0) {
        TEXT_APPEND(words.text, " Juicy queenbeets give %d sugar lump%s.", pay.lumps,
                    plural(pay.lumps));
    }
    return words;
}

Sentence bursting_words(const Scenario *scenario, Bursting fungi) {
    const int count = count_members(fungi.tiles);
    const double production = production_at_rest(scenario);
    Sentence words = {""};
    TEXT_SET(words.text, "Left for up to %s tick%s, %d %s for about %s cookies",
             format_count(fungi.ticks).text, plural(fungi.ticks), count,
             count == 1 ? "fungus bursts" : "fungi burst", format_cookies(fungi.cookies).text);
    if (production > 0) {
        TEXT_APPEND(words.text, ", %s of production",
                    format_duration(fungi.cookies / production).text);
    }
    TEXT_APPEND(words.text, "; uprooted, a fungus pays nothing.");
    return words;
}

static void drops_sheet(const Reply *reply, Sheet *sheet) {
    const Drops *drops = reply->result;
    const Scenario *scenario = reply->request.scenario;
    sheet_note(sheet, "%s", drops_headline(scenario, drops).text);
    if (drops->count > 0) {
        drops_table(sheet_table(sheet,
                                "What an even chance takes, in full plots on %s and hours of play",
                                SOILS[drops->soil].name),
                    scenario, drops);
    }
    sheet_note(sheet, "%s", pay_words(scenario).text);
}

static void pose_drop(const void *about, const Scenario *scenario, Subject *subject) {
    const Plant plant = *(const Plant *)about;
    const Reckoning steps = drop_chance_steps(scenario, plant);
    subject->kind = SUBJECT_PRODUCT;
    TEXT_SET(subject->title, "The drop from one mature %s", PLANTS[plant].name);
    subject->figure =
        (Figure){.unit = UNIT_CHANCE,
                 .value = steps.value,
                 .meaning = "Each mature plant that you harvest rolls once for its upgrade. A "
                            "plant that dies, or is uprooted young, does not.",
                 .steps_title = {"The chance for one harvest"},
                 .steps_unit = UNIT_CHANCE,
                 .steps = steps};
}

Question drop_question(Plant plant) {
    return QUESTION(pose_drop, asked_about(OUTCOME_ANY), plant);
}

static bool ask(const Request *request, Question *question, Problem *problem) {
    const Drops drops = drops_lacking(request->scenario);
    *question = drop_question(drops.all[0].plant);
    return drops.count > 0 ||
           problem_set(problem, "no drop is lacking, so there is no chance to explain");
}

const Answer GARDEN_DROPS_ANSWER = {.name = "garden drops",
                                    .summary =
                                        "The upgrades that plants drop, and what a harvest pays",
                                    .result_size = sizeof(Drops),
                                    .solve = solve,
                                    .sheet = drops_sheet,
                                    .json = drops_json,
                                    .ask = ask};
