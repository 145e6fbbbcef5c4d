#include "src/commands/command.h"

void lab_commands(CommandList *list) {
    (void)list;
}
