#include "src/explorer/session.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "model/bakery/settings.h"
#include "src/explorer/signals.h"
#include "src/explorer/store.h"
#include "src/explorer/threads.h"
#include "src/explorer/watch.h"
#include "src/files/files.h"
#include "ui/terminal/input.h"
#include "ui/terminal/terminal.h"

typedef struct {
    App *app;
    Terminal *terminal;
    int keyboard;
    int signals;
    InputBuffer input;
    int64_t input_changed_at; // on the steady clock
    bool shows_escape;
    Watch watch;
    Store store;
    bool is_fresh; // it leaves the store alone
    bool needs_frame;
    bool has_unstored_changes;
    bool has_warned;
    bool is_over;
    int fatal_signal;
} Session;

static int64_t host_now(void *invocation) {
    return invocation_now(invocation);
}

static int64_t steady_ms(void) {
    return (int64_t)THREADS.steady_ms();
}

static void show_frame(Session *session) {
    int width = 0;
    int height = 0;
    terminal_measure(session->terminal, &width, &height);
    char *copied = app_take_copied(session->app);
    if (copied) {
        terminal_copy(copied);
    }
    free(copied);
    terminal_show(session->terminal, session->shows_escape
                                         ? app_draw_escaped(session->app, width, height)
                                         : app_draw(session->app, width, height));
    const Problem alert = app_take_alert(session->app);
    if (alert.message[0]) {
        terminal_alert(session->terminal, alert.message);
    }
    session->needs_frame = false;
}

static void take_signals(Session *session) {
    for (int number; (number = signals_take(session->signals));) {
        if (number == SIGTSTP) {
            terminal_pause(session->terminal);
            signals_obey(SIGTSTP);
            terminal_resume(session->terminal);
        } else if (number == SIGCONT || number == SIGWINCH) {
            terminal_forget(session->terminal);
        } else {
            session->fatal_signal = number;
            session->is_over = true;
        }
        session->needs_frame = true;
    }
}

// The end of input is a dropped connection, whether or not a SIGHUP comes with it.
static void read_keyboard(Session *session) {
    char bytes[16384];
    const ssize_t count = read(session->keyboard, bytes, sizeof bytes);
    if (count > 0) {
        input_add(&session->input, (Slice){bytes, (size_t)count});
        session->input_changed_at = steady_ms();
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        session->is_over = true;
    }
}

static bool take_event(Session *session, Event *event) {
    session->input.expects_text = app_takes_text(session->app);
    return !session->is_over && input_take(&session->input, event);
}

static void note_handled(Session *session) {
    session->needs_frame = session->has_unstored_changes = true;
    session->is_over = session->is_over || app_has_quit(session->app);
}

// All waiting input is handled before a frame is drawn, so a held key never queues frames up.
static void take_events(Session *session) {
    if (app_press_waiting_keys(session->app)) {
        note_handled(session);
    }
    for (Event event; take_event(session, &event);) {
        if (event.kind == EVENT_KEY && event.key == PRESS_CONTROL('l')) {
            terminal_forget(session->terminal);
        } else {
            app_handle(session->app, &event);
        }
        note_handled(session);
    }
    if (session->shows_escape != input_holds_escape(&session->input)) {
        session->shows_escape = !session->shows_escape;
        session->needs_frame = true;
    }
}

static void follow_file(Session *session) {
    char path[PATH_SIZE];
    path_expand(app_watched_path(session->app), path);
    watch_follow(&session->watch, path);
    const uint64_t revision = app_revision(session->app);
    if (watch_has_changed(&session->watch)) {
        app_reload(session->app);
    }
    if (revision != app_revision(session->app)) {
        session->needs_frame = session->has_unstored_changes = true;
    }
}

static bool keep_state(Session *session, Problem *problem) {
    return session->is_fresh || store_remember(&session->store, session->app, problem);
}

static void remember(Session *session) {
    Problem problem;
    session->has_unstored_changes = false;
    if (!keep_state(session, &problem) && !session->has_warned) {
        app_warn(session->app, "This run will not be remembered: %s.", problem.message);
        session->has_warned = session->needs_frame = true;
    }
}

static int sooner(int a, int b) {
    return a < 0 ? b : b < 0 ? a : min_int(a, b);
}

// The ms until the silence tells the input buffer something, or -1.
static int input_wait_ms(Session *session) {
    const int patience = input_patience_ms(&session->input);
    const int64_t left = session->input_changed_at + patience - steady_ms();
    return patience == 0 ? -1 : left > 0 ? (int)left : 0;
}

static void settle_input(Session *session) {
    const PasteNews news = input_settle(&session->input);
    session->input_changed_at = steady_ms();
    if (news != PASTE_FLOWS) {
        app_warn(session->app, "%s",
                 news == PASTE_STALLED
                     ? "The paste has stalled. Wait for the rest, or press Esc to drop it."
                     : "The paste never ended, and was dropped. Nothing changed.");
        session->needs_frame = true;
    }
}

