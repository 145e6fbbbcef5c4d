// One run of the explorer on a real terminal.
#pragma once

#include "src/cli/invocation.h"

Status session_run(const Invocation *invocation, FILE *errors, Problem *problem);
