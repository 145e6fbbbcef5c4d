// What a line costs, in hours of production and in words.
#pragma once

#include "ui/answers/today/agenda.h"

// Of a change of production: a twentieth of a percent is lost in the game's own ups and downs.
static inline bool is_worth_a_word(double change) {
    return fabs(change - 1) >= 0.0005;
}

// The cookies that it spends and the play that it loses, together. No two lines count the same.
double item_cookies(const AgendaItem *item);
int item_lumps_spent(const AgendaItem *item);
// Of the bakery's production at rest; NAN if it makes nothing.
double agenda_hours(const Agenda *agenda, double cookies);
// "<1 min", "12 min" or "34 h"; the cookies themselves for a bakery that makes nothing.
Label agenda_hours_label(const Agenda *agenda, double cookies);
// "34 h of production", with its share of the bank where that says more.
Label agenda_hours_words(const Agenda *agenda, double cookies);

// "That lowers production by 22% and spends 3 min of production." Empty for a line with no moves.
Sentence item_cost_words(const Agenda *agenda, const AgendaItem *item);

typedef struct {
    char text[2 * sizeof(Sentence)];
} ItemWords;

// Its text, its cost, and for what is held back the flags that would allow it.
ItemWords item_words(const Agenda *agenda, const AgendaItem *item);
