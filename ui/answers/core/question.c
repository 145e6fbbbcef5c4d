#include "ui/answers/core/question.h"

#include <stdlib.h>
#include <string.h>

Question question_of(Pose *pose, Asked asked, const void *about, size_t size) {
    Question question = {.pose = pose, .asked = asked};
    if (size > sizeof question.about) {
        abort();
    }
    memcpy(question.about, about, size);
    return question;
}
