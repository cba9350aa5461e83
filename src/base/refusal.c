#include "base/refusal.h"

#define REFUSAL_TEXT(name, code, message) {code, message},
static const struct {
    const char *code;
    const char *message;
} texts[] = {{"ok", "Accepted."}, REFUSALS(REFUSAL_TEXT)};

const char *refusal_code(Refusal refusal) {
    return texts[refusal].code;
}

const char *refusal_message(Refusal refusal) {
    return texts[refusal].message;
}
