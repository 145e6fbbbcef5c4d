#include "src/commands/command.h"

void fate_commands(CommandList *list) {
    (void)list;
}
