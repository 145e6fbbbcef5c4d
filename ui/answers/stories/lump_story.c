// Why a lump can be planned, and what the discrepancy is.
#include <stdlib.h>

#include "model/bakery/lump_timing.h"
#include "model/lumps/lump_strip.h"
#include "model/lumps/lump_type.h"
#include "ui/answers/picture/lump_map.h"
#include "ui/answers/stories/stage.h"

enum { GOLDEN_SALE = 3, ZOOM_BEATS = 11, MIDDLE = STRIP_LENGTH / 2 };

static const char *type_name(LumpType type) {
    return vocabulary_key(&LUMP_WORDS, (int)type);
}

// The example's clock is UTC's.
static Label clock_label(double ms) {
    const int time = (int)fmod(ms, MS_PER_DAY);
    return label_of("%02d:%02d:%02d.%03d", time / MS_PER_HOUR, time / MS_PER_MINUTE % 60,
                    time / MS_PER_SECOND % 60, time % MS_PER_SECOND);
}

static Scenario example_after_selling(int sold) {
    Scenario bakery = bakery_near_golden(GOLDEN_SALE);
    bakery.grandmas -= sold;
    return bakery;
}

static void draw_types_key(Area line) {
    draw_lump_legend(&line);
    write_left(line, ROLE_DIM, "· normal");
}

// Words beside a point, on whichever side has room.
static void draw_pointer(Area line, int x, uint32_t arrow, const char *words) {
    area_put(line, x, 0, arrow, ROLE_GOLD);
    if (x + 2 + text_width(words) <= line.width) {
        area_text(line, x + 2, 0, ROLE_GOLD, words);
    } else {
        area_text_right(line, x - 1, 0, ROLE_GOLD, words);
    }
}

static void tell_day(const Stage *stage) {
    const Scenario bakery = example_after_selling(0);
    const LumpAges ages = lump_ages(&bakery);
    Area area = area_centred(stage->area, stage->area.width, min_int(stage->area.height, 17));
    const Area key = area_take_bottom(&area, 4);
    const Area top = area_take_top(&area, 2);
    const Area foot = area_take_bottom(&area, 2);
    area.height++; // a span leaves a gap below it
    draw_span(area, 0, 1, U'█', ROLE_GOOD);
    draw_span(area, 0, ages.ripe / ages.fall, U'▒', ROLE_ACCENT);
    draw_span(area, 0, ages.mature / ages.fall, U'░', ROLE_DIM);
    draw_pointer(area_line(top, 1), 0, U'▼',
                 label_of("born at %s%s", clock_label((double)bakery.lump_time).text,
                          stage->is_revealed ? ": its type is fixed here" : "")
                     .text);
    draw_pointer(foot, foot.width - 1, U'▲',
                 label_of("it falls after %s, and the next is born",
                          format_duration(ages.fall / MS_PER_SECOND).text)
                     .text);
    area_text(key, 0, 0, ROLE_DIM, "░ growing");
    area_print(key, 0, 1, ROLE_ACCENT, "▒ mature after %s",
               format_duration(ages.mature / 1e3).text);
    area_print(key, 0, 2, ROLE_GOOD, "█ ripe after %s", format_duration(ages.ripe / 1e3).text);
    note_figure(stage, "fall_ms", ages.fall);
    lead_with(stage, "A sugar lump grows for about a day. Left alone it falls, and the next is "
                     "born. Most are normal, and a rare one is golden.");
    ask_guess(stage, "When does the game decide a lump's type?",
              "When it is born|When it ripens|When it is harvested", 0);
    conclude(stage, "The type is rolled at birth, from a seed: five letters in your save, and the "
                    "time of birth. Know that time, and you know the type.");
}

static int cell_pitch(Area area) {
    return area.width >= 100 ? 5 : 3;
}

// The milliseconds around the strip's middle. Returns the x of the one `marked` from there.
// The others lie face down but for the share `shown`, from the middle out.
static int draw_milliseconds(Area area, const LumpStrip *strip, int marked, double shown) {
    const int pitch = cell_pitch(area);
    const int half = (area.width / pitch - 1) / 2;
    area = area_take_bottom(&area, min_int(5, (area.height - 1) | 1));
    for (int ms = -half; ms <= half; ms++) {
        const Area cell = area_part(area, (ms + half) * pitch, 0, pitch, area.height);
        if ((shown > 0 && abs(ms) <= ceil(shown * half)) || ms == marked) {
            draw_lump(cell, strip->types[MIDDLE + ms], ms == marked);
        } else {
            area_text_centred(cell, (cell.height - 1) / 2, ROLE_DIM, "?");
        }
    }
    return (marked + half) * pitch + pitch / 2;
}

