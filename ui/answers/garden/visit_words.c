// A visit in sentences: what to do, and when to come back.
#include <ctype.h>

#include "model/bakery/visits.h"
#include "ui/answers/garden/visit_answer.h"
#include "ui/answers/garden/visit_steps.h"

enum { MOST_KINDS_NAMED = 2 };

static BitSet kinds_of(const VisitSteps *steps, VisitStepKind kind) {
    BitSet kinds = 0;
    for (int i = 0; i < steps->count; i++) {
        if (steps->all[i].kind == kind) {
            kinds |= bit_of(steps->all[i].plant);
        }
    }
    return kinds;
}

static Label seeds_clause(const VisitSteps *steps) {
    const BitSet kinds = kinds_of(steps, VISIT_HARVEST_SEED);
    return count_members(kinds) > MOST_KINDS_NAMED
               ? label_of("harvest %d new seeds", count_members(kinds))
               : label_of("harvest %s", plants_describe(kinds).text);
}

// "sow 21 Queenbeet", or with many kinds "sow 30 seeds of 4 kinds".
static Label sowing_clause(const VisitSteps *steps) {
    const int kinds = count_members(kinds_of(steps, VISIT_SOW));
    if (kinds > MOST_KINDS_NAMED) {
        return label_of("sow %d seeds of %d kinds", count_members(visit_tiles(steps, VISIT_SOW)),
                        kinds);
    }
    Label words = {""};
    for (const VisitStep *step = steps->all; step < steps->all + steps->count; step++) {
        if (step->kind == VISIT_SOW) {
            TEXT_APPEND(words.text, "%s %d %s", words.text[0] ? " +" : "sow",
                        count_members(step->tiles), PLANTS[step->plant].name);
        }
    }
    return words;
}

static Label other_clause(const Move *move) {
    switch (move->kind) {
    case MOVE_SET_COUNT:
        return label_of("buy a farm");
    case MOVE_SACRIFICE:
        return label_of("sacrifice the garden");
    case MOVE_FREEZE:
        return label_of("%s the garden", move->on ? "freeze" : "unfreeze");
    case MOVE_SET_SOIL: {
        const char *soil = SOILS[move->soil].name;
        return label_of("switch to %c%s", tolower(soil[0]), soil + 1);
    }
    default:
        return (Label){""};
    }
}

static Label uprooting_clause(const VisitAdvice *advice, int count) {
    return advice->choice.look_again && !advice->sacrifices
               ? label_of("uproot %d Meddleweed", count)
               : label_of("uproot %d plant%s", count, plural(count));
}

// One clause tells all the steps of its kind.
static Label clause_of(const VisitAdvice *advice, const VisitSteps *steps, const VisitStep *step) {
    const int count = count_members(visit_tiles(steps, step->kind));
    switch (step->kind) {
    case VISIT_HARVEST_SEED:
        return seeds_clause(steps);
    case VISIT_HARVEST_CROP:
        return label_of("harvest %d ripe plant%s for %s cookies", count, plural(count),
                        format_cookies(advice->crop_cookies).text);
    case VISIT_UPROOT:
        return uprooting_clause(advice, count);
    case VISIT_SOW:
        return sowing_clause(steps);
    case VISIT_OTHER:
        break;
    }
    return other_clause(&step->first_move->move);
}

static bool buys_a_farm(const Script *script) {
    return script->count > 0 && script->moves[0].move.kind == MOVE_SET_COUNT;
}

static Sentence obstacle_lead(const Script *script) {
    const Obstacle obstacle = script->obstacle;
    Sentence words = {""};
    if (buys_a_farm(script) && script->moves[0].obstacle.kind == OBSTACLE_TOO_DEAR) {
        TEXT_SET(words.text,
                 "The garden is closed until you own a farm: one costs %s cookies, and the bank "
                 "has %s. Once you can, ",
                 format_cookies(obstacle.need).text, format_cookies(obstacle.have).text);
    } else if (!script_is_followable(script)) {
        TEXT_SET(words.text, "%s Once you can, ",
                 obstacle_words(obstacle, script->count ? (int64_t)script->moves[0].at : 0).text);
    }
    return words;
}

Sentence visit_sentence(const VisitAdvice *advice) {
    const VisitSteps steps = visit_steps(advice);
    Label clauses[VISIT_STEPS_MAX];
    int count = 0;
    BitSet kinds_told = 0;
    for (const VisitStep *step = steps.all; step < steps.all + steps.count; step++) {
        const Label clause = clause_of(advice, &steps, step);
        if (clause.text[0] &&
            (step->kind == VISIT_OTHER || !has_bit(kinds_told, (int)step->kind))) {
            clauses[count] = clause;
            count++;
            kinds_told |= bit_of((int)step->kind);
        }
    }
    Sentence sentence = obstacle_lead(&advice->script);
    for (int i = 0; i < count; i++) {
        sentence_list(&sentence, i, count, clauses[i].text);
    }
    TEXT_APPEND(sentence.text, "%s.", count ? "" : "leave the garden as it is");
    text_capitalise(sentence.text);
    return sentence;
}

