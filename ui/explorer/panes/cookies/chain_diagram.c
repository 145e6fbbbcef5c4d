// The Markov chain as boxes and arrows: two effects, one above the other, and the rest beside them.
#include <string.h>

#include "ui/explorer/panes/cookies/cookies_state.h"

enum { LOOP_HEIGHT = 2, LEAST_BOX = 4, LEAST_GAP = 3, LEFT_LINE = 2 };

static Label chance_label(double chance) {
    return chance >= 0.0995 ? label_of("%.0f%%", chance * 100) : format_percent_in(chance, 4);
}

static void draw_frame(Area box, Role role) {
    area_fill(area_line(box, 0), U'─', role);
    area_fill(area_line(box, box.height - 1), U'─', role);
    area_fill(area_part(box, 0, 0, 1, box.height), U'│', role);
    area_fill(area_part(box, box.width - 1, 0, 1, box.height), U'│', role);
    area_put(box, 0, 0, U'┌', role);
    area_put(box, box.width - 1, 0, U'┐', role);
    area_put(box, 0, box.height - 1, U'└', role);
    area_put(box, box.width - 1, box.height - 1, U'┘', role);
}

static void draw_node(Area box, const char *name, Role role) {
    const Area inside = area_part(box, 1, 0, box.width - 2, box.height);
    const int first = text_width(name) > inside.width ? (int)strcspn(name, " ") : (int)strlen(name);
    const int y = (box.height - 1) / 2;
    draw_frame(box, role);
    area_text_centred(inside, y, ROLE_STRONG, label_of("%.*s", first, name).text);
    area_text_centred(inside, y + 1, ROLE_STRONG, name + first + (name[first] == ' '));
}

// `strip` includes the edge of the box that the loop leaves from.
static void draw_loop(Area strip, double chance, bool is_above) {
    const int far = is_above ? 0 : LOOP_HEIGHT;
    area_text(strip, LEFT_LINE, far, ROLE_GOLD, is_above ? "┌──┐" : "└──┘");
    area_text(strip, LEFT_LINE, 1, ROLE_GOLD, is_above ? "▼  │" : "▲  │");
    area_put(strip, LEFT_LINE + 3, LOOP_HEIGHT - far, is_above ? U'┴' : U'┬', ROLE_ACCENT);
    area_print(strip, LEFT_LINE + 5, far, ROLE_GOLD, "%s again", chance_label(chance).text);
}

// `gap` includes the edges of both boxes.
static void draw_upright_arrow(Area gap, int x, double chance, bool goes_down) {
    const int bottom = gap.height - 1;
    area_fill(area_part(gap, x, 1, 1, bottom - 1), U'│', ROLE_TEXT);
    area_put(gap, x, goes_down ? 0 : bottom, goes_down ? U'┬' : U'┴', ROLE_ACCENT);
    area_put(gap, x, goes_down ? bottom - 1 : 1, goes_down ? U'▼' : U'▲', ROLE_TEXT);
    area_text(gap, x - 1, gap.height / 2, ROLE_STRONG, chance_label(chance).text);
}

static void draw_level_arrow(Area line, double chance, bool goes_right) {
    area_fill(line, U'─', ROLE_DIM);
    area_put(line, goes_right ? line.width - 1 : 0, 0, goes_right ? U'▸' : U'◂', ROLE_TEXT);
    area_text_centred(line, 0, ROLE_TEXT, label_of(" %s ", chance_label(chance).text).text);
}

static void draw_rest(Area box, double again) {
    const int y = box.height / 2;
    draw_frame(box, ROLE_BORDER);
    area_text_centred(box, y - 2, ROLE_STRONG, "Any");
    area_text_centred(box, y - 1, ROLE_STRONG, "other");
    area_text_centred(box, y + 1, ROLE_TEXT, chance_label(again).text);
    area_text_centred(box, y + 2, ROLE_TEXT, "stay");
}

void chain_diagram_draw(Area area, const CookieTrio *trio) {
    const int room = area.height - 2 * LOOP_HEIGHT;
    const int box_height = max_int(LEAST_BOX, room * 3 / 10);
    const int gap = max_int(LEAST_GAP, room - 2 * box_height);
    const int box_width = area.width * 10 / DIAGRAM_LEAST_WIDTH;
    const int rest_width = area.width * 7 / DIAGRAM_LEAST_WIDTH;
    const int tops[TRIO_REST] = {LOOP_HEIGHT, LOOP_HEIGHT + box_height + gap};
    draw_rest(area_part(area, area.width - rest_width, tops[0], rest_width, 2 * box_height + gap),
              trio->next[TRIO_REST][TRIO_REST]);
    for (int node = 0; node < TRIO_REST; node++) {
        const Area between =
            area_part(area, box_width, tops[node], area.width - box_width - rest_width, box_height);
        const int loop_top = node == 0 ? 0 : tops[node] + box_height - 1;
        draw_node(area_part(area, 0, tops[node], box_width, box_height),
                  EFFECTS[trio->effects[node]].name, ROLE_ACCENT);
        draw_loop(area_part(area, 0, loop_top, area.width, LOOP_HEIGHT + 1), trio->next[node][node],
                  node == 0);
        draw_level_arrow(area_line(between, box_height / 3), trio->next[node][TRIO_REST], true);
        draw_level_arrow(area_line(between, box_height - 1 - box_height / 3),
                         trio->next[TRIO_REST][node], false);
    }
    const Area middle = area_part(area, 0, tops[0] + box_height - 1, area.width, gap + 2);
    draw_upright_arrow(middle, LEFT_LINE, trio->next[0][1], true);
    draw_upright_arrow(middle, box_width - 1 - LEFT_LINE, trio->next[1][0], false);
}