static void wait_for_something(Session *session) {
    struct pollfd sources[] = {{session->keyboard, POLLIN, 0},
                               {session->signals, POLLIN, 0},
                               {session->watch.descriptor, POLLIN, 0}};
    const int patience = input_wait_ms(session);
    const int redraw = app_wait_ms(session->app);
    int wait = sooner(sooner(patience, redraw), watch_wait_ms(&session->watch));
    wait = sooner(wait, session->has_unstored_changes ? REMEMBER_AFTER_MS : -1);
    const int ready = poll(sources, COUNT_OF(sources), wait);
    if (sources[0].revents) {
        read_keyboard(session);
    } else if (ready == 0 && wait == patience) {
        settle_input(session);
    } else if (ready == 0 && wait == redraw) {
        session->needs_frame = true;
    } else if (ready == 0 && session->has_unstored_changes) {
        remember(session);
    }
}

static void run_loop(Session *session) {
    session->needs_frame = session->has_unstored_changes = true;
    while (!session->is_over) {
        follow_file(session);
        if (session->needs_frame) {
            show_frame(session);
        }
        wait_for_something(session);
        take_signals(session);
        take_events(session);
    }
}

// The last run comes first, then a file from the command line, then flags.
static bool prepare(Session *session, const Invocation *invocation, Problem *problem) {
    App *app = session->app;
    Save save = {.scenario = scenario_defaults(app_now(app))};
    char path[PATH_SIZE];
    char full_path[PATH_SIZE];
    if (!invocation_load(invocation, &save, path, problem)) {
        return false;
    }
    if (!session->is_fresh && !store_recall(&session->store, app, problem)) {
        app_warn(app, "%s", problem->message);
    }
    if (invocation_has_file(invocation)) {
        const bool is_file = strcmp(path, "-") != 0 && realpath(path, full_path);
        app_begin(app, &save.scenario, is_file ? full_path : "");
        app_go(app, FRONT_PAGE);
    }
    if (save.warning[0]) {
        app_warn(app, "%s", save.warning);
    }
    Scenario scenario = *app_scenario(app);
    SettingSet given = NO_SETTINGS;
    if (!invocation_settings(invocation, &scenario, &given, problem)) {
        return false;
    }
    app_override(app, &scenario, given);
    app_remark_on_save(app);
    if (invocation->gave_digits) {
        app_set_digits(app, invocation->program.digits);
    }
    if (invocation->program.open[0]) {
        return app_open_address(app, invocation->program.open, problem) ||
               problem_locate(problem, "--open");
    }
    return true;
}

// Not /dev/tty, which macOS cannot poll. A shell opens its terminal for reading too; opening it by
// name comes second, since after su it belongs to another user.
static FILE *reopen_screen(void) {
    char name[PATH_SIZE] = "";
    if ((fcntl(STDOUT_FILENO, F_GETFL) & O_ACCMODE) == O_RDWR) {
        return fdopen(dup(STDOUT_FILENO), "r");
    }
    return ttyname_r(STDOUT_FILENO, name, sizeof name) == 0 ? fopen(name, "r") : NULL;
}

// With the save on standard input, the keys come from the terminal itself.
static FILE *open_keyboard(const ProgramOptions *program) {
    if (!isatty(STDOUT_FILENO) || isatty(STDIN_FILENO)) {
        return isatty(STDOUT_FILENO) ? stdin : NULL;
    }
    const bool is_piped_in = strcmp(program->save, "-") == 0 || strcmp(program->scenario, "-") == 0;
    return is_piped_in ? reopen_screen() : NULL;
}

static bool open_terminal(Session *session, const Invocation *invocation, Problem *problem) {
    FILE *keyboard = open_keyboard(&invocation->program);
    const char *no_colour = getenv("NO_COLOR");
    const TerminalOptions options = {invocation_charset(invocation), !no_colour || !no_colour[0],
                                     !invocation->program.no_mouse};
    problem_set(problem, "the explorer needs a terminal");
    if (keyboard) {
        session->keyboard = fileno(keyboard);
        session->signals = signals_catch();
        session->terminal = terminal_open(keyboard, options, &session->input.keymap, problem);
    }
    return session->terminal ||
           problem_set(problem, "%s; the commands work anywhere: see cookiescope --help",
                       problem->message);
}

// Jobs come and go on many threads. Left alone, glibc keeps a heap for each, and keeps their
// large blocks after they are freed.
static void keep_memory_small(void) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 32 * 1024);
#endif
}

Status session_run(const Invocation *invocation, FILE *errors, Problem *problem) {
    const Host host = {.context = (void *)invocation,
                       .now = host_now,
                       .workers = &THREADS,
                       .read = file_read_regular,
                       .write = file_write,
                       .check_write = file_check_write,
                       .list = folder_list,
                       .find_steam_save = steam_save_find};
    keep_memory_small();
    Session session = {
        .app = app_create(&host), .watch = NO_WATCH, .is_fresh = invocation->program.fresh};
    Status status = prepare(&session, invocation, problem) ? STATUS_DONE : STATUS_BAD_INPUT;
    if (status == STATUS_DONE && !open_terminal(&session, invocation, problem)) {
        status = STATUS_BAD_USAGE;
    }
    if (status == STATUS_DONE) {
        app_set_can_copy(session.app, terminal_can_copy(session.terminal));
        run_loop(&session);
        terminal_close(session.terminal);
        if (!keep_state(&session, problem)) {
            fprintf(errors, "cookiescope: warning: this run is not remembered: %s\n",
                    problem->message);
        }
    }
    if (session.fatal_signal) {
        signals_obey(session.fatal_signal);
    }
    watch_follow(&session.watch, "");
    store_free(&session.store);
    input_free(&session.input);
    app_destroy(session.app);
    return status;
}
