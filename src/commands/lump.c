#include "src/commands/command.h"

void lump_commands(CommandList *list) {
    (void)list;
}
