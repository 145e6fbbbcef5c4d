// Completion in the real shells: a line and Tab in, the completed line out.
#include "tests/screens/screen_checks.h"

#define GENERATE "'" TEST_PROGRAM "' --generate "

// Each loads the script as its manual says, and prompts with "ready>".
static const char *const SHELLS[] = {
    GENERATE "bash > ~/rc; echo 'PS1=\"ready> \"' >> ~/rc; exec bash --rcfile ~/rc",
    GENERATE "zsh > ~/_cookiescope; "
             "echo 'fpath=(~ $fpath); autoload compinit; compinit -u; PS1=\"ready> \"' > ~/.zshrc; "
             "exec zsh --no-globalrcs",
    GENERATE "fish > ~/rc; exec fish --no-config -C 'source ~/rc; "
             "set fish_autosuggestion_enabled 0; function fish_prompt; echo \"ready> \"; end'",
};

static void assert_completes(Screen *screen, const char *typed, const char *completed) {
    assert_keys_show(screen, label_of("cookiescope %s<Tab>", typed).text, completed);
    screen_send(screen, slice_of("\025\014")); // Ctrl-U and Ctrl-L clear the line and the screen
    assert_clears(screen, "cookiescope");
}

static void completes_commands_flags_values_and_files(void **state) {
    Screen *screen =
        screen_start((ScreenOptions){.command = *state,
                                     .environment = "PATH=\"$(dirname '" TEST_PROGRAM "'):$PATH\"",
                                     .width = 120});
    assert_shows(screen, "ready>");
    assert_completes(screen, "golden ov", "golden overlap");
    assert_completes(screen, "golden overlap --wit", "overlap --within");
    assert_completes(screen, "golden overlap --effects frenzy,clo", "frenzy,clot");
    assert_completes(screen, "lump streak --goal soo", "--goal soonest");
    assert_completes(screen, "golden best --goal i", "--goal income");
    assert_completes(screen, "--soil clay lump str", "lump streak");
    assert_completes(screen, "--soil=fer", "--soil=fertilizer");
    assert_completes(screen, "show --save saves/form-ch", "saves/form-chat.txt");
    screen_end(screen, true);
    screen_free(screen);
}

static void assert_offers(const char *words, const char *candidates) {
    const Run run = run_command("--complete %s", words);
    assert_string_equal(run.out, candidates);
    run_free(run);
}

TEST(a_flag_offers_the_values_of_its_own_command_alone) {
    assert_offers("golden best --goal o", "overlap\n");
    assert_offers("lump streak --goal o", "");
    assert_offers("--json golden or", "orbs\n");
    assert_offers("--frozen o", "on\noff\n");
}

TEST(a_whole_command_is_followed_by_its_flags_or_its_file) {
    Run run = run_arguments(4, (const char *[]){"--complete", "golden", "overlap", ""});
    assert_contains(run.out, "--effects\n");
    run_free(run);
    run = run_arguments(3, (const char *[]){"--complete", "pool", ""});
    assert_string_equal(run.out, "");
    run_free(run);
}

#define IN_SHELL(name, index)                                                                      \
    { name, completes_commands_flags_values_and_files, NULL, NULL, (void *)SHELLS[index] }

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SHELL("bash", 0),
        IN_SHELL("zsh", 1),
        IN_SHELL("fish", 2),
        cmocka_unit_test(a_flag_offers_the_values_of_its_own_command_alone),
        cmocka_unit_test(a_whole_command_is_followed_by_its_flags_or_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
