// Why a recipe gives less than its chance.
#include "ui/answers/stories/own_tile.h"

// How much of the square's story is told.
typedef enum { SQUARE_ONE, SQUARE_TWO, SQUARE_SHARED } SquareStage;

typedef struct {
    double wheat, corn;
    double both, picked;
} Square;

static Square square_of(const Stage *stage, int recipes) {
    Rule rule;
    Sharing sharing;
    recipes_rule((const double[]){stage->dials.chance, stage->dials.rival}, recipes, 1, &rule);
    explain_sharing(&rule, PLANT_BAKERS_WHEAT, &sharing);
    note_figure(stage, "real_chance", sharing.picked);
    return (Square){stage->dials.chance, recipes > 1 ? stage->dials.rival : 0,
                    sharing.by_size[1].chance, sharing.picked};
}

static void draw_key_line(Area *legend, Role role, const char *words, const char *figure) {
    const bool is_roomy = legend->canvas->height >= 20 && !window_is_narrow(*legend);
    const Area line = area_take_top(legend, is_roomy ? 2 : 1);
    area_text(line, 0, 0, role, words);
    area_text_right(line, min_int(line.width, 42), 0, role, figure);
}

static void draw_square_key(Area legend, const Square *square, SquareStage told, bool is_revealed) {
    const double nothing = (1 - square->wheat) * (1 - square->corn);
    const bool shows_sizes = is_revealed || told != SQUARE_TWO;
    draw_key_line(&legend, ROLE_ACCENT, told == SQUARE_ONE ? "█ wheat comes up" : "█ only wheat",
                  shows_sizes ? PERCENT(square->wheat - square->both) : "");
    if (told != SQUARE_ONE) {
        draw_key_line(&legend, ROLE_SPECIAL, "▒ only thumbcorn",
                      shows_sizes ? PERCENT(square->corn - square->both) : "");
    }
    if (told == SQUARE_SHARED && is_revealed) {
        draw_key_line(&legend, ROLE_ACCENT, "▓ both, and wheat is picked",
                      PERCENT(square->both / 2));
        draw_key_line(&legend, ROLE_BAD, "× both, and thumbcorn is picked",
                      PERCENT(square->both / 2));
    } else if (told != SQUARE_ONE) {
        draw_key_line(&legend, ROLE_GOLD, "+ both", shows_sizes ? PERCENT(square->both) : "?");
    }
    draw_key_line(&legend, ROLE_DIM, "· nothing", shows_sizes ? PERCENT(nothing) : "");
    if (told == SQUARE_SHARED) {
        area_take_top(&legend, 1);
        draw_key_line(&legend, ROLE_GOLD, "Wheat sprouts, in all",
                      is_revealed ? PERCENT(square->picked) : "?");
    }
}

static void draw_square(const Stage *stage, const Square *square, SquareStage told) {
    enum { SIDE_WORDS = 11, KEY_WIDTH = 44, KEY_HEIGHT = 8, LEAST_SIDE = 5 };
    Area area = stage->area;
    const bool is_upright = picture_is_upright(area);
    const Area below = area_take_bottom(&area, is_upright ? KEY_HEIGHT : 0);
    const int room_across = area.width - SIDE_WORDS - (is_upright ? 0 : KEY_WIDTH);
    // An even count of rows, upright, so that a half is a half.
    const int room_down = is_upright ? (area.height - 1) / 2 * 2 : area.height - 1;
    const int rows = max_int(LEAST_SIDE, min_int(room_down, room_across / 2));
    const Area side = area_part(area_take_left(&area, SIDE_WORDS), 0, 1, SIDE_WORDS, rows);
    Area whole = area_part(area_take_left(&area, 2 * rows + 3), 0, 0, 2 * rows, rows + 1);
    const int columns = 2 * (int)round(square->wheat * rows);
    const int lines = (int)round(square->corn * rows);
    area_print(area_take_top(&whole, 1), 0, 0, ROLE_ACCENT, "wheat %s", PERCENT(square->wheat));
    area_fill(whole, U'·', ROLE_DIM);
    area_fill(area_part(whole, 0, 0, columns, rows), U'█', ROLE_ACCENT);
    area_fill(area_part(whole, 0, rows - lines, 2 * rows, lines), U'▒', ROLE_SPECIAL);
    Area both = area_part(whole, 0, rows - lines, columns, lines);
    area_fill(both, '+', ROLE_GOLD);
    if (told == SQUARE_SHARED && stage->is_revealed) {
        area_fill(area_take_left(&both, columns / 2), U'▓', ROLE_ACCENT);
        area_fill(both, U'×', ROLE_BAD);
    }
    if (told != SQUARE_ONE) {
        area_text_right(side, SIDE_WORDS - 1, rows - 2, ROLE_SPECIAL, "thumbcorn");
        area_text_right(side, SIDE_WORDS - 1, rows - 1, ROLE_SPECIAL, PERCENT(square->corn));
    }
    Area key = is_upright ? below : area;
    area_take_top(&key, 1);
    draw_square_key(key, square, told, stage->is_revealed);
}

static void tell_one_recipe(const Stage *stage) {
    const Square square = square_of(stage, 1);
    lead_with(stage,
              "Every few minutes the garden ticks, and an empty tile rolls for each recipe "
              "that its neighbours fit. Imagine just one, for wheat, at %s.",
              PERCENT(square.wheat));
    draw_square(stage, &square, SQUARE_ONE);
    conclude(stage,
             "The square is everything that can happen, and a chance is a share of its "
             "area. With no other recipe, wheat sprouts just as often as it says: %s.",
             PERCENT(square.picked));
}

