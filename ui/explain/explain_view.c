#include "ui/explain/explain_view.h"

void explain_open(App *app, const Question *question) {
    Subject subject = {.tries = 0};
    question->pose(question, app_scenario(app), &subject);
    app_say(app, "Explain is not built yet; it was asked about %s.", subject.title);
}
