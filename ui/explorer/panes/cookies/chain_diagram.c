// The way from the last cookie to the next: first to golden or wrath, and from there to an effect.
// The likelier a way is, the heavier its arrow.
#include "ui/answers/picture/bars.h"
#include "ui/answers/picture/colours.h"
#include "ui/explorer/panes/cookies/cookies_state.h"

enum { COLOUR_BOX_WIDTH = 8, NAME_WIDTH = 19, FIGURE_WIDTH = 7, TALLY_WIDTH = 5 };
#define ARROW_SHARE 0.14 // of the width, on each side

static uint32_t shaft_of(double chance) {
    static const struct {
        double from;
        uint32_t shaft;
    } weights[] = {{0.3, U'■'}, {0.1, U'━'}, {0.02, U'─'}};
    for (int i = 0; i < COUNT_OF(weights); i++) {
        if (chance >= weights[i].from) {
            return weights[i].shaft;
        }
    }
    return U'┄';
}

static void draw_shaft(Area line, double chance, Role role) {
    area_fill(line, shaft_of(chance), role);
    write_centred(line, ROLE_TEXT, " %s ", format_percent(chance, ROUGHLY).text);
}

// Golden stands on the left and wrath on the right.
static Area take_side(Area *area, CookieColour colour, int width) {
    return colour == COOKIE_GOLDEN ? area_take_left(area, width) : area_take_right(area, width);
}

static Role role_of(const ChainDiagram *diagram, CookieColour colour) {
    return cookie_colour_chance(diagram->scenario, colour) > 0 ? cookie_role(colour) : ROLE_DIM;
}

static void draw_fork(Area line, const ChainDiagram *diagram) {
    const Label name = label_of(" %s Last: %s ", diagram->token->place == TOKEN_AT_LAST ? "●" : " ",
                                diagram->last == NO_ITEM ? "none" : EFFECTS[diagram->last].name);
    line = area_between_margins(line, COLOUR_BOX_WIDTH / 2 - 1);
    const int arm_width = (line.width - text_width(name.text)) / 2;
    for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
        Area arm = take_side(&line, colour, arm_width);
        const Role role = role_of(diagram, colour);
        area_fill(take_side(&arm, colour, 1), U'▼', role);
        draw_shaft(arm, cookie_colour_chance(diagram->scenario, colour), role);
    }
    write_left(line, diagram->last == NO_ITEM ? ROLE_STRONG : effect_role((Effect)diagram->last),
               "%s", name.text);
}

static void draw_colour_box(Area box, const ChainDiagram *diagram, CookieColour colour) {
    const Token *token = diagram->token;
    const Role role = role_of(diagram, colour);
    Area words = area_centred(draw_outline(box, role), COLOUR_BOX_WIDTH, 2);
    write_centred(area_take_top(&words, 1), role, "%s",
                  colour == COOKIE_GOLDEN ? "Golden" : "Wrath");
    if (token->place == TOKEN_AT_COLOUR && token->colour == colour) {
        write_centred(words, ROLE_STRONG, "●");
    }
}

// Its chance is that of the whole way, so the two arrows into an effect add up to its bar.
static void draw_arrow(Area line, const ChainDiagram *diagram, CookieColour colour, Effect effect) {
    const double chance = cookie_colour_chance(diagram->scenario, colour) *
                          diagram->golden->by_colour[colour].of[effect];
    if (chance == 0) {
        return;
    }
    const Token *token = diagram->token;
    const bool has_token =
        token->place == TOKEN_AT_EFFECT && token->colour == colour && token->effect == effect;
    const bool is_golden = colour == COOKIE_GOLDEN;
    const Area head = take_side(&line, is_golden ? COOKIE_WRATH : COOKIE_GOLDEN, 1);
    draw_shaft(line, chance, cookie_role(colour));
    if (has_token) {
        area_fill(head, U'●', ROLE_STRONG);
    } else {
        area_fill(head, is_golden ? U'▸' : U'◂', cookie_role(colour));
    }
}

static void draw_effect(Area line, const ChainDiagram *diagram, Effect effect, bool is_selected) {
    const double chance = chain_after(diagram->golden->chain, diagram->last)->of[effect];
    Area names = area_take_left(&line, NAME_WIDTH);
    write_on(&names, is_selected ? ROLE_SELECTED : effect_role(effect), "%s", EFFECTS[effect].name);
    if (diagram->token->cookies > 0) {
        write_right(area_take_right(&line, TALLY_WIDTH), ROLE_DIM, "%d×",
                    diagram->token->tally[effect]);
    }
    const Label figure = line.canvas->digits == DIGITS_PERCENT
                             ? format_percent(chance, ROUGHLY)
                             : format_chance(chance, line.canvas->digits);
    write_right(area_take_right(&line, max_int(FIGURE_WIDTH, text_width(figure.text))), ROLE_STRONG,
                "%s", figure.text);
    draw_changed_bar(line, chance / NEXT_COOKIE_SCALE,
                     diagram->before->of[effect] / NEXT_COOKIE_SCALE, effect_role(effect));
}

void chain_diagram_draw(Area area, const ChainDiagram *diagram, Cursor *cursor) {
    const int arrow_width = (int)(area.width * ARROW_SHARE);
    draw_fork(area_take_top(&area, 1), diagram);
    for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
        draw_colour_box(take_side(&area, colour, COLOUR_BOX_WIDTH), diagram, colour);
    }
    write_centred(area_take_top(&area, 1), ROLE_DIM, "The next cookie");
    const Area foot = area_take_bottom(&area, 1);
    cursor_settle(cursor, diagram->row_count, area.height);
    const int below = diagram->row_count - cursor->top - area.height;
    if (below > 0) {
        write_centred(foot, ROLE_DIM, "↓ %d more", below);
    }
    for (int row = cursor->top; row < diagram->row_count && area.height > 0; row++) {
        Area line = area_take_top(&area, 1);
        area_on_click(line, (Click){.cursor = {&cursor->row}, .value = {row}, .key = PRESS_ENTER});
        for (CookieColour colour = 0; colour < COOKIE_COLOURS; colour++) {
            draw_arrow(take_side(&line, colour, arrow_width), diagram, colour, diagram->rows[row]);
        }
        draw_effect(area_between_margins(line, 1), diagram, diagram->rows[row], row == cursor->row);
    }
}