static void tell_two_recipes(const Stage *stage) {
    const Square square = square_of(stage, 2);
    lead_with(stage,
              "Add a recipe for thumbcorn, at %s. It gets a roll of its own, so it cuts the "
              "square the other way.",
              PERCENT(square.corn));
    ask_guess(stage, "How often do both recipes come up at once?",
              label_of("Never|%s|%s", PERCENT(square.both), PERCENT(square.wheat)).text, 1);
    draw_square(stage, &square, SQUARE_TWO);
    note_figure(stage, "both", square.both);
    conclude(stage,
             "The two cuts overlap in %s × %s = %s of the square. Whatever comes up goes on "
             "a list, called the pool, so in that corner the pool holds two plants.",
             PERCENT(square.wheat), PERCENT(square.corn), PERCENT(square.both));
}

static void tell_shared_pick(const Stage *stage) {
    const Square square = square_of(stage, 2);
    lead_with(stage, "A tile holds one plant. So the game picks one from the pool, each as likely "
                     "as the other.");
    ask_guess(stage,
              label_of("Wheat's recipe says %s. How often does wheat really sprout?",
                       PERCENT(square.wheat))
                  .text,
              label_of("%s|%s|%s", PERCENT(square.wheat - square.both), PERCENT(square.picked),
                       PERCENT(square.wheat))
                  .text,
              1);
    draw_square(stage, &square, SQUARE_SHARED);
    conclude(stage,
             "Wheat loses half of the overlap: %s − %s ÷ 2 = %s. For any two chances that "
             "is p − pq/2. A recipe gives the chance to join the pool, not to be picked.",
             PERCENT(square.wheat), PERCENT(square.both), PERCENT(square.picked));
}

static void draw_recipes(Area area, const Rule *rule) {
    int count = 0;
    for (int i = 0; i < rule->step_count; i++) {
        count += step_chance(&rule->steps[i]) > 0;
    }
    area_text(area_take_top(&area, 1), 0, 0, ROLE_DIM, "Each recipe's chance to join the pool");
    const int height = max_int(1, area.height / max_int(3, count));
    for (const Step *step = rule->steps; step < rule->steps + rule->step_count; step++) {
        if (step_chance(step) > 0) {
            const Area bar =
                draw_bar_words(area_take_top(&area, height), rule->names[step->items[0]],
                               PERCENT(step->chance), ROLE_TEXT);
            draw_span(bar, 0, 1, U'·', ROLE_DIM);
            draw_span(bar, 0, step->chance, U'█', ROLE_ACCENT);
        }
    }
}

static Sharing show_sharing(const Stage *stage, const Rule *rule, int plant) {
    Sharing sharing;
    explain_sharing(rule, plant, &sharing);
    if (stage->is_revealed) {
        draw_sharing(stage->area, &sharing, rule->names[plant]);
    } else {
        draw_recipes(stage->area, rule);
    }
    note_figure(stage, "joins", sharing.joins);
    note_figure(stage, "real_chance", sharing.picked);
    return sharing;
}

static void tell_three_recipes(const Stage *stage) {
    const double p = stage->dials.chance;
    Rule rule;
    recipes_rule((const double[]){p, p, p}, 3, 1, &rule);
    const Sharing sharing = show_sharing(stage, &rule, PLANT_BAKERS_WHEAT);
    lead_with(stage,
              "Now three recipes, each with the chance p = %s. When wheat is in the pool it "
              "may be alone, one of two, or one of three.",
              PERCENT(p));
    ask_guess(stage, "How often does wheat sprout now?",
              label_of("%s|%s|%s", PERCENT(sharing.picked), PERCENT(1.0 / 3), PERCENT(p)).text, 0);
    conclude(stage,
             "It keeps all, a half or a third of each column:\n"
             "p(1−p)^2 + 2p^2(1−p)/2 + p^3/3  =  p − p^2 + p^3/3  =  %s\n"
             "The rarer the recipes, the less often they meet, and the less is lost.",
             PERCENT(sharing.picked));
}

static void tell_own_pool(const Stage *stage) {
    Rule rule;
    Label where;
    const int plant = own_tile(stage->bakery, stage, 2, &rule, &where);
    const Sharing sharing = show_sharing(stage, &rule, plant);
    const double lost = 1 - sharing.picked / sharing.joins;
    note_own_figure(stage, "it sprouts", PERCENT(sharing.picked));
    lead_with(stage, "%s Follow %s there.", where.text, rule.names[plant]);
    ask_share(stage, "What share of its recipe's chance does it lose to the others?", lost);
    conclude(stage,
             "%s joins the pool %s of the time, and sprouts %s of the time. The real chance "
             "is lower because it shares the pick whenever a rival joins too.",
             rule.names[plant], PERCENT(sharing.joins), PERCENT(sharing.picked));
}

static const Scene POOL_SCENES[] = {
    {"One recipe", tell_one_recipe, "chance", 0},
    {"Two recipes", tell_two_recipes, "rival", 0},
    {"One tile, one plant", tell_shared_pick, "rival", 0},
    {"The formula", tell_three_recipes, "chance", 0},
    {"Your garden", tell_own_pool, "plant", 0},
};

static const Field POOL_DIALS[] = {
    {STEP_DIAL(POOL_SCENES)},
    {DIAL("chance", FIELD_NUMBER, chance), .low = 0.1, .high = 1, .step = 0.1, .fallback = "0.5",
     .help = "The chance p of wheat's recipe"},
    {DIAL("rival", FIELD_NUMBER, rival), .high = 1, .step = 0.1, .fallback = "0.6",
     .help = "The chance q of thumbcorn's"},
    {PLANT_DIAL},
};

const Story POOL_STORY = {
    STORY("pool", "Why is the real chance lower than the recipe's?", POOL_DIALS, POOL_SCENES),
    .path = &PATHS[0],
    .upshot = "A recipe only puts a plant in the pool, where it shares the pick."};
