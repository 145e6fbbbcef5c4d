// Takes pictures of the real program: shoot WIDTH HEIGHT ARGUMENTS STEP...
// A step is keys to press, "=TEXT" to wait for, "@FILE.svg" to save a picture, or "@" to print.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/bench.h"
#include "tests/support/screen.h"
#include "ui/answers/picture/svg.h"

enum { QUIET_MS = 150 };

static short colour_of(VTermColor colour) {
    const bool is_own = VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour);
    return (short)(is_own || !VTERM_COLOR_IS_INDEXED(&colour) ? COLOUR_OWN : colour.indexed.idx);
}

static void save_picture(const Screen *screen, const char *path) {
    FILE *out = fopen(path, "w");
    if (!out) {
        perror(path);
        exit(1);
    }
    Canvas canvas = {.width = 0};
    canvas_reset(&canvas, screen->width, screen->height);
    Ink *inks = allocate((size_t)screen->width * (size_t)screen->height, sizeof *inks);
    for (int i = 0; i < screen->width * screen->height; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(screen->terminal),
                              (VTermPos){i / screen->width, i % screen->width}, &cell);
        const uint32_t character = cell.chars[0] ? cell.chars[0] : ' ';
        canvas.cells[i].character = character == UINT32_MAX ? 0 : character;
        inks[i] =
            (Ink){colour_of(cell.fg), colour_of(cell.bg), cell.attrs.bold, cell.attrs.reverse};
    }
    canvas_print_svg(&canvas, inks, getenv("SHOOT_LIGHT") ? PAPER_LIGHT : PAPER_DARK, out);
    canvas_free(&canvas);
    free(inks);
    fclose(out);
}

int main(int argc, char **argv) {
    if (argc < 5) {
        fputs("usage: [SHOOT_LIGHT=1] [SHOOT_ENV='A=b'] shoot WIDTH HEIGHT ARGUMENTS STEP...\n",
              stderr);
        return 2;
    }
    Screen *screen = screen_start((ScreenOptions){.arguments = argv[3],
                                                  .environment = getenv("SHOOT_ENV"),
                                                  .width = (int)strtol(argv[1], NULL, 10),
                                                  .height = (int)strtol(argv[2], NULL, 10)});
    bool found = screen_await(screen, "Garden", true);
    for (int i = 4; found && i < argc; i++) {
        const double deadline = bench_clock_ms() + 4 * QUIET_MS; // an animation is never quiet
        while (screen_read(screen, bench_clock_ms() < deadline ? QUIET_MS : 10)) {
        }
        if (argv[i][0] == '=' && argv[i][1]) {
            found = screen_await(screen, argv[i] + 1, true);
        } else if (strcmp(argv[i], "@") == 0) {
            fputs(screen_text(screen), stdout);
        } else if (argv[i][0] == '@') {
            save_picture(screen, argv[i] + 1);
        } else {
            screen_keys(screen, argv[i]);
        }
    }
    fputs(found ? "" : screen_text(screen), stderr);
    screen_free(screen);
    return !found;
}
