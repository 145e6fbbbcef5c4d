#include "src/explorer/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "model/base/basics.h"

// A handler can reach nothing but a global.
static volatile sig_atomic_t writing_end = -1;

static void pass_on(int number) {
    const int saved = errno;
    const unsigned char byte = (unsigned char)number;
    // If the pipe is full, the loop has enough to wake for.
    const ssize_t written = write(writing_end, &byte, 1);
    (void)written;
    errno = saved;
}

static void handle(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

int signals_catch(void) {
    static const int caught[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
    int ends[2];
    if (pipe(ends) != 0) {
        return -1;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    writing_end = ends[1];
    for (int i = 0; i < COUNT_OF(caught); i++) {
        handle(caught[i], pass_on);
    }
    // Past a limit on file size, a write should fail and be reported like any other.
    handle(SIGXFSZ, SIG_IGN);
    return ends[0];
}

int signals_take(int pipe_end) {
    unsigned char byte = 0;
    return read(pipe_end, &byte, 1) == 1 ? byte : 0;
}

void signals_obey(int number) {
    handle(number, SIG_DFL);
    raise(number);
    handle(number, pass_on);
}
