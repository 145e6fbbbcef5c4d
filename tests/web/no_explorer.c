// With this in place of the terminal's session, the commands build as WebAssembly.
#include "src/explorer/session.h"

Status session_run(const Invocation *invocation, FILE *errors, Problem *problem) {
    (void)invocation;
    (void)errors;
    problem_set(problem, "this build has only the commands");
    return STATUS_BAD_USAGE;
}
