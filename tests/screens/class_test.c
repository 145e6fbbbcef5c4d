// For a class: opening on a view, copying the command for it, and saving it as a picture.
#include <stdlib.h>
#include <string.h>

#include "tests/screens/screen_checks.h"

// The arguments of the command that Y shows, which must fit a line. Free them.
static char *copied_arguments(Screen *screen) {
    assert_keys_show(screen, "Y", "cookiescope --fresh");
    const Slice line = slice_part(slice_of(strstr(screen_text(screen), "--fresh")), '\n', 0);
    return strndup(line.start, line.length);
}

static Screen *wide_explorer(const char *arguments, const char *home) {
    return explorer_with(
        (ScreenOptions){.arguments = arguments, .home = home, .width = 240, .height = 30});
}

TEST(the_copied_command_opens_the_same_view) {
    Screen *screen = wide_explorer("saves/2.058-early.txt --open lab/tries", NULL);
    assert_keys_show(screen, "j<Right>sd", "68.62%");
    char *arguments = copied_arguments(screen);
    assert_contains(arguments, "--open 'lab/tries?tries=11' --save ");
    assert_contains(arguments, "2.058-early.txt");
    assert_contains(arguments, " --soil fertilizer --digits ");
    quit(screen);
    screen = wide_explorer(arguments, NULL);
    assert_shows(screen, "68.62%");
    assert_shows(screen, "s Fertilizer");
    free(arguments);
    quit(screen);
}

TEST(a_text_keeps_its_quotes_and_ampersands) {
    Screen *screen = wide_explorer("--open lab/daily-seed", NULL);
    assert_keys_show(screen, "jj<Enter>it's a&b%20<Enter>", "it's a&b%20");
    assert_clears(screen, "Esc back");
    char *arguments = copied_arguments(screen);
    quit(screen);
    screen = wide_explorer(arguments, NULL);
    assert_shows(screen, "it's a&b%20");
    free(arguments);
    quit(screen);
}

TEST(a_fresh_run_leaves_the_last_one_as_it_was) {
    char home[256];
    temporary_folder(home);
    quit(wide_explorer("--soil clay", home));
    Screen *screen = wide_explorer("--fresh --phase angered", home);
    assert_shows(screen, "s Wood chips");
    quit(screen);
    screen = wide_explorer("", home);
    assert_shows(screen, "s Clay  p Awoken");
    quit(screen);
    remove_folder(home);
}

TEST(a_wrong_address_names_what_is_wrong) {
    assert_refuses("--fresh --open gardn", 1, "garden");
    assert_refuses("--fresh --open lab/trys", 1, "tries");
    assert_refuses("--fresh --open lab/tries?chanse=1", 1, "chance");
    assert_refuses("--fresh --open lab/tries?chance=2", 1, "--open: chance: ");
    assert_refuses("--fresh --open lab/tries?chance", 1, "write chance=");
    assert_refuses("--fresh --open lab/hits?low=20", 1, "is above high");
    assert_refuses("golden --open lab", 2, "no command");
    assert_refuses("golden --html", 2, "goes with a story");
}

TEST(a_view_is_saved_as_a_picture) {
    Screen *screen = wide_explorer("--open lab/daily-seed?salt=a\\<b", NULL);
    const Label path = label_of("%s/view.svg", screen->home);
    assert_shows(screen, "First draw");
    assert_keys_show(screen, "x", "cookiescope.csv");
    screen_send(screen, slice_of("\025"));
    assert_keys_show(screen, label_of("%s<Enter>", path.text).text, "Wrote ");
    char *svg = read_file(path.text);
    assert_contains(svg, "width='2420' height='620'");
    assert_contains(svg, ">a&#60;b</text>");
    assert_null(strstr(svg, "Export"));
    free(svg);
    quit(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_copied_command_opens_the_same_view),
        cmocka_unit_test(a_text_keeps_its_quotes_and_ampersands),
        cmocka_unit_test(a_fresh_run_leaves_the_last_one_as_it_was),
        cmocka_unit_test(a_wrong_address_names_what_is_wrong),
        cmocka_unit_test(a_view_is_saved_as_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