// A stretch of time with the birth marked on it, and lines that open that mark out to the next.
static void draw_zoom(Area area, const char *name, double along) {
    const int x = (int)(along * (area.width - 1));
    const Area lines = area_take_bottom(&area, 1);
    area_take_top(&area, area.height / 3);
    area_fill(area, U'░', ROLE_DIM);
    area_print(area, along < 0.5 ? area.width - text_width(name) - 4 : 2, 0, ROLE_TEXT, " %s ",
               name);
    area_fill(area_part(area, x, 0, 1, area.height), U'█', ROLE_GOLD);
    area_fill(lines, U'─', ROLE_BORDER);
    area_put(lines, 0, 0, U'┌', ROLE_BORDER);
    area_put(lines, lines.width - 1, 0, U'┐', ROLE_BORDER);
    area_put(lines, x, 0, U'┴', ROLE_BORDER);
}

static void tell_milliseconds(const Stage *stage) {
    static const struct {
        const char *name;
        double ms;
    } zooms[] = {
        {"the day", MS_PER_DAY}, {"that minute", MS_PER_MINUTE}, {"that second", MS_PER_SECOND}};
    const Scenario bakery = example_after_selling(GOLDEN_SALE);
    const LumpStrip strip = lump_strip(&bakery, STRIP_MILLISECONDS, 0);
    const int marked = stage->dials.later;
    const double shown = stage->is_revealed ? (stage->beat + 1.0) / (ZOOM_BEATS + 1) : 0;
    const LumpType type = strip.types[MIDDLE + marked];
    Area area = stage->area;
    draw_types_key(area_take_bottom(&area, 1));
    const Area foot = area_take_bottom(&area, 3);
    const int height = area.height * 2 / 7;
    for (int i = 0; i < COUNT_OF(zooms); i++) {
        draw_zoom(area_take_top(&area, height), zooms[i].name,
                  fmod(strip.born[MIDDLE], zooms[i].ms) / zooms[i].ms);
    }
    draw_pointer(
        foot, draw_milliseconds(area, &strip, marked, shown), U'▲',
        label_of("%s: %s", clock_label(strip.born[MIDDLE + marked]).text, type_name(type)).text);
    area_print(foot, 0, 1, ROLE_DIM, "Each cell is 1 ms. %s %s",
               picture_is_narrow(foot) ? "Its seed is" : "The seed of this one is",
               lump_seed(&bakery, strip.born[MIDDLE + marked]).text);
    note_figure(stage, "golden_chance", lump_odds(&bakery).of[LUMP_GOLDEN]);
    lead_with(stage, "Zoom in on one birth. The seed holds the time to the millisecond (ms), and "
                     "the one in the middle (G) makes a golden lump.");
    ask_guess(stage, "What would a lump born 1 ms later be?",
              "Golden too|More likely golden than most|Any type, as it is a new roll", 2);
    conclude(stage,
             "Every millisecond has a type of its own, fixed in advance and unrelated to "
             "its neighbours. Here %s is golden. To plan a lump is to hit one of those.",
             format_chance(lump_odds(&bakery).of[LUMP_GOLDEN], DIGITS_ONE_IN).text);
}

// All of a strip, with the cells from `from` to `to` marked.
static void draw_whole_strip(Area area, const LumpStrip *strip, int first_number, int yours,
                             int from, int to) {
    draw_lump_map(area, &(LumpMap){.strip = strip,
                                   .first_number = first_number,
                                   .across = lump_map_across(area.height),
                                   .yours = yours,
                                   .marked_from = from,
                                   .marked_to = to});
}

static void draw_sales(Area area, const LumpStrip *strip, int sold, bool is_revealed) {
    enum { SHOWN = 6, WORDS_WIDTH = 44 };
    const int first = sold / SHOWN * SHOWN;
    area_text(area_take_top(&area, 1), 0, 0, ROLE_DIM,
              "  Grandmas  The next is born at  Type       → later");
    for (int i = 0; i < SHOWN; i++) {
        Area row = area_take_top(&area, max_int(1, (area.canvas->height - 3) / SHOWN));
        const int at = STRIP_LENGTH - 1 - first - i;
        const Area words = area_take_left(&row, WORDS_WIDTH);
        const bool is_known = is_revealed || i == 0;
        const Role role = first + i == sold ? ROLE_GOLD : ROLE_TEXT;
        const int x = (2 * i + 1) * row.width / (2 * SHOWN);
        area_print(words, 0, 0, role, "%s %5d     %-20s %s", first + i == sold ? "▸" : " ", at + 1,
                   is_known ? clock_label(strip->born[at]).text : "?",
                   is_known ? type_name(strip->types[at]) : "");
        area_fill(area_part(row, 0, 0, is_known ? x : 0, 1), U'─', role);
        if (is_known) {
            draw_lump(area_part(row, x - 1, 0, 3, 1), strip->types[at], first + i == sold);
        }
    }
}