Sentence come_back_sentence(const VisitAdvice *advice, int64_t now) {
    Sentence sentence = {""};
    if (advice->choice.look_again) {
        TEXT_SET(sentence.text, "Then save, and ask again at once.");
    } else {
        TEXT_SET(sentence.text, "Next visit: %s.",
                 format_clock((double)advice->come_back, now).text);
    }
    return sentence;
}

Sentence visits_words(const Scenario *scenario) {
    const VisitTimes times = visit_times(scenario);
    Sentence words = {""};
    for (int i = 0; i < times.count && times.count <= 6; i++) {
        TEXT_APPEND(words.text, "%02d:%02d, ", times.minutes[i] / 60, times.minutes[i] % 60);
    }
    if (times.count > 6) {
        TEXT_SET(words.text, "%d times a day, ", times.count);
    }
    if (scenario->game_runs) {
        TEXT_APPEND(words.text, "with the game running in between");
    } else {
        TEXT_APPEND(words.text, "with the game open for %d min at each", scenario->visit_minutes);
    }
    return words;
}

// " in row 1, columns 2, 3; row 4, column 1", or "" for no tiles.
static Sentence tiles_words(const Scenario *scenario, TileSet tiles) {
    const PlotBounds open = plot_bounds(scenario->farm_level);
    Sentence words = {""};
    for (int y = open.y0; y < open.y1; y++) {
        Label columns = {""};
        int count = 0;
        for (int x = open.x0; x < open.x1; x++) {
            if (has_bit(tiles, tile_index(x, y))) {
                TEXT_APPEND(columns.text, "%s %d", count > 0 ? "," : "", x - open.x0 + 1);
                count++;
            }
        }
        if (count > 0) {
            TEXT_APPEND(words.text, "%s row %d, column%s%s", words.text[0] ? ";" : " in",
                        y - open.y0 + 1, plural(count), columns.text);
        }
    }
    return words;
}

// Whether it takes out all that the steps before it have left.
static bool clears_the_plot(const VisitAdvice *advice, const VisitSteps *steps,
                            const VisitStep *step) {
    const Scenario *before = &advice->before;
    TileSet left = tiles_open(before->farm_level) & ~tiles_holding(&before->plot, PLANT_NONE);
    for (const VisitStep *made = steps->all; made <= step; made++) {
        left &= ~made->tiles;
    }
    return !left;
}

static double crop_of(const VisitStep *step) {
    double cookies = 0;
    for (int i = 0; i < count_members(step->tiles); i++) {
        cookies += step->first_move[i].crop;
    }
    return cookies;
}

static Sentence step_words(const Reply *reply, const VisitSteps *steps, const VisitStep *step,
                           bool with_tiles) {
    const VisitAdvice *advice = reply->result;
    const int count = count_members(step->tiles);
    const bool is_clearing = step->kind == VISIT_UPROOT && clears_the_plot(advice, steps, step);
    const Sentence where =
        tiles_words(&advice->before, with_tiles && !is_clearing ? step->tiles : 0);
    Sentence words = {""};
    if (step->kind == VISIT_OTHER) {
        TEXT_SET(words.text, "%s", made_move_words(step->first_move, reply->request.now).text);
    } else if (step->kind == VISIT_HARVEST_SEED) {
        const int tile = take_member(&(TileSet){step->tiles});
        TEXT_SET(words.text, "Harvest %s in %s: %s", PLANTS[step->plant].name,
                 tile_words(&advice->before, tile).text,
                 step->plant == PLANT_JUICY_QUEENBEET ? "a sugar lump" : "a new seed");
    } else if (step->kind == VISIT_SOW) {
        TEXT_SET(words.text, "Sow %d %s (%s)%s", count, PLANTS[step->plant].name,
                 PLANTS[step->plant].code, where.text);
    } else if (is_clearing && !advice->choice.look_again) {
        TEXT_SET(words.text, "Clear the plot");
    } else if (step->kind == VISIT_HARVEST_CROP) {
        TEXT_SET(words.text, "Harvest %d ripe %s for %s cookies%s", count, PLANTS[step->plant].name,
                 format_cookies(crop_of(step)).text, where.text);
    } else {
        TEXT_SET(words.text, "%s%s", uprooting_clause(advice, count).text, where.text);
        text_capitalise(words.text);
    }
    return words;
}

void visit_steps_notes(Sheet *sheet, const Reply *reply, bool with_tiles) {
    const VisitSteps steps = visit_steps(reply->result);
    for (int i = 0; i < steps.count; i++) {
        sheet_note(sheet, "%d. %s.", i + 1,
                   step_words(reply, &steps, &steps.all[i], with_tiles).text)
            ->hang = 3;
    }
}
