#include "ui/answers/today/asker.h"

#include <stdlib.h>
#include <string.h>

const Name TOPICS[TOPIC_COUNT] = {
    {"garden", "Garden"}, {"cookies", "Cookies"}, {"fate", "Fate"}, {"lumps", "Lumps"}};

void asker_options(Asker asker, Topic topic, const Answer *answer, void *options) {
    void *defaults = answer_default_options(answer);
    memcpy(options, defaults, answer->options_size);
    free(defaults);
    if (asker.choose) {
        asker.choose(asker.context, topic, answer, options);
    }
}