static void tell_grandmas(const Stage *stage) {
    const Scenario bakery = example_after_selling(0);
    const LumpStrip strip = lump_strip(&bakery, STRIP_GRANDMAS, 0);
    const int sold =
        stage->is_revealed
            ? min_int(stage->dials.sold, stage->beat < GOLDEN_SALE ? stage->beat : STRIP_LENGTH)
            : 0;
    const int at = STRIP_LENGTH - 1 - sold;
    Area area = stage->area;
    draw_types_key(area_take_bottom(&area, 1));
    draw_sales(area, &strip, sold, stage->is_revealed);
    note_figure(stage, "ms_per_grandma", strip.born[0] - strip.born[1]);
    lead_with(stage, "If the lump falls while the game is closed, the game works out when it fell. "
                     "With the upgrade Sugar aging process, each grandma makes that 6 s sooner.");
    ask_guess(stage, "You sell one grandma before you close the game. The next lump is",
              "The same, but 6 s later|Born at another ms, so rolled anew|A little more likely to "
              "be golden",
              1);
    conclude(stage,
             "Each count of grandmas moves the birth to another millisecond, and all can be "
             "worked out beforehand. With %d it is %s. A plan is the count that hits the "
             "type you want.",
             at + 1, type_name(strip.types[at]));
}

static void draw_readings(Area area, int lag) {
    area = area_centred(area, area.width, 4);
    const int pitch = max_int(4, area.width / 12);
    const int first = picture_is_narrow(area) ? 0 : 2 * pitch;
    area_fill(area_line(area, 2), U'─', ROLE_BORDER);
    for (int x = 0; x < area.width; x += pitch) {
        area_put(area, x, 2, U'┼', ROLE_BORDER);
    }
    area_fill(area_part(area, first, 2, lag * pitch + 1, 1), U'━', ROLE_BAD);
    area_text(area, first, 0, ROLE_TEXT, "┌ 1st look at the clock: how long ago did it fall?");
    area_put(area, first, 1, U'▼', ROLE_TEXT);
    area_print(area, first + 2, 1, ROLE_BAD, "%d ms pass%s: the discrepancy", lag,
               lag == 1 ? "es" : "");
    area_text(area, first + lag * pitch, 3, ROLE_TEXT, "▲ 2nd look: born that long before now");
}

static void tell_discrepancy(const Stage *stage) {
    Scenario bakery = example_after_selling(GOLDEN_SALE);
    const LumpStrip strip = lump_strip(&bakery, STRIP_MILLISECONDS, 0);
    const int lag = stage->is_revealed ? stage->dials.lag : bakery.discrepancy;
    const int off = lag - bakery.discrepancy;
    Area area = stage->area;
    draw_types_key(area_take_bottom(&area, 1));
    draw_readings(area_take_top(&area, area.height / 2), lag);
    const Area foot = area_take_bottom(&area, 2);
    area = area_take_bottom(&area, 6);
    area_text(area_take_top(&area, 1), 0, 0, ROLE_DIM, "The birth comes out late by just as much:");
    draw_pointer(foot, draw_milliseconds(area, &strip, off, stage->is_revealed ? 1 : 0), U'▲',
                 label_of("fall + %d ms: %s", lag, type_name(strip.types[MIDDLE + off])).text);
    note_figure(stage, "is_golden", strip.types[MIDDLE + off] == LUMP_GOLDEN);
    lead_with(stage, "While it loads your save, the game looks at the clock twice. The time "
                     "between the two looks is the discrepancy: usually 1 ms, often 0 or 2.");
    ask_guess(stage, "The plan counted on 1 ms, but your computer took 2. The lump is",
              "Still golden|Whatever the next cell holds|Lost", 1);
    conclude(stage,
             "The discrepancy is added to the time of birth, so it is part of the seed. "
             "With %d ms this lump is %s. If a plan misses, load the same save again, or "
             "plan for your own discrepancy.",
             lag, type_name(strip.types[MIDDLE + off]));
}

