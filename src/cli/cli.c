#include "src/cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "model/bakery/settings.h"
#include "src/cli/output.h"
#include "src/cli/usage.h"
#include "src/explorer/session.h"

static bool answer_request(const Invocation *invocation, const Request *request, Answer *answer,
                           Problem *problem) {
    const ProgramOptions *program = &invocation->program;
    return program->explain || program->outcome[0]
               ? explain_request(request, program->outcome, answer, problem)
               : request->command->run(request, answer, problem);
}

static bool run_request(const Invocation *invocation, Request *request, FILE *out, FILE *errors,
                        Problem *problem) {
    ProgressLine progress;
    request->progress = progress_line_start(&progress, errors);
    Answer answer = {.json = cJSON_CreateObject()};
    const bool answered = answer_request(invocation, request, &answer, problem);
    progress_line_end(&progress);
    if (answered) {
        output_answer(invocation, request, &answer, out);
    }
    progress_line_end(&progress);
    request->progress = NULL;
    cJSON_Delete(answer.json);
    sheet_free(&answer.sheet);
    free(answer.stream.state);
    return answered;
}

// Defaults come first, then files, then flags. The explorer's remembered state is never read.
static bool run_command(const Invocation *invocation, FILE *out, FILE *errors, Problem *problem) {
    const Command *command = invocation->command;
    Save save = {.scenario = scenario_defaults(invocation_now(invocation))};
    void *options = allocate(1, command->options_size);
    fields_set_defaults(command->flags, options);
    Request request = {.command = command,
                       .scenario = &save.scenario,
                       .options = options,
                       .operand = invocation->operand,
                       .has_save = invocation_has_file(invocation),
                       .wants_json = invocation->program.json,
                       .now = invocation_now(invocation)};
    char path[PATH_SIZE];
    bool done =
        invocation_load(invocation, &save, path, problem) &&
        invocation_settings(invocation, &save.scenario, &request.settings_given, problem) &&
        invocation_apply(command->flags, invocation->flags, options, &request.flags_given, problem);
    if (done && save.warning[0]) {
        fprintf(errors, "cookiescope: warning: %s\n", save.warning);
    }
    done = done && run_request(invocation, &request, out, errors, problem);
    free(options);
    return done;
}

static Status run_invocation(const Invocation *invocation, FILE *out, FILE *errors,
                             Problem *problem) {
    if (invocation->program.version) {
        fputs("cookiescope " COOKIESCOPE_VERSION "\n", out);
    } else if (invocation->program.help) {
        usage_print(invocation, out);
    } else if (invocation->program.generate == MANUAL_MAN ||
               invocation->program.generate == MANUAL_KEYS) {
        manual_print(invocation, out);
    } else if (invocation->program.generate != MANUAL_NONE) {
        completion_print(invocation, out);
    } else if (!invocation->command) {
        return session_run(invocation, errors, problem);
    } else if (!run_command(invocation, out, errors, problem)) {
        return STATUS_BAD_INPUT;
    }
    if (fflush(out) != 0 || ferror(out)) {
        problem_set(problem, "cannot write the output: %s", strerror(errno));
        return STATUS_BAD_INPUT;
    }
    return STATUS_DONE;
}

Status cli_run(int count, const char *const *arguments, FILE *out, FILE *errors) {
    Invocation *invocation = allocate(1, sizeof *invocation);
    Problem problem = {""};
    Status status = invocation_parse(invocation, count, arguments, &problem);
    if (status == STATUS_DONE) {
        status = run_invocation(invocation, out, errors, &problem);
    }
    if (status != STATUS_DONE) {
        fprintf(errors, "cookiescope: %s\n", problem.message);
    }
    free(invocation);
    return status;
}
