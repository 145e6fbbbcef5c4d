#include "model/base/large_numbers.h"

#include "model/base/vocabulary.h"

// In each pair the key is the short form.
static const Name FIRST_POWERS[] = {
    {"k", "thousand"},     {"M", "million"},      {"B", "billion"},     {"T", "trillion"},
    {"Qa", "quadrillion"}, {"Qi", "quintillion"}, {"Sx", "sextillion"}, {"Sp", "septillion"},
    {"Oc", "octillion"},   {"No", "nonillion"},   {"Dc", "decillion"},
};

// From there on a name is Latin for the power less one: its units, then its tens.
static const Name UNITS[] = {{"", ""},           {"Un", "un"},   {"Do", "duo"}, {"Tr", "tre"},
                             {"Qa", "quattuor"}, {"Qi", "quin"}, {"Sx", "sex"}, {"Sp", "septen"},
                             {"Oc", "octo"},     {"No", "novem"}};
static const Name TENS[] = {{"", ""},           {"D", "dec"},         {"V", "vigint"},
                            {"T", "trigint"},   {"Qa", "quadragint"}, {"Qi", "quinquagint"},
                            {"Sx", "sexagint"}, {"Sp", "septuagint"}, {"O", "octogint"},
                            {"N", "nonagint"}};

Label power_name(int power) {
    const int latin = power - 1;
    return power <= COUNT_OF(FIRST_POWERS)
               ? label_of("%s", FIRST_POWERS[latin].name)
               : label_of("%s%sillion", UNITS[latin % 10].name, TENS[latin / 10].name);
}

Label power_suffix(int power) {
    const int latin = power - 1;
    return power <= COUNT_OF(FIRST_POWERS)
               ? label_of("%s", FIRST_POWERS[latin].key)
               : label_of("%s%s", UNITS[latin % 10].key, TENS[latin / 10].key);
}
