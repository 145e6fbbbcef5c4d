// A story as one web page that needs nothing else: its frames, and a script that shows one.
#include "ui/answers/picture/svg.h"
#include "ui/answers/stories/story.h"

enum { PAGE_WIDTH = 88, PAGE_HEIGHT = 15, DIAL_REACH = 10 };

static const char *const HEAD[] = {
    "<!DOCTYPE html>",
    "<html lang='en'><meta charset='utf-8'>",
    "<meta name='viewport' content='width=device-width'>",
    "<meta http-equiv='Content-Security-Policy'",
    "  content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">",
    "<style>",
    ":root { color-scheme: light dark; --paper: #f4f4f0; --ink: #18191e }",
    "@media (prefers-color-scheme: dark) { :root { --paper: #18191e; --ink: #f4f4f0 } }",
    "body { background: var(--paper); color: var(--ink); font: 1.15rem/1.4 sans-serif;",
    "  max-width: 56rem; margin: 1rem auto; padding: 0 1rem }",
    "h1 { font-size: 1.5rem } h2 { font-size: 1.2rem } .lead { min-height: 2.8em }",
    "svg { width: 100%; height: auto; color: inherit } .paper { fill: var(--paper) }",
    ".upright { display: none }",
    "@media screen and (max-width: 40rem) {",
    "  .wide { display: none } .upright { display: block; max-width: 30rem; margin: 0 -1rem } }",
    "button { font: inherit; margin: 0 .5rem .5rem 0; padding: .3rem .9rem }",
    "input { width: 16rem; vertical-align: middle } [hidden] { display: none }",
    "#setting { display: inline-block } #verdict { font-weight: bold }",
    "</style>",
};

// Without it the page still reads from top to bottom, on the last frame of each step.
static const char *const SCRIPT[] = {
    "<nav hidden><p id='verdict' role='status'></p>",
    "<p id='dial'><input type='range' aria-labelledby='setting'> <span id='setting'></span></p>",
    "<button id='back'>Back</button><button id='on'></button></nav>",
    "<script>",
    "const steps = [...document.querySelectorAll('section')];",
    "const [verdict, dial, setting, back, on] =",
    "  ['verdict', 'dial', 'setting', 'back', 'on'].map(id => document.getElementById(id));",
    "const slider = dial.firstChild;",
    "let at = 0, frame, timer;",
    "const all = kind => [...steps[at].querySelectorAll('.' + kind)];",
    "const is = kind => frame.classList.contains(kind);",
    "const isEnd = () => at == steps.length - 1 && is('stop');",
    "function show(next, plays) {",
    "  clearTimeout(timer);",
    "  frame = next;",
    "  steps.forEach((step, i) => step.hidden = i != at);",
    "  all('frame').forEach(other => other.hidden = other != frame);",
    "  timer = plays && is('beat') ? setTimeout(() => show(following(), true), 250) : 0;",
    "  dial.hidden = !is('stop') || all('stop').length < 2;",
    "  slider.max = all('stop').length - 1;",
    "  slider.value = all('stop').indexOf(frame);",
    "  setting.textContent = frame.dataset.dial;",
    "  on.textContent = is('ask') ? 'Show me' : timer ? 'Pause' : is('beat') ? 'Play'",
    "    : isEnd() ? 'Start again' : 'Next step';",
    "  back.disabled = at == 0;",
    "}",
    "const following = () => all('beat')[all('beat').indexOf(frame) + 1] || all('usual')[0];",
    "function go(step) {",
    "  at = step;",
    "  verdict.textContent = '';",
    "  show(all('ask')[0] || all('usual')[0]);",
    "  scrollTo(0, 0);",
    "}",
    "on.onclick = () => is('stop') ? go(isEnd() ? 0 : at + 1)",
    "  : timer ? show(frame) : show(following(), true);",
    "back.onclick = () => go(at - 1);",
    "slider.oninput = () => { verdict.textContent = ''; show(all('stop')[slider.value]); };",
    "document.querySelectorAll('.ask button').forEach(choice => choice.onclick = () => {",
    "  const right = frame.querySelector('.right');",
    "  verdict.textContent = choice == right ? '✓ Right: ' : '✗ No. The answer: ';",
    "  verdict.append(right.textContent);",
    "  show(following(), true);",
    "  on.focus();",
    "});",
    "document.querySelector('nav').hidden = false;",
    "go(0);",
    "</script>",
};

