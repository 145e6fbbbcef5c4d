#include "tests/support/screen.h"

#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/bench.h"

enum { PATIENCE_MS = 60000 };

void temporary_folder(char path[256]) {
    text_set(path, 256, "/tmp/cookiescope-test-XXXXXX");
    if (!mkdtemp(path)) {
        abort();
    }
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk) {
    (void)about;
    (void)kind;
    (void)walk;
    return remove(path);
}

void remove_folder(const char *path) {
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void become_program(const Screen *screen, ScreenOptions options) {
    char command[8192];
    const char *name = ptsname(screen->pty);
    setsid();
    const int terminal = name ? open(name, O_RDWR) : -1;
    ioctl(terminal, TIOCSCTTY, 0);
    for (int stream = 0; stream < 3; stream++) {
        dup2(terminal, stream);
    }
    close(screen->pty);
    TEXT_SET(command,
             "cd '%s'; unset XDG_STATE_HOME NO_COLOR; export HOME='%s' TERM=xterm-256color "
             "LC_ALL=C.UTF-8 TZ=UTC %s; ",
             TEST_DATA, screen->home, options.environment ? options.environment : "");
    if (options.command) {
        TEXT_APPEND(command, "%s", options.command);
    } else {
        TEXT_APPEND(command, "exec '%s' --now 1748962800000 %s", TEST_PROGRAM,
                    options.arguments ? options.arguments : "");
    }
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

Screen *screen_start(ScreenOptions options) {
    Screen *screen = allocate(1, sizeof *screen);
    screen->owns_home = !options.home;
    TEXT_SET(screen->home, "%s", options.home ? options.home : "");
    if (screen->owns_home) {
        temporary_folder(screen->home);
    }
    screen->raw = allocate(1, 1);
    screen->pty = posix_openpt(O_RDWR | O_NOCTTY);
    if (screen->pty < 0 || grantpt(screen->pty) != 0 || unlockpt(screen->pty) != 0) {
        abort();
    }
    fcntl(screen->pty, F_SETFL, O_NONBLOCK);
    fcntl(screen->pty, F_SETFD, FD_CLOEXEC);
    screen->terminal = vterm_new(24, 80);
    vterm_set_utf8(screen->terminal, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(screen->terminal), 1);
    vterm_screen_reset(vterm_obtain_screen(screen->terminal), 1);
    screen_resize(screen, options.width ? options.width : 80, options.height ? options.height : 24);
    screen->pid = fork();
    if (screen->pid == 0) {
        become_program(screen, options);
    }
    return screen;
}

void screen_resize(Screen *screen, int width, int height) {
    screen->width = width;
    screen->height = height;
    vterm_set_size(screen->terminal, height, width);
    ioctl(screen->pty, TIOCSWINSZ,
          &(struct winsize){(unsigned short)height, (unsigned short)width, 0, 0});
}

bool screen_read(Screen *screen, int ms) {
    char bytes[65536];
    const bool ready = poll(&(struct pollfd){screen->pty, POLLIN, 0}, 1, ms) > 0;
    const ssize_t count = ready ? read(screen->pty, bytes, sizeof bytes) : 0;
    if (count <= 0) {
        return false;
    }
    screen->raw = reallocate(screen->raw, screen->raw_length + (size_t)count + 1, 1);
    for (ssize_t i = 0; i < count; i++) {
        screen->raw[screen->raw_length++] = bytes[i] ? bytes[i] : ' '; // padding
    }
    screen->raw[screen->raw_length] = '\0';
    vterm_input_write(screen->terminal, bytes, (size_t)count);
    return true;
}

void screen_send(Screen *screen, Slice bytes) {
    const double deadline = bench_clock_ms() + PATIENCE_MS;
    while (bytes.length > 0 && bench_clock_ms() < deadline) {
        const ssize_t count = write(screen->pty, bytes.start, bytes.length);
        if (count > 0) {
            bytes = (Slice){bytes.start + count, bytes.length - (size_t)count};
        } else {
            poll(&(struct pollfd){screen->pty, POLLIN | POLLOUT, 0}, 1, 100);
            screen_read(screen, 0);
        }
    }
}

void screen_keys(Screen *screen, const char *keys) {
    static const char *const named[][2] = {
        {"<Enter>", "\r"},     {"<Esc>", "\033"},    {"<Tab>", "\t"},       {"<Space>", " "},
        {"<Up>", "\033[A"},    {"<Down>", "\033[B"}, {"<Right>", "\033[C"}, {"<Left>", "\033[D"},
        {"<PgDn>", "\033[6~"}, {"<End>", "\033[F"},  {"<Del>", "\033[3~"},
    };
    char bytes[4096] = "";
    while (*keys) {
        int i = 0;
        while (i < COUNT_OF(named) && strncmp(keys, named[i][0], strlen(named[i][0])) != 0) {
            i++;
        }
        const bool is_named = i < COUNT_OF(named);
        strncat(bytes, is_named ? named[i][1] : keys, is_named ? 8 : 1);
        keys += is_named ? strlen(named[i][0]) : 1;
    }
    screen_send(screen, slice_of(bytes));
}

const char *screen_text(Screen *screen) {
    const VTermScreen *cells = vterm_obtain_screen(screen->terminal);
    screen->text =
        reallocate(screen->text, (size_t)(screen->width * 8 + 1) * (size_t)screen->height + 1, 1);
    char *end = screen->text;
    for (int y = 0; y < screen->height; y++) {
        end += vterm_screen_get_text(cells, end, (size_t)screen->width * 8,
                                     (VTermRect){y, y + 1, 0, screen->width});
        *end++ = '\n';
    }
    *end = '\0';
    return screen->text;
}

bool screen_await(Screen *screen, const char *text, bool present) {
    const double deadline = bench_clock_ms() + PATIENCE_MS;
    while ((strstr(screen_text(screen), text) != NULL) != present && bench_clock_ms() < deadline) {
        screen_read(screen, 100);
    }
    return (strstr(screen->text, text) != NULL) == present;
}

bool screen_await_raw(Screen *screen, size_t from, const char *bytes) {
    const double deadline = bench_clock_ms() + PATIENCE_MS;
    while (!strstr(screen->raw + from, bytes) && bench_clock_ms() < deadline) {
        screen_read(screen, 100);
    }
    return strstr(screen->raw + from, bytes) != NULL;
}

int screen_end(Screen *screen, bool kill_it) {
    const double deadline = bench_clock_ms() + PATIENCE_MS;
    int status = 0;
    while (screen->pid > 0 && waitpid(screen->pid, &status, WNOHANG) == 0) {
        if (kill_it || bench_clock_ms() > deadline) {
            kill(screen->pid, SIGKILL);
        }
        screen_read(screen, 5);
    }
    screen->pid = 0;
    while (screen_read(screen, 0)) {
    }
    return status;
}

void screen_free(Screen *screen) {
    screen_end(screen, true);
    if (screen->owns_home) {
        remove_folder(screen->home);
    }
    close(screen->pty);
    vterm_free(screen->terminal);
    free(screen->text);
    free(screen->raw);
    free(screen);
}
