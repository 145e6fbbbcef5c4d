#include "model/base/vocabulary.h"

#include <string.h>

enum { PLAIN_MAX = 96 };

typedef struct {
    char letters[PLAIN_MAX + UTF8_MAX_BYTES];
    int length;
} Plain;

static bool is_ignored(uint32_t character) {
    const bool curly_apostrophe = character == 0x2019 || character == 0x2018;
    return curly_apostrophe || character == 0xA0 ||
           (character > 0 && character < 0x80 && strchr(" \t-_'", (int)character));
}

static Plain plain_form(Slice text) {
    Plain plain = {"", 0};
    while (text.length > 0 && plain.length < PLAIN_MAX - 1) {
        uint32_t character = utf8_take(&text);
        if (character >= 'A' && character <= 'Z') {
            character += 'a' - 'A';
        }
        if (!is_ignored(character)) {
            plain.length += (int)utf8_encode(character, plain.letters + plain.length);
        }
    }
    return plain;
}

static const char *column_at(const char *const *first, size_t stride, int index) {
    const char *text = NULL;
    memcpy(&text, (const char *)first + stride * (size_t)index, sizeof text);
    return text;
}

const char *vocabulary_key(const Vocabulary *words, int index) {
    return column_at(words->first_key, words->stride, index);
}

const char *vocabulary_name(const Vocabulary *words, int index) {
    return column_at(words->first_name, words->stride, index);
}

static bool is_spelling_of(const Plain *typed, const char *word) {
    return strcmp(typed->letters, plain_form(slice_of(word)).letters) == 0;
}

int vocabulary_find(const Vocabulary *words, Slice text) {
    text = slice_trim(text);
    for (int i = 0; i < words->count; i++) {
        if (slice_equals(text, vocabulary_key(words, i)) ||
            slice_equals(text, vocabulary_name(words, i))) {
            return i;
        }
    }
    const Plain typed = plain_form(text);
    for (int i = 0; i < words->count; i++) {
        const char *nickname = words->nicknames ? words->nicknames[i] : NULL;
        if ((nickname && is_spelling_of(&typed, nickname)) ||
            is_spelling_of(&typed, vocabulary_key(words, i)) ||
            is_spelling_of(&typed, vocabulary_name(words, i))) {
            return i;
        }
    }
    return -1;
}

bool name_contains(const char *name, const char *part) {
    const Plain whole = plain_form(slice_of(name));
    const Plain wanted = plain_form(slice_of(part));
    return strstr(whole.letters, wanted.letters) != NULL;
}

static int edit_distance(const Plain *a, const Plain *b) {
    int row[sizeof a->letters + 1] = {0};
    for (int j = 0; j <= b->length; j++) {
        row[j] = j;
    }
    for (int i = 1; i <= a->length; i++) {
        int diagonal = row[0];
        row[0] = i;
        for (int j = 1; j <= b->length; j++) {
            const int replaced = diagonal + (a->letters[i - 1] != b->letters[j - 1]);
            diagonal = row[j];
            row[j] = min_int(replaced, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[b->length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
    const Plain typed = plain_form(suggestion->typed);
    const Plain offered = plain_form(slice_of(candidate));
    // A word that was only shortened ("wheat") is nearer than its count of missing letters.
    const bool shortened = typed.length >= 3 && strstr(offered.letters, typed.letters);
    const int edits = edit_distance(&typed, &offered);
    const int distance = shortened ? edits : edits * 16;
    if (!suggestion->nearest || distance < suggestion->distance) {
        suggestion->nearest = candidate;
        suggestion->distance = distance;
    }
}

bool vocabulary_parse(const Vocabulary *words, Slice text, int *index, Problem *problem) {
    *index = vocabulary_find(words, text);
    if (*index >= 0) {
        return true;
    }
    Suggestion suggestion = {.typed = text};
    char allowed[sizeof problem->message] = "";
    for (int i = 0; i < words->count; i++) {
        suggestion_offer(&suggestion, vocabulary_key(words, i));
        TEXT_APPEND(allowed, "%s%s", i ? ", " : "", vocabulary_key(words, i));
    }
    return problem_set(problem, "'%s' is not known; did you mean '%s'? Allowed: %s",
                       slice_label(slice_trim(text)).text,
                       suggestion.nearest ? suggestion.nearest : "", allowed);
}
