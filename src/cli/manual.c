// The man page, the list of keys as Markdown, and the addresses of the pages.
#include "model/bakery/settings.h"
#include "src/cli/usage.h"
#include "ui/explorer/explain/explain_view.h"
#include "ui/explorer/explorer.h"
#include "ui/explorer/panes/panes.h"

static void print_roff(const char *text, FILE *out) {
    fputs("\\&", out);
    for (const char *at = text; *at; at++) {
        fputs(*at == '-' || *at == '\\' ? "\\" : "", out);
        putc(*at, out);
    }
    putc('\n', out);
}

static void print_entry(const char *name, const char *help, FILE *out) {
    fputs(".TP\n.B ", out);
    print_roff(name, out);
    print_roff(help, out);
}

static void print_flags(FieldTable fields, bool with_defaults, FILE *out) {
    for (int i = 0; i < fields.count; i++) {
        char help[1024];
        usage_flag_help(&fields.rows[i], with_defaults, help, sizeof help);
        print_entry(usage_flag(&fields.rows[i]).text, help, out);
    }
}

static void print_examples(FILE *out) {
    static const struct {
        const char *command;
        const char *does;
    } examples[] = {
        {"cookiescope save.txt", "Open a save in the explorer, and follow the file as it changes."},
        {"cookiescope --open garden/plot --soil clay",
         "Start on one page, with one setting changed."},
        {"cookiescope today --save save.txt", "Print what to do now, and when to come back."},
        {"cookiescope lump plan --save save.txt --want golden",
         "List the ways to a golden lump, with the steps of the best."},
        {"cookiescope garden layout --target golden-clover",
         "Find the layout that sprouts a plant most often."},
        {"cookiescope golden --phase angered --json",
         "Give a program the odds of each cookie effect."},
    };
    fputs(".SH EXAMPLES\n", out);
    for (int i = 0; i < COUNT_OF(examples); i++) {
        print_entry(examples[i].command, examples[i].does, out);
    }
}

static void print_man_page(const CommandList *commands, FILE *out) {
    fputs(".TH COOKIESCOPE 1 \"\" \"cookiescope " COOKIESCOPE_VERSION "\"\n"
          ".SH NAME\ncookiescope \\- " PROGRAM_SUMMARY "\n"
          ".SH SYNOPSIS\n.B cookiescope\n[SAVE] [FLAGS]\n.br\n.B cookiescope\nCOMMAND [FLAGS]\n"
          ".SH DESCRIPTION\nWithout a command, cookiescope opens the explorer: paste a save into "
          "it, and press ? for its keys.\n"
          "A command prints one answer, as a table, CSV or JSON.\nDefaults come first, then the "
          "save, then flags.\nSaves are never written to.\n",
          out);
    print_examples(out);
    fputs(".SH COMMANDS\n", out);
    for (const Command *command = commands->rows; command < commands->rows + commands->count;
         command++) {
        print_entry(
            label_of("%s %s", command->answer->name, command->operand ? command->operand : "").text,
            command->answer->summary, out);
        fputs(".RS\n", out);
        print_flags(command->answer->options, true, out);
        fputs(".RE\n", out);
    }
    fputs(".SH FLAGS\n", out);
    print_flags(PROGRAM_FLAGS, false, out);
    fputs(".SH SETTINGS\nA list is comma-separated, or none.\n", out);
    print_flags(SETTINGS, false, out);
    fputs(".SH KEYS\n", out);
    for (int i = 0; i < PANES.count; i++) {
        print_entry(key_label(PANES.rows[i].press).text, PANES.rows[i].help, out);
    }
    for (int i = 0; i < GLOBAL_ACTIONS.count; i++) {
        print_entry(key_label(GLOBAL_ACTIONS.rows[i].key).text, GLOBAL_ACTIONS.rows[i].help, out);
    }
    fputs(
        ".SH FILES\n.TP\n$XDG_STATE_HOME/cookiescope/state.json\nThe explorer's last scenario and "
        "preferences. Commands never read it.\n"
        ".SH ENVIRONMENT\nNO_COLOR turns colour off. Outside a UTF-8 locale, only ASCII is drawn.\n"
        ".SH EXIT STATUS\n0 done, 1 bad input, 2 bad usage.\n"
        ".SH NOTES\nAn unofficial tool for Orteil's game Cookie Clicker.\n",
        out);
}

static void print_keys(const char *title, ActionTable actions, FILE *out) {
    fprintf(out, "\n## %s\n\n| Key | Does |\n|---|---|\n", title);
    for (int i = 0; i < actions.count; i++) {
        fprintf(out, "| `%s` | %s |\n", key_label(actions.rows[i].key).text, actions.rows[i].help);
    }
}

void manual_print(const Invocation *invocation, FILE *out) {
    if (invocation->program.generate == MANUAL_MAN) {
        print_man_page(&invocation->commands, out);
        return;
    }
    if (invocation->program.generate == MANUAL_PAGES) {
        for (int i = 0; page_place_at(PANES, i).page; i++) {
            fprintf(out, "%s\n", page_address(page_place_at(PANES, i)).text);
        }
        return;
    }
    fputs("# Keys\n\nArrows or `hjkl` move, as do PgUp, PgDn, Home and End. Esc closes the window "
          "on top.\n"
          "The mouse clicks tabs, keys, rows and sliders, and scrolls. Ctrl-L redraws and Ctrl-Z "
          "suspends.\n"
          "`cookiescope --generate keys` prints this page from the tables that the explorer runs "
          "on.\n",
          out);
    print_keys("Everywhere", GLOBAL_ACTIONS, out);
    fputs("\n## The same in every pane that has them\n\n| Key | Means |\n|---|---|\n", out);
    for (int i = 0; shared_key_at(i); i++) {
        fprintf(out, "| `%s` | %s |\n", key_label(shared_key_at(i)->key).text,
                shared_key_at(i)->meaning);
    }
    for (const Pane *pane = PANES.rows; pane < PANES.rows + PANES.count; pane++) {
        print_keys(label_of("%s (`%c`)", pane->view->name, pane->press).text, pane->view->actions,
                   out);
    }
    print_keys(EXPLAIN_VIEW.name, EXPLAIN_VIEW.actions, out);
}
