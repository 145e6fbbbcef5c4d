#include "tests/support/agendas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/screen.h"
#include "ui/answers/json/scenario_json.h"
#include "ui/answers/moves/move_words.h"

Run today_at(const Scenario *scenario, int64_t now, const char *flags) {
    char folder[256];
    temporary_folder(folder);
    const Label path = label_of("%s/scenario.json", folder);
    char *text = json_into_text(scenario_to_json(scenario));
    write_file(path.text, text);
    const Run run =
        run_command("today --now %lld --scenario %s %s", (long long)now, path.text, flags);
    if (run.status != 0) {
        fail_msg("%s", run.errors);
    }
    free(text);
    remove_folder(folder);
    return run;
}

cJSON *agenda_at(const Scenario *scenario, int64_t now, const char *flags) {
    Sentence all_flags;
    TEXT_SET(all_flags.text, "--json %s", flags);
    const Run run = today_at(scenario, now, all_flags.text);
    cJSON *json = cJSON_Parse(run.out);
    run_free(run);
    return json;
}

cJSON *agenda_for(const Scenario *scenario, const char *flags) {
    return agenda_at(scenario, TEST_NOW, flags);
}

const cJSON *find_line(const cJSON *agenda, const char *id) {
    const cJSON *line = json_member(agenda, "items")->child;
    while (line && strcmp(json_member(line, "id")->valuestring, id) != 0) {
        line = line->next;
    }
    return line;
}

static const cJSON *required(const cJSON *agenda, const cJSON *found, const char *sought) {
    if (!found) {
        for (const cJSON *line = json_member(agenda, "items")->child; line; line = line->next) {
            fprintf(stderr, "%s: %s\n", json_member(line, "id")->valuestring, text_of(line));
        }
        fail_msg("no line has \"%s\"", sought);
    }
    return found;
}

const cJSON *line_called(const cJSON *agenda, const char *id) {
    return required(agenda, find_line(agenda, id), id);
}

const cJSON *line_with(const cJSON *agenda, const char *part) {
    const cJSON *line = json_member(agenda, "items")->child;
    while (line && !strstr(text_of(line), part)) {
        line = line->next;
    }
    return required(agenda, line, part);
}

const char *text_of(const cJSON *line) {
    return json_member(line, "text")->valuestring;
}

int64_t time_of(const cJSON *line, const char *key) {
    return (int64_t)number_at(line, key);
}

bool is_task(const cJSON *line) {
    return strcmp(json_member(line, "kind")->valuestring, "task") == 0;
}

int moves_called(const cJSON *line, const char *kind) {
    const cJSON *moves = line ? json_member(line, "moves") : NULL;
    int count = 0;
    for (const cJSON *move = moves ? moves->child : NULL; move; move = move->next) {
        count += strcmp(json_member(move, "move")->valuestring, kind) == 0;
    }
    return count;
}
