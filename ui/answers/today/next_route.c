#include "ui/answers/today/next_route.h"

// Half a day passes fewer casts than this, even where many of them are free.
enum { CASTS_AHEAD = 300, WORTHWHILE_SECONDS = 12 * 3600 };

RouteOptions next_route_options(Asker asker) {
    RouteOptions options;
    asker_options(asker, TOPIC_FATE, &FATE_AHEAD_ANSWER, &options);
    options.count = CASTS_AHEAD;
    return options;
}

const SpellRoute *next_route(const Reply *reply) {
    const RoutesAhead *ahead = reply_result(reply);
    const SpellRoute *next = NULL;
    for (int i = 0; ahead && i < ahead->count; i++) {
        next = !next || ahead->all[i].wait <= WORTHWHILE_SECONDS ? &ahead->all[i] : next;
    }
    return next;
}
