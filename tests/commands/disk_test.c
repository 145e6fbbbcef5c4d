// Which save is read out of a file, where Steam's is found, and what a write may replace.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "src/files/files.h"
#include "tests/support/command.h"
#include "tests/support/screen.h"

// {"lastVersion":8,"runStart":1,"note": "2.05||"}, whose note encodes as a save's start does.
#define MOBILE_EXPORT "eyJsYXN0VmVyc2lvbiI6OCwicnVuU3RhcnQiOjEsIm5vdGUiOiAiMi4wNXx8In0="
#define IN_LIBRARY "/steamapps/common/Cookie Clicker/resources/app/save/save.cki"

static char home[256];

static int make_home(void **state) {
    (void)state;
    temporary_folder(home);
    return setenv("HOME", home, 1);
}

static int remove_home(void **state) {
    (void)state;
    remove_folder(home);
    return 0;
}

// Makes the file and its folders. The path lasts until the next call.
static const char *put(const char *name, const char *text) {
    static char path[PATH_SIZE];
    Problem problem;
    TEXT_SET(path, "%s/%s", home, name);
    char *slash = strrchr(path, '/');
    *slash = '\0';
    assert_true(folder_make(path, &problem));
    *slash = '/';
    write_file(path, text);
    return path;
}

static void assert_holds(const char *name, const char *text) {
    char *held = read_file(label_of("%s/%s", home, name).text);
    assert_string_equal(held, text);
    free(held);
}

static void assert_write_refused(const char *path, const char *reason) {
    Problem problem;
    assert_int_equal(file_check_write(path, &problem), WRITE_REFUSED);
    assert_false(file_write(path, slice_of("new"), &problem));
    assert_contains(problem.message, reason);
}

// `form` with $A and $B standing for a 2.052 and a 2.058 save. Free it.
static char *with_saves(const char *form) {
    enum { SIZE = 100000 };
    char *saves[] = {read_file(TEST_DATA "/saves/2.052-late.txt"),
                     read_file(TEST_DATA "/saves/2.058-late.txt")};
    char *text = allocate(SIZE, 1);
    for (const char *at = form; *at; at++) {
        const bool is_save = *at == '$';
        text_append(text, SIZE, "%.*s", is_save ? SIZE : 1, is_save ? saves[*++at - 'A'] : at);
    }
    free(saves[0]);
    free(saves[1]);
    return text;
}

TEST(the_live_save_is_read_and_never_written_over) {
    static const char *const forms[] = {
        "{\"CookieClickerGame\": \"$A\"}",
        "{\"CookieClickerGameBeta\": \"$B\", \"CookieClickerGame\": \"$A\"}",
        "[[\"CookieClickerGameOld\", \"$B\"], {\"key\": \"CookieClickerGame\", \"value\": \"$A\"}]",
        "CookieClickerGameBeta\t$B\r\nCookieClickerGame\t$A\r\n",
        "{\"CookieClickerGameBeta\": \"$A\"}",
        "{mod} Ann: $A is what CookieClickerGame holds",
        "Mi Mum's Main save: $A",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        char *text = with_saves(forms[i]);
        const char *path = put("dump.json", text);
        Save save = {.scenario = scenario_defaults(TEST_NOW)};
        Problem problem;
        assert_true(save_load(path, &save, &problem));
        assert_near(save.scenario.origin.version, 2.052, 0);
        assert_write_refused(path, "holds a game save");
        assert_holds("dump.json", text);
        free(text);
    }
}

TEST(a_save_in_a_json_string_may_be_escaped) {
    char *save = save_unwrap(slice_of("{\"text\": \"Mi4wNTJ8fD8\\/\\r\\nPw==\"}"));
    assert_string_equal(save, "2.052||???");
    free(save);
}

TEST(json_with_a_name_that_starts_like_a_save_is_no_save) {
    Problem problem;
    assert_true(file_write(put("pool.json", "{\"items\": [\"1||2\"]}"), slice_of("new"), &problem));
    assert_holds("pool.json", "new");
}

TEST(the_mobile_export_is_named_and_kept) {
    static const char *const forms[] = {MOBILE_EXPORT, "mine: \"" MOBILE_EXPORT "\"\r\n",
                                        "{\"runStart\": 1, \"lastVersion\": 8}"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const char *path = put("phone.txt", forms[i]);
        assert_refuses(label_of("show --save %s", path).text, 1, "the mobile game's export");
        assert_write_refused(path, "holds a game save");
    }
}

