// Takes pictures of the real program: shoot WIDTH HEIGHT ARGUMENTS STEP...
// A step is keys to press, "=TEXT" to wait for, "@FILE.svg" to save a picture, or "@" to print.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/bench.h"
#include "tests/support/screen.h"

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, MARGIN = 10, QUIET_MS = 150 };

static Label colour_of(const Screen *screen, VTermColor colour) {
    // libvterm's colour cube is darker than the one that xterm and its followers use.
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    const int cube = VTERM_COLOR_IS_INDEXED(&colour) ? colour.indexed.idx - 16 : -1;
    if (cube >= 0 && cube < 216) {
        return label_of("#%02x%02x%02x", levels[cube / 36], levels[cube / 6 % 6], levels[cube % 6]);
    }
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(screen->terminal), &colour);
    return label_of("#%02x%02x%02x", colour.rgb.red, colour.rgb.green, colour.rgb.blue);
}

static void print_box(FILE *out, double x, double y, double width, double height,
                      const char *colour) {
    fprintf(out, "<rect x='%g' y='%g' width='%g' height='%g' fill='%s'/>\n", x, y, width, height,
            colour);
}

// Terminals draw blocks and lines themselves, so that they join up whatever the font.
static bool print_shape(FILE *out, uint32_t character, int x, int y, const char *colour) {
    static const uint32_t lines[] = {U'─', U'│', U'┌', U'┐', U'└', U'┘', U'├', U'┤'};
    static const char *const arms[] = {"lr", "ud", "rd", "ld", "ru", "lu", "udr", "udl"};
    if (character >= U'▁' && character <= U'▏') {
        const double height =
            character <= U'█' ? (character - U'▀') * CELL_HEIGHT / 8.0 : CELL_HEIGHT;
        const double width = character > U'█' ? (U'▐' - character) * CELL_WIDTH / 8.0 : CELL_WIDTH;
        print_box(out, x, y + CELL_HEIGHT - height, width, height, colour);
        return true;
    }
    for (int i = 0; i < COUNT_OF(lines); i++) {
        for (const char *arm = arms[i]; lines[i] == character && *arm; arm++) {
            const bool across = *arm == 'l' || *arm == 'r';
            print_box(out, x + (*arm == 'l' ? 0 : 5), y + (*arm == 'u' ? 0 : 10),
                      across ? 5 + (*arm == 'l') : 1, across ? 1 : 10, colour);
        }
        if (lines[i] == character) {
            return true;
        }
    }
    return false;
}

static void print_cell(FILE *out, const Screen *screen, int column, int row) {
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(screen->terminal), (VTermPos){row, column}, &cell);
    const Label ink = colour_of(screen, cell.attrs.reverse ? cell.bg : cell.fg);
    const int x = MARGIN + column * CELL_WIDTH;
    const int y = MARGIN + row * CELL_HEIGHT;
    print_box(out, x, y, CELL_WIDTH, CELL_HEIGHT,
              colour_of(screen, cell.attrs.reverse ? cell.fg : cell.bg).text);
    if (cell.chars[0] > ' ' && cell.chars[0] != UINT32_MAX &&
        !print_shape(out, cell.chars[0], x, y, ink.text)) {
        fprintf(out, "<text x='%d' y='%d' fill='%s'%s>&#%u;</text>\n", x, y + 15, ink.text,
                cell.attrs.bold ? " font-weight='bold'" : "", cell.chars[0]);
    }
}

static void save_picture(const Screen *screen, const char *path, const char *paper) {
    FILE *out = fopen(path, "w");
    if (!out) {
        perror(path);
        exit(1);
    }
    const int width = screen->width * CELL_WIDTH + 2 * MARGIN;
    const int height = screen->height * CELL_HEIGHT + 2 * MARGIN;
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='DejaVu "
            "Sans Mono' font-size='16.4'>\n",
            width, height);
    print_box(out, 0, 0, width, height, paper);
    for (int cell = 0; cell < screen->width * screen->height; cell++) {
        print_cell(out, screen, cell % screen->width, cell / screen->width);
    }
    fputs("</svg>\n", out);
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
    VTermColor colours[2];
    vterm_color_rgb(&colours[0], 0x18, 0x19, 0x1e);
    vterm_color_rgb(&colours[1], 0xe8, 0xe8, 0xe4);
    const bool light = getenv("SHOOT_LIGHT");
    vterm_state_set_default_colors(vterm_obtain_state(screen->terminal), &colours[!light],
                                   &colours[light]);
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
            save_picture(screen, argv[i] + 1, colour_of(screen, colours[light]).text);
        } else {
            screen_keys(screen, argv[i]);
        }
    }
    fputs(found ? "" : screen_text(screen), stderr);
    screen_free(screen);
    return !found;
}
