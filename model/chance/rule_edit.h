// Changing a rule by hand. A change may leave it invalid: check it with rule_validate.
#pragma once

#include "model/chance/rule.h"

// The item with this name, added if it is new.
bool rule_name_item(Rule *rule, Slice name, uint8_t *item, Problem *problem);
// Renumbers the items in the order of their first use, and forgets the rest.
void rule_drop_unused_items(Rule *rule);

// A step as one line: "otherwise add 3% Chain, Storm", "gate 0.25", "repeat 1.1".
bool rule_parse_step(Rule *rule, int index, const char *text, Problem *problem);
void rule_format_step(const Rule *rule, int index, char *out, size_t size);

// Adds an empty step after `index` (-1: first), inside that one if it can hold steps.
bool rule_insert_step(Rule *rule, int index, Problem *problem);
// These three take along what is inside the step.
void rule_delete_step(Rule *rule, int index);
void rule_indent_step(Rule *rule, int index, int levels);
// Swaps it with the step before (-1) or after (1) at its depth. Returns where it is now.
int rule_move_step(Rule *rule, int index, int direction);
