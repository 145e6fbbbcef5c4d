#include "ui/answers/today/item_cost.h"

#include "model/production/production.h"
#include "ui/answers/moves/production_words.h"

enum { CLAUSES_MAX = 4 };

// The first line of a lump's plan speaks for all of it.
static double item_spends(const AgendaItem *item) {
    return fmax(0,
                item->cost.closed_seconds > 0 ? item->cost.spent : script_net_price(&item->script));
}

double item_cookies(const AgendaItem *item) {
    return item->id == ITEM_PUT_BACK ? 0 : item_spends(item) + item->cost.lost;
}

int item_lumps_spent(const AgendaItem *item) {
    int lumps = 0;
    for (int i = 0; i < item->script.count; i++) {
        lumps += item->script.moves[i].move.kind == MOVE_REFILL;
    }
    return lumps;
}

double agenda_hours(const Agenda *agenda, double cookies) {
    const double production = production_at_rest(&agenda->scenario);
    return production > 0 ? cookies / production / SECONDS_PER_HOUR : NAN;
}

Label agenda_hours_label(const Agenda *agenda, double cookies) {
    const double hours = agenda_hours(agenda, cookies);
    const double minutes = hours * SECONDS_PER_HOUR / SECONDS_PER_MINUTE;
    if (isnan(hours)) {
        return format_cookies(cookies);
    }
    if (minutes < 1) {
        return label_of("<1 min");
    }
    if (hours < 1) {
        return label_of("%.0f min", minutes);
    }
    return hours < 10 ? label_of("%.2g h", hours)
                      : label_of("%s h", format_cookies(round(hours)).text);
}

Label agenda_hours_words(const Agenda *agenda, double cookies) {
    const Label amount = agenda_hours_label(agenda, cookies);
    return label_of("%s %s", amount.text,
                    isnan(agenda_hours(agenda, cookies)) ? "cookies" : "of production");
}

// Days of production mean little to a player whose bank came from combos.
static Label spending_words(const Agenda *agenda, double cookies) {
    const double bank = agenda->scenario.bank;
    const bool is_days = agenda_hours(agenda, cookies) * SECONDS_PER_HOUR >= SECONDS_PER_DAY;
    const Label hours = agenda_hours_words(agenda, cookies);
    return is_days && cookies <= bank ? label_of("%s (%s of the bank)", hours.text,
                                                 format_percent(cookies / bank, ROUGHLY).text)
                                      : hours;
}

static int list_costs(const Agenda *agenda, const AgendaItem *item, Label clauses[CLAUSES_MAX]) {
    const ItemCost *cost = &item->cost;
    const double spent = item_spends(item);
    int count = 0;
    if (is_worth_a_word(cost->production_change)) {
        clauses[count] = production_change_words(cost->production_change);
        count++;
    }
    if (cost->closed_seconds > 0) {
        clauses[count] =
            label_of("loses %s in %s closed", agenda_hours_words(agenda, cost->lost).text,
                     format_duration(cost->closed_seconds).text);
        count++;
    }
    if (spent > 0 && item->id == ITEM_PUT_BACK) {
        clauses[count] = label_of("pays %s, counted above", spending_words(agenda, spent).text);
        count++;
    } else if (spent > 0) {
        clauses[count] =
            label_of("spends %s%s", spending_words(agenda, spent).text,
                     cost->closed_seconds > 0 ? " over the whole plan, less sales" : "");
        count++;
    }
    if (item_lumps_spent(item) > 0) {
        clauses[count] = label_of("uses a sugar lump");
        count++;
    }
    return count;
}

Sentence item_cost_words(const Agenda *agenda, const AgendaItem *item) {
    Sentence words = {""};
    if (item->script.count == 0) {
        return words;
    }
    Label clauses[CLAUSES_MAX];
    const int count = list_costs(agenda, item, clauses);
    if (count == 0 && item->id == ITEM_IMPORT) { // its cost was told with the export
        return words;
    }
    Sentence list = {""};
    for (int i = 0; i < count; i++) {
        sentence_list(&list, i, count, clauses[i].text);
    }
    TEXT_SET(words.text, "That %s.", count > 0 ? list.text : "costs nothing");
    return words;
}

ItemWords item_words(const Agenda *agenda, const AgendaItem *item) {
    const Sentence cost = item_cost_words(agenda, item);
    ItemWords words = {""};
    TEXT_SET(words.text, "%s%s%s", item->text.text, cost.text[0] ? " " : "", cost.text);
    if (item->id == ITEM_HELD_BACK) {
        TEXT_APPEND(words.text, " To allow it: %s.", agenda->flags_to_allow.text);
    }
    return words;
}
