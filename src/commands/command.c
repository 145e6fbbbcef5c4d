#include "src/commands/command.h"

#include <stdlib.h>

#include "model/bakery/settings.h"

void commands_add(CommandList *list, Command command) {
    if (list->count == MAX_COMMANDS) {
        abort();
    }
    list->rows[list->count++] = command;
}

void commands_add_all(CommandList *list, const Command *commands, int count, size_t options_size) {
    for (int i = 0; i < count; i++) {
        commands_add(list, commands[i]);
        list->rows[list->count - 1].options_size = options_size;
    }
}

void commands_list(CommandList *list) {
    list->count = 0;
    show_commands(list);
    garden_commands(list);
    golden_commands(list);
    fate_commands(list);
    lump_commands(list);
    lab_commands(list);
}

bool request_gave(const Request *request, const char *key) {
    const FieldTable flags = request->command->flags;
    const Field *flag = fields_find(flags, key);
    return flag ? has_bit(request->flags_given, (int)(flag - flags.rows))
                : (request->settings_given & settings_bit(key)) != 0;
}