static void print_lines(const char *const *lines, int count, FILE *out) {
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s\n", lines[i]);
    }
}

static void print_element(const char *opening, const char *text, const char *closing, FILE *out) {
    fputs(opening, out);
    markup_print_text(text, out);
    fputs(closing, out);
}

typedef struct {
    const Request *request;
    int step;
    FILE *out;
} Section;

static void print_picture(const char *kind, const Canvas *picture, FILE *out) {
    fprintf(out, "<div class='%s'>", kind);
    canvas_print_svg(picture, NULL, PAPER_LIGHT, out);
    fputs("</div>", out);
}

// Its picture comes twice, and the width of the screen chooses.
static void print_frame(const Section *section, const Dials *dials, int beat, const char *kind) {
    FILE *out = section->out;
    Frame frame =
        story_frame(section->request, dials, section->step, (Shot){beat, PAGE_WIDTH, PAGE_HEIGHT});
    fprintf(out, "<div class='frame %s'%s", kind,
            slice_equals(slice_of(kind), "stop usual") ? "" : " hidden");
    print_element(" data-dial='", frame.dial.text, "'>", out);
    print_element("<p class='lead'>", frame.lead, "</p>\n", out);
    print_picture("wide", &frame.picture, out);
    Frame upright = story_frame(section->request, dials, section->step,
                                (Shot){beat, UPRIGHT_FRAME_WIDTH, UPRIGHT_FRAME_HEIGHT});
    print_picture("upright", &upright.picture, out);
    canvas_free(&upright.picture);
    if (beat == BEAT_ASKING) {
        print_element("<p><b>", frame.question, "</b></p>", out);
        for (int i = 0; i < CHOICE_COUNT; i++) {
            print_element(i == frame.right ? "<button class='right'>" : "<button>",
                          frame.choices[i].text, "</button>", out);
        }
    } else {
        print_element("<p>", frame.moral, "</p>", out);
    }
    fputs("</div>\n", out);
    canvas_free(&frame.picture);
}

// A frame for each place of the dial near where it stands.
static void print_stops(const Section *section, const Field *dial, const Dials *usual) {
    Dials dials = *usual;
    if (dial) {
        field_step(dial, &dials, -DIAL_REACH);
    }
    bool has_usual = false;
    for (int stop = 0; dial && stop <= 2 * DIAL_REACH; stop++) {
        const double value = field_number(dial, &dials);
        if (!has_usual && value >= field_number(dial, usual)) {
            print_frame(section, usual, BEAT_LAST, "stop usual");
            has_usual = true;
        }
        if (!field_equal(dial, &dials, usual)) {
            print_frame(section, &dials, BEAT_LAST, "stop");
        }
        field_step(dial, &dials, 1);
        if (field_number(dial, &dials) == value) {
            break;
        }
    }
    if (!has_usual) {
        print_frame(section, usual, BEAT_LAST, "stop usual");
    }
}

static void print_section(const Request *request, const Frame *last, FILE *out) {
    const Story *story = (const Story *)request->answer;
    const Scene *scene = &story->scenes[last->step];
    const Section section = {request, last->step, out};
    fprintf(out, "<section><h2>Step %d of %d", last->step + 1, story->scene_count);
    print_element(": ", scene->title, "</h2>\n", out);
    if (last->question[0] && !last->is_played) {
        print_frame(&section, request->options, BEAT_ASKING, "ask");
        for (int beat = 0; beat < scene->beats; beat++) {
            print_frame(&section, request->options, beat, "beat");
        }
    }
    print_stops(&section, story_dial(story, last->step), request->options);
    fputs("</section>\n", out);
}

void story_html(const Reply *reply, FILE *out) {
    const Telling *telling = reply->result;
    const char *question = reply->request.answer->summary;
    print_lines(HEAD, COUNT_OF(HEAD), out);
    print_element("<title>", question, "</title>\n", out);
    print_element("<body><h1>", question, "</h1>\n", out);
    for (int i = 0; i < telling->count; i++) {
        print_section(&reply->request, &telling->frames[i], out);
    }
    print_lines(SCRIPT, COUNT_OF(SCRIPT), out);
}
