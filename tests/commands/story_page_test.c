// A story's web page, read in a real browser by a script that clicks as a reader would.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/command.h"
#include "tests/support/screen.h"

// It notes what the reader sees after each thing that it does, and leaves the notes as the page.
static const char READER[] =
    "<script>(async () => {\n"
    "const notes = [], sleep = ms => new Promise(done => setTimeout(done, ms));\n"
    "const seen = what => [...document.querySelectorAll(what)].filter(e => "
    "e.getClientRects().length);\n"
    "const press = name => seen('button').find(b => b.textContent == name).click();\n"
    "const picture = () => seen('svg').map(s => s.textContent).join('|');\n"
    "const note = (name, ...parts) => notes.push(name + '=' + parts.every(part =>\n"
    "  document.body.innerText.includes(part) || picture().includes(part)));\n"
    "notes.push('pictures=' + seen('svg').length);\n"
    "note('asks', 'Step 1 of 6', 'How often does a cookie repeat');\n"
    "note('spoils', 'An even pick has no memory');\n"
    "press('25%'); note('wrong', 'No. The answer: 50%', 'An even pick has no memory');\n"
    "await sleep(600); press('Pause'); note('plays', '3cookies');\n"
    "await sleep(2000); note('pauses', '3cookies');\n"
    "press('Play'); await sleep(9000); note('ends', '10,000cookies');\n"
    "press('Next step'); press('10%'); note('right', 'Step 2 of 6', 'Right: 10%');\n"
    "await sleep(9000); const slider = seen('input')[0];\n"
    "slider.value = 5; slider.dispatchEvent(new Event('input'));\n"
    "note('dial', 'the rule applies: 50%', '(half the time): 25%');\n"
    "for (let step = 3; step <= 6; step++) { press('Next step'); press('Show me'); await "
    "sleep(9000); }\n"
    "note('last', 'Step 6 of 6', 'Angered'); press('Back'); note('back', 'Step 5 of 6');\n"
    "notes.push('fetched=' + performance.getEntriesByType('resource').length);\n"
    "document.documentElement.textContent = notes.join(' ');\n"
    "})()</script>\n";

static const char *find_browser(void) {
    static const char *const names[] = {"chromium", "chromium-browser", "google-chrome"};
    const char *path = getenv("PATH");
    for (int i = 0; path && i < COUNT_OF(names); i++) {
        Slice folders = slice_of(path);
        for (Slice folder; slice_take_part(&folders, ':', &folder);) {
            if (access(label_of("%.*s/%s", (int)folder.length, folder.start, names[i]).text,
                       X_OK) == 0) {
                return names[i];
            }
        }
    }
    return NULL;
}

// Its sandbox cannot start as root. No name resolves, so the browser itself asks nobody either.
static char *read_in_browser(const char *browser, const char *folder) {
    char command[2048];
    TEXT_SET(command,
             "cd '%s' && HOME=$PWD %s --headless %s --disable-gpu --user-data-dir=profile "
             "--disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' "
             "--virtual-time-budget=90000 --dump-dom \"file://$PWD/page.html\" >seen 2>log",
             folder, browser, geteuid() == 0 ? "--no-sandbox" : "");
    const int status = system(command); // NOLINT(cert-env33-c): only this test's own words
    return read_file(label_of("%s/%s", folder, status == 0 ? "seen" : "log").text);
}

TEST(a_reader_steps_through_the_page) {
    const char *browser = find_browser();
    if (!browser) {
        print_message("Skipped: no Chromium or Chrome is installed.\n");
        skip();
    }
    char folder[256];
    temporary_folder(folder);
    const Run run = run_command("story chain --html --phase angered");
    FILE *page = fopen(label_of("%s/page.html", folder).text, "w");
    assert_non_null(page);
    fprintf(page, "%s%s", run.out, READER);
    fclose(page);
    char *seen = read_in_browser(browser, folder);
    remove_folder(folder);
    assert_contains(seen,
                    "pictures=1 asks=true spoils=false wrong=true plays=true pauses=true ends=true "
                    "right=true dial=true last=true back=true fetched=0");
    free(seen);
    run_free(run);
}

TEST(a_seed_stays_text) {
    const Run run = run_command("story seed --step 5 --html --seed <b>&");
    assert_contains(run.out, "&#60;b&#62;&#38;/1337");
    assert_null(strstr(run.out, "<b>&"));
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reader_steps_through_the_page),
        cmocka_unit_test(a_seed_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
