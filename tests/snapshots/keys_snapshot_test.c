// What each key changes on each page and window. These guard behaviour, not the figures.
#include <string.h>

#include "tests/support/screen_snapshot.h"

typedef struct {
    const char *name;
    const char *address;
    const char *steps; // parted by '|'; each is as for snapshot_add_change
} Journey;

static const Journey JOURNEYS[] = {
    {"overview", "today/overview",
     "<Right> | <Right> | <Right> | <Left> | <Enter> | 0 | > | 0 | r | u | U | d | d | d | = | "
     "p | p | S | = | @Lump, by | @4 Lumps | <Tab> | <BackTab>"},
    {"agenda", "today/agenda",
     "j | <Space> | <PgDn> | <Right> | <Left> | <Space> | <End> | k | N | c07:00,19:00<Enter> | "
     "@Fate | <Enter>"},
    {"bakery", "today/bakery",
     "j | <End> | k | <Enter> | u | g | <Down> | <Enter> | <Esc> | $1 billion<Enter> | "
     "$auto<Enter> | = | p | j | <End> | <Enter>"},
    {"drops", "today/drops", "<End> | kk | amind<Enter> | <Enter> | e | <Esc> | @Easter eggs"},
    {"plot", "garden/plot",
     "<Left> | <Up> | <Enter> | thumb<Enter> | <Right> | i | i | i | @ | 5<Enter> | . | "
     "<Down> | M | - | - | + | ] | ] | T | ] | z | ] | A | u | u | tshriek<Enter> | * | E | "
     "<Esc> | X | /clover<Enter>"},
    {"visit", "garden/visit", "> | <End> | <Esc> | I | c09:00<Enter> | <Enter> | u | -"},
    {"layouts", "garden/layouts",
     "j | j | k | /everdaisy<Enter> | j | - | - | c | <Esc> | tcronerice<Enter> | <Enter> | u"},
    {"seeds", "garden/seeds?runs=3",
     "j | <Right> | <Left> | /ichor<Enter> | <Space> | u | <Enter>"},
    {"chain", "cookies/chain",
     "j | j | <Enter> | <Enter> | k | <Right> | <Left> | n | b | <Enter> | <Esc> | G | <Down> | "
     "<Space> | <Esc> | ] | j | <Right> | P | ]"},
    {"timing", "cookies/timing",
     "z | t | <Down> | <Enter> | <Right> | e | <Esc> | Gserendip<Enter> | P"},
    {"worth", "cookies/worth",
     "j | j | + | - | - | <Enter> | <End> | <Esc> | B0<Enter> | <Right> | <Left> | <End> | "
     "aorbs<Enter> | <Enter> | > | <Esc> | P"},
    {"best", "cookies/best?change=auras,phase",
     "j | <End> | k | <Space> | <Esc> | c | <Esc> | <Enter> | u | +"},
    {"forecast", "fate/forecast",
     "j | <Right> | <Right> | <Left> | <Space> | <Down><Down><Enter> | /sugar<Enter> | ; | "
     "#10<Enter> | + | - | <PgDn> | <Home> | binept<Enter> | <Esc>"},
    {"combo", "fate/combo",
     "<Space> | <Space> | jj | <Enter> | z | > | <End> | <Esc> | Q | L5<Enter> | %20<Enter> | "
     "c | <Enter> | <Esc> | <Right> | <Left> | ] | j | f | L2<Enter> | t | <Esc> | <Enter>"},
    {"fate-odds", "fate/odds",
     "j | <Right> | n | + | + | - | <Enter> | <Esc> | aintellect<Enter> | <Enter> | e"},
    {"plan", "lumps/plan",
     "] | [ | <Up> | <Left> | <Right> | <Down> | <Left> | . | u | <Enter> | <Esc> | f | f | f | "
     "f | t | <Enter> | <Esc> | H | 3<Enter> | D5<Enter> | Z | <Down><Enter> | u | <Space> | "
     "j | C | ~ | <End> | ~ | C | c | <Right> | <Esc> | <Home> | <Space> | A | < | <Esc> | u | >"},
    {"streak", "lumps/streak",
     "+ | - | - | <End> | <Enter> | <Esc> | t | <Down><Enter> | <Home> | A | u | E"},
    {"lump-odds", "lumps/odds", "j | j | <Enter> | <Esc> | acurve<Enter> | p | e"},
    {"stories", "lab/pool",
     "j | <Enter> | <Right> | <Left> | <Space> | < | ] | [ | /waiting<Enter> | <Space><Space> | "
     "z | > | <"},
    {"lessons", "lab/lessons",
     "<Right> | j | <Right> | <Left> | <Enter> | 7<Enter> | <Space> | m | z | ] | <Right> | ] | "
     "<Right> | ] | <Right> | ] | <Right> | ] | <Right> | ] | <Right> | ] | <Right> | ] | "
     "<Right> | ] | <Right> | ] | <Right> | ] | <Right> | [ | /crits<Enter>"},
    {"sandbox", "lab/sandbox",
     "j | <Right> | <Left> | <Space> | <Space> | J | K | j | ) | ( | <Enter> | <Esc> | "
     "#3<Enter> | <Del> | u | U | u | ] | j | ] | / | <Down><Down><Down><Enter> | <End> | "
     "<Up> | ( | ) | ] | <Down> | <Right>"},
    {"explain-cookie", "cookies/chain",
     "e | <Right> | <Right> | <Left> | <Left> | <Left> | <Left> | <Space> | j | <End> | "
     "<Space> | v | <Space> | <Space> | j | z | v | v | <Space> | <Space> | z | V | e"},
    {"explain-plot", "garden/plot",
     "e | <Right> | <Right> | <Left> | <Space> | v | <Space> | <Space> | z | p | s"},
    {"explain-spell", "fate/forecast",
     "e | <Right> | <Left> | <Left> | v | <Space> | <Space> | <Space> | n"},
    {"explain-lump", "lumps/plan", "e | <Right> | <Left> | v | <Space> | <Space> | <Space> | p"},
    {"files", "garden/plot",
     "o | <Down><Down> | <Enter> | . | <Back>save.txt | <Enter> | <Left> | /nowhere | <Esc> | "
     "w | <Enter> | W | <Home>old | <Enter> | <Esc> | <Esc> | y | Y | "
     "x | <Enter> | x.json<Enter> | x.txt<Enter> | x.svg<Enter> | 2 | x.svg<Enter> | x<Enter> | "
     "4 | x.svg<Enter> | x<Enter> | "
     "5vvW<Enter>"},
    {"explain-long-run", "cookies/chain",
     "<Right><Right>e | v | v | v | v | <Space> | <Space> | z | v"},
    {"explain-sandbox", "lab/sandbox",
     "j | e | v | v | v | v | v | <Esc>/<Down><Enter>e | v | v | v | v"},
    {"sliders", "lab/tries?chance=20%25",
     "@──● | @●─ | <Right> | j | <Right> | <Left> | @─● | m | Y | y | V/pool<Enter> | @─● | Y"},
    {"hopping", "cookies/chain",
     "<Space> | <Wait>300 | <Wait>900 | <Wait>900 | <Wait>900 | <Space> | <Wait>900 | y | Y"},
    {"playing", "garden/plot", "<Space> | <Wait>100 | <Wait>900 | <Wait>900 | <Enter> | u | y"},
    {"pasting", "today/overview",
     "<Paste>nothing of use | <Paste>.,.,.,.,.,./.,thumbcorn:20,.,.,.,./.,.,.,.,.,./.,.,.,.,.,./"
     ".,.,.,.,.,./.,.,.,.,.,. | o | <Paste>old/save.txt | <Paste>{} | <Esc> | 4D | <Paste>12 | "
     "<Esc> | "
     ",/swap | <Esc><Esc> | 5vv | <Paste>{\"format\": \"cookiescope-pool\"}"},
    {"minutes", "today/agenda",
     "<End> | y | Y | <Wait>3600000 | <Wait>50000000 | <Wait>9000000 | j | y"},
    {"windows", "today/overview",
     "? | j | <PgDn> | <End> | <Esc> | , | j | <Right> | <Left> | <PgDn> | <Enter> | <Esc> | "
     "<End> | <Esc> | : | lum | <Down> | <Enter> | a | <End> | <Up> | zzz | "
     "<Back><Back><Back> | <Esc> | x | <Esc> | D12 | <Left>x | <Enter> | <Home><Del> | <Esc>"},
};

static bool journey_matches(const Journey *journey) {
    Snapshot snapshot;
    // These two play the route to all seeds again and again, which is quick on a small plot.
    const bool plays_routes =
        strstr(journey->address, "bakery") || strstr(journey->address, "seeds");
    Driver *driver = driver_open(journey->address, plays_routes ? "farm-level=5" : "");
    snapshot_start(&snapshot);
    Slice steps = slice_of(journey->steps);
    for (Slice step; slice_take_part(&steps, '|', &step);) {
        const Slice trimmed = slice_trim(step);
        char keys[256];
        TEXT_SET(keys, "%.*s", (int)trimmed.length, trimmed.start);
        snapshot_add_change(&snapshot, driver, keys);
    }
    snapshot_add_recalled(&snapshot, driver);
    driver_free(driver);
    return snapshot_matches(&snapshot, "keys", journey->name);
}

TEST(every_key_changes_what_it_did) {
    int differing = 0;
    for (int i = 0; i < COUNT_OF(JOURNEYS); i++) {
        differing += !journey_matches(&JOURNEYS[i]);
    }
    assert_int_equal(differing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_key_changes_what_it_did)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
