#include "ui/answers/core/answer.h"

#include <stdlib.h>

void *answer_default_options(const Answer *answer) {
    void *options = answer->blank ? allocate_copy(answer->blank, answer->options_size)
                                  : allocate(1, answer->options_size);
    fields_set_defaults(answer->options, options);
    return options;
}

Reply reply_to(const Request *request) {
    const Answer *answer = request->answer;
    Reply reply = {.request = *request, .result = allocate(1, answer->result_size)};
    const bool is_done = !answer->solve || answer->solve(request, reply.result, &reply.refusal);
    reply.state = is_done ? REPLY_DONE : REPLY_REFUSED;
    return reply;
}

void reply_free(Reply *reply) {
    if (reply->result && reply->request.answer->release) {
        reply->request.answer->release(reply->result);
    }
    free(reply->result);
    reply->result = NULL;
}

const void *reply_result(const Reply *reply) {
    return reply->state == REPLY_DONE ? reply->result : NULL;
}

bool request_gave(const Request *request, const char *key) {
    const FieldTable options = request->answer->options;
    const Field *option = fields_find(options, key);
    return option ? has_bit(request->options_given, (int)(option - options.rows))
                  : settings_include(request->settings_given, key);
}

void request_show(void *request, const void *so_far) {
    const Request *asked = request;
    if (asked->show) {
        asked->show(asked->progress, so_far);
    }
}

int64_t request_start_time(const Request *request) {
    const int64_t saved_at = request->scenario->origin.saved_at;
    return request->is_timeless ? 0 : saved_at > request->now ? saved_at : request->now;
}
