// The search for the next cast that can give an effect.
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/panes/fate/fate_state.h"

static void start_finding(FatePane *self, int64_t first) {
    self->find_from = first;
    self->is_finding = true;
}

void follow_finding(App *app, FatePane *self) {
    Scenario from = *app_scenario(app);
    from.spells_cast = self->find_from;
    Request request = app_request(app, &FATE_FIND_ANSWER, &self->finding);
    request.scenario = &from;
    const Reply *reply = app_reply(app, request);
    const FateFinding *finding = reply_result(reply);
    const int64_t away = finding ? finding->sighting.count - app_scenario(app)->spells_cast : 0;
    self->is_finding = reply->state == REPLY_WORKING;
    if (finding && finding->is_found && away >= 0 && away < CASTS_MAX) {
        *cursor_of(self, "forecast") = (Cursor){.row = (int)away, .top = (int)away - 3};
        app_say(
            app, "%s ; finds the next.",
            sighting_words(app_scenario(app), self->finding.effect, &finding->sighting).message);
    } else if (finding) {
        app_warn(app, "None of the next %s casts can give %s.",
                 format_count(self->finding.query.count).text, EFFECTS[self->finding.effect].name);
    }
}

// The effects that a cast can give in some bakery.
static const Effect FINDABLE[] = {EFFECT_CLICK_FRENZY,  EFFECT_BUILDING_SPECIAL,
                                  EFFECT_ELDER_FRENZY,  EFFECT_SUGAR_LUMP,
                                  EFFECT_FRENZY,        EFFECT_LUCKY,
                                  EFFECT_STORM,         EFFECT_STORM_DROP,
                                  EFFECT_CURSED_FINGER, EFFECT_CLOT,
                                  EFFECT_RUIN,          EFFECT_BLAB};

static void describe_effect(const App *app, const void *context, int index, PickerRow *row) {
    (void)app;
    (void)context;
    row->name = label_of("%s", EFFECTS[FINDABLE[index]].name);
}

static void seek_effect(App *app, void *context, int index) {
    FatePane *self = context;
    self->finding.effect = FINDABLE[index];
    start_finding(self, selected_count(app, self));
}

void find_effect(App *app, void *state) {
    picker_open(app, &(Picker){.title = "Find the next",
                               .count = COUNT_OF(FINDABLE),
                               .describe = describe_effect,
                               .choose = seek_effect,
                               .context = state});
}

void find_again(App *app, void *state) {
    start_finding(state, selected_count(app, state) + 1);
}
