#include "src/program.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "model/bakery/settings.h"
#include "src/cli/output.h"
#include "src/cli/usage.h"
#include "src/explorer/session.h"
#include "ui/answers/explain/inquiry.h"
#include "ui/answers/moves/present_words.h"

static bool print_reply(const Invocation *invocation, Request request, const Assumed *assumed,
                        FILE *out, FILE *errors, Problem *problem) {
    ProgressLine line;
    request.progress = progress_line_start(&line, errors);
    Reply reply = reply_to(&request);
    progress_line_end(&line);
    if (reply.state == REPLY_DONE) {
        output_reply(invocation, &reply, assumed, out, errors);
    }
    *problem = reply.refusal;
    reply_free(&reply);
    return reply.state == REPLY_DONE;
}

static bool run_request(const Invocation *invocation, Request *request, const Assumed *assumed,
                        FILE *out, FILE *errors, Problem *problem) {
    const Command *command = invocation->command;
    const ProgramOptions *program = &invocation->program;
    if (command->load && !command->load(request, invocation->operand, problem)) {
        return false;
    }
    if (!program->explain && !program->outcome[0]) {
        return print_reply(invocation, *request, assumed, out, errors, problem);
    }
    Question question;
    Posed posed;
    if (!request->answer->ask(request, &question, problem)) {
        return false;
    }
    pose_question(&question, request->scenario, PART_CASES, &posed);
    return (!program->outcome[0] || posed_choose_outcome(&posed, program->outcome, problem) ||
            problem_locate(problem, "--outcome")) &&
           print_reply(invocation, explain_request(&posed), assumed, out, errors, problem);
}

static Assumed update(const Invocation *invocation, Request *request, Scenario *scenario) {
    const Updating updating = request->answer->updating;
    request->is_timeless =
        updating == UPDATE_NEVER || (updating == UPDATE_UNLESS_JSON && invocation->program.json &&
                                     invocation->program.now == 0);
    if (request->is_timeless) {
        return (Assumed){0};
    }
    return bring_to_present(scenario, local_time(request->now), request->settings_given);
}

static void warn(FILE *errors, const char *warning) {
    if (warning[0]) {
        fprintf(errors, "cookiescope: warning: %s\n", warning);
    }
}

// A total of buildings with no counts describes another bakery than the demo, and all that is known
// of it is in the flags.
static Scenario starting_bakery(const Invocation *invocation) {
    const bool is_demo =
        !invocation_has_file(invocation) && (!invocation_gives(invocation, "buildings") ||
                                             invocation_gives(invocation, "building-counts"));
    const int64_t now = invocation_now(invocation);
    return is_demo ? scenario_demo(now) : scenario_defaults(now);
}

// Defaults come first, then files, then flags. The explorer's remembered state is never read.
static bool run_command(const Invocation *invocation, FILE *out, FILE *errors, Problem *problem) {
    const Answer *answer = invocation->command->answer;
    Save save = {.scenario = starting_bakery(invocation)};
    void *options = answer_default_options(answer);
    Request request = {.answer = answer,
                       .scenario = &save.scenario,
                       .options = options,
                       .has_save = invocation_has_file(invocation),
                       .now = invocation_now(invocation)};
    char path[PATH_SIZE];
    bool done = invocation_load(invocation, &save, path, problem) &&
                invocation_settings(invocation, &save.scenario, &request.settings_given, problem) &&
                invocation_options(invocation, options, &request.options_given, problem);
    if (done) {
        const Assumed assumed = update(invocation, &request, &save.scenario);
        warn(errors, save.warning);
        // What reports a save as it is has no number to qualify.
        warn(errors,
             answer->updating == UPDATE_NEVER ? "" : scenario_warning_words(&save.scenario).text);
        done = run_request(invocation, &request, &assumed, out, errors, problem);
    }
    free((void *)request.input.start);
    free(options);
    return done;
}

static Status run_invocation(const Invocation *invocation, FILE *out, FILE *errors,
                             Problem *problem) {
    if (invocation->program.version) {
        fputs("cookiescope " COOKIESCOPE_VERSION "\n", out);
    } else if (invocation->program.help || invocation->program.help_all) {
        usage_print(invocation, out);
    } else if (invocation->program.generate == MANUAL_MAN ||
               invocation->program.generate == MANUAL_KEYS ||
               invocation->program.generate == MANUAL_PAGES) {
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
    if (count > 0 && strcmp(arguments[0], COMPLETE_FLAG) == 0) {
        completion_answer(count - 1, arguments + 1, out);
        return STATUS_DONE;
    }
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
