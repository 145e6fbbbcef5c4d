#include "ui/answers/garden/visit_answer.h"

#include "model/production/production.h"
#include "ui/answers/moves/move_json.h"
#include "ui/answers/moves/present_words.h"

static bool solve(const Request *request, void *result, Problem *problem) {
    if (!garden_can_be_played(request->scenario, problem)) {
        return false;
    }
    const VisitTerms terms = {.pins = ((const GardenOptions *)request->options)->tiles};
    visit_advise(request->scenario, local_time(request_start_time(request)), terms, result);
    return true;
}

static void release(void *result) {
    script_free(&((VisitAdvice *)result)->script);
}

static void visit_json(const Reply *reply, cJSON *json) {
    const VisitAdvice *advice = reply->result;
    const VisitChoice *choice = &advice->choice;
    json_add_moves(json, &advice->script);
    json_add_followable(json, advice->script.obstacle, reply->request.now);
    json_add_bool(json, "look_again", choice->look_again);
    json_add_number(json, "come_back", (double)advice->come_back);
    json_add_text(json, "text", visit_sentence(advice).text);
    json_add_number(json, "production_change", production_change(&advice->before, &advice->after));
    json_add_plot(json, &advice->after.plot);
    cJSON *aims = json_add_array(json, "aims");
    for (int i = 0; i < choice->aim_count; i++) {
        cJSON *row = json_add_object(aims, NULL);
        json_add_text(row, "plant", PLANTS[choice->aims[i].target].key);
        json_add_set(row, "parents", &PLANT_WORDS, choice->aims[i].parents);
        json_add_number(row, "visits", choice->aims[i].gaps);
        json_add_number(row, "chance_by_next_visit", advice->aim_chances[i]);
    }
}

static void visit_sheet(const Reply *reply, Sheet *sheet) {
    const VisitAdvice *advice = reply->result;
    sheet_note(sheet, "%s %s", visit_sentence(advice).text,
               come_back_sentence(advice, reply->request.now).text)
        ->role = ROLE_STRONG;
    visit_steps_notes(sheet, reply, true);
    if (advice->choice.sown) {
        plot_report(sheet, &advice->after, &advice->after.plot);
    }
    visit_reasons_notes(sheet, reply);
    sheet_note(sheet, "Planned for visits at %s.%s", visits_words(reply->request.scenario).text,
               reply->request.scenario->visits.count ? ""
                                                     : " The setting 'visits' takes your own.");
}

static const Field FLAGS[] = {PINS_FLAG};

const Answer GARDEN_VISIT_ANSWER = {.name = "garden visit",
                                    .summary = "What to harvest and sow now, and when to come back",
                                    GARDEN_OPTIONS(FLAGS),
                                    .result_size = sizeof(VisitAdvice),
                                    .is_slow = true,
                                    .follows_clock = true,
                                    .updating = UPDATE_ALWAYS,
                                    .solve = solve,
                                    .release = release,
                                    .sheet = visit_sheet,
                                    .json = visit_json};
