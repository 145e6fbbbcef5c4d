// Numbers spelled as JavaScript spells them. The game puts such text into its seeds.
#pragma once

typedef struct {
    char text[32];
} JsNumber;

// The fewest digits that read back as the same double; an exponent below 1e-6 and from 1e21.
JsNumber js_number(double value);