TEST(a_read_only_file_is_refused_and_another_keeps_its_permissions) {
    const char *path = put("kept.txt", "old");
    Problem problem;
    struct stat status;
    assert_int_equal(chmod(path, 0444), 0);
    assert_write_refused(path, "it is read-only");
    assert_holds("kept.txt", "old");
    assert_int_equal(chmod(path, 0666), 0);
    assert_true(file_write(path, slice_of("new"), &problem));
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0666);
    assert_write_refused(home, "it is a folder");
}

TEST(a_dangling_link_is_asked_about_and_stays_a_link) {
    const Label link = label_of("%s/link", home);
    Problem problem;
    struct stat status;
    assert_int_equal(symlink("missing.txt", link.text), 0);
    assert_int_equal(file_check_write("~/link", &problem), WRITE_ASK_FIRST);
    assert_contains(problem.message, "missing.txt, which is missing");
    assert_true(file_write("~/link", slice_of("new"), &problem));
    assert_holds("missing.txt", "new");
    assert_int_equal(lstat(link.text, &status), 0);
    assert_true(S_ISLNK(status.st_mode));
    assert_int_equal(symlink("loop", label_of("%s/loop", home).text), 0);
    assert_write_refused("~/loop", "symbolic links");
}

TEST(only_the_drafts_of_dead_runs_are_cleared) {
    const pid_t dead = fork();
    if (dead == 0) {
        _exit(0);
    }
    assert_int_equal(waitpid(dead, NULL, 0), dead);
    const Label names[] = {label_of(".cookiescope.%d.new", dead),
                           label_of(".cookiescope.%d.new", getppid()),
                           label_of("a.json.%d.new", dead)};
    for (int i = 0; i < COUNT_OF(names); i++) {
        put(names[i].text, "half");
    }
    Problem problem;
    assert_true(file_write("~/a.json", slice_of("new"), &problem));
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(file_exists(label_of("~/%s", names[i].text).text), i > 0);
    }
    drafts_clear(home, "a.json");
    assert_false(file_exists(label_of("~/%s", names[2].text).text));
    assert_holds("a.json", "new");
}

// Each save that is put is newer than the last, and so is the one to find.
static void assert_finds(const char *library) {
    static time_t changed;
    char name[PATH_SIZE];
    char found[PATH_SIZE];
    TEXT_SET(name, "%s" IN_LIBRARY, library);
    const char *path = put(name, "");
    changed++;
    const struct timespec times[] = {{changed, 0}, {changed, 0}};
    assert_int_equal(utimensat(AT_FDCWD, path, times, 0), 0);
    assert_true(steam_save_find_with(label_of("%s/mnt", home).text, found));
    assert_string_equal(found, path);
}

TEST(the_newest_save_of_every_steam_library_is_found) {
    char found[PATH_SIZE];
    assert_false(steam_save_find_with(home, found));
    assert_finds("snap/steam/common/.local/share/Steam");
    put(".steam/steam/steamapps/libraryfolders.vdf",
        label_of("\"libraryfolders\"\n{\n\"1\"\n{\n\"label\" \"a \\\" b\"\n"
                 "\"path\"\t\t\"%s/My games\"\n}\n}",
                 home)
            .text);
    assert_finds("My games");
    assert_finds("mnt/c/Program Files (x86)/Steam");
    put("mnt/c/Program Files (x86)/Steam/config/libraryfolders.vdf",
        "\"LibraryFolders\"\r\n{\r\n\t\"1\"\t\t\"D:\\\\Games\\\\Steam\"\r\n}\r\n");
    assert_finds("mnt/d/Games/Steam");
    assert_finds(".local/share/Steam");
}

#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, make_home, remove_home)

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(the_live_save_is_read_and_never_written_over),
        AT_HOME(a_save_in_a_json_string_may_be_escaped),
        AT_HOME(json_with_a_name_that_starts_like_a_save_is_no_save),
        AT_HOME(the_mobile_export_is_named_and_kept),
        AT_HOME(a_read_only_file_is_refused_and_another_keeps_its_permissions),
        AT_HOME(a_dangling_link_is_asked_about_and_stays_a_link),
        AT_HOME(only_the_drafts_of_dead_runs_are_cleared),
        AT_HOME(the_newest_save_of_every_steam_library_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
