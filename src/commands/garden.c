#include "src/commands/command.h"

void garden_commands(CommandList *list) {
    (void)list;
}