static void tell_click(const Stage *stage) {
    const Scenario bakery = example_after_selling(GOLDEN_SALE);
    const LumpStrip strip = lump_strip(&bakery, STRIP_MILLISECONDS, 0);
    const int hand = stage->dials.hand;
    const int from = MIDDLE - hand / 2;
    int golden = 0;
    for (int i = from; i < from + hand; i++) {
        golden += strip.types[i] == LUMP_GOLDEN;
    }
    Area area = stage->area;
    draw_types_key(area_take_bottom(&area, 1));
    draw_whole_strip(area, &strip, -MIDDLE, NO_CELL, from,
                     stage->is_revealed ? from + hand - 1 : -1);
    note_figure(stage, "hit", (double)golden / hand);
    lead_with(stage, "Harvest by clicking, and the next lump is born at the millisecond of the "
                     "click. Here are 0.6 s, a cell a millisecond. You aim at the G at 0.");
    ask_guess(stage, "Your hand is good to a tenth of a second. How often do you get golden?",
              "Most times|About half the time|Hardly ever", 2);
    conclude(stage,
             "The click lands anywhere in the %d marked cells, and %d of them %s golden: "
             "%s. So a click cannot be planned. A fall that the game works out from your "
             "save can.",
             hand, golden, golden == 1 ? "is" : "are", PERCENT((double)golden / hand));
}

static void tell_own_lumps(const Stage *stage) {
    const bool is_own =
        stage->bakery->lumps && stage->bakery->seed[0] && stage->bakery->lump_time > 0;
    Scenario bakery = is_own ? *stage->bakery : example_after_selling(0);
    const int fallen = lump_harvests_at(&bakery, lump_ages(&bakery).fall, is_own ? stage->now : 0);
    bakery.harvests = max_int(bakery.harvests, fallen) + stage->dials.days;
    const LumpStrip strip = lump_strip_of_choices(&bakery, is_own ? stage->now : 0);
    const bool by_grandmas = strip.kind == STRIP_GRANDMAS;
    const int at = strip.yours;
    const int golden = strip.tally[LUMP_GOLDEN];
    Area area = stage->area;
    draw_types_key(area_take_bottom(&area, 1));
    if (stage->is_revealed) {
        draw_whole_strip(area, &strip, 1, at, 0, NO_CELL);
    } else {
        area_fill(area_part(area, 0, 1, area.width, area.height - 2), U'░', ROLE_DIM);
        area_text_centred(area, area.height / 2, ROLE_GOLD, "  600 lumps, face down  ");
    }
    note_figure(stage, "golden", golden);
    note_own_figure(stage, "golden cells", format_count(golden).text);
    note_figure(stage, "born", strip.born[at]);
    lead_with(stage, "%s: a cell for each %s.",
              is_own ? "Your own next lump, if you import your save after this one falls"
                     : "Your bakery has no lump to foretell, so here is the example's",
              by_grandmas ? "count of grandmas, with nothing else bought or sold"
                          : "further day that you wait, as grandmas do not move it");
    ask_guess(stage, "How many of those 600 choices give a golden lump?",
              "None|One to five|More than five", (golden > 0) + (golden > 5));
    conclude(stage,
             "%d of them do%s. ◉ is where you stand: %s, if the discrepancy "
             "is %d ms. The dragon's powers (auras) and the temple's god Rigidel also move "
             "the birth, and the Lumps pane searches those too.",
             golden, golden == 1 ? "es" : "", type_name(strip.types[at]), bakery.discrepancy);
}

static const Scene SCENES[] = {
    {"A lump's day", tell_day, NULL, 0},
    {"Milliseconds", tell_milliseconds, "later", ZOOM_BEATS},
    {"Grandmas move the birth", tell_grandmas, "sold", GOLDEN_SALE},
    {"The discrepancy", tell_discrepancy, "lag", 0},
    {"A click", tell_click, "hand", 0},
    {"Your next lump", tell_own_lumps, "days", 0},
};

static const Field DIALS[] = {
    {STEP_DIAL(SCENES)},
    {DIAL("later", FIELD_WHOLE, later), .low = -9, .high = 9, .fallback = "0",
     .help = "Born later, in ms"},
    {DIAL("sold", FIELD_WHOLE, sold), .high = STRIP_LENGTH - 1, .fallback = "3",
     .help = "Grandmas sold"},
    {DIAL("lag", FIELD_WHOLE, lag), .high = 4, .fallback = "2", .help = "The discrepancy, in ms"},
    {DIAL("days", FIELD_WHOLE, days), .high = 365, .fallback = "0",
     .help = "Further days of waiting"},
    {DIAL("hand", FIELD_WHOLE, hand), .low = 20, .high = STRIP_LENGTH, .step = 20,
     .fallback = "100", .help = "A click's spread, in ms"},
};

const Story LUMP_STORY = {
    STORY("lump", "Why can a lump be planned, and what is the discrepancy?", DIALS, SCENES),
    .path = &PATHS[4],
    .upshot = "Its millisecond of birth fixes its type, and loading adds a few to that."};
