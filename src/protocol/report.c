#include "protocol/report.h"

#include "base/memory.h"
#include "base/text.h"
#include "protocol/codec.h"
#include "room/room.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *about;
    const char *name;
    int round;
    const char *note;
} Report;

static bool is_subject(const char *text) {
    return strcmp(text, "drawing") == 0 || strcmp(text, "name") == 0 || strcmp(text, "game") == 0;
}

SCHEMA(report_schema, NULL, FIELD(Report, about, "about", .is_valid = is_subject),
       FIELD(Report, name, "name", .most = NAME_BYTES_MAX, .optional = true),
       FIELD(Report, round, "round", .most = ROUNDS_MAX, .optional = true),
       FIELD(Report, note, "note", .optional = true));

static Refusal write_tidily(Report report, Bytes *details) {
    char *name = text_tidy(report.name, strlen(report.name));
    char *note = text_tidy(report.note, strlen(report.note));
    Refusal refusal = !*name && strcmp(report.about, "game") != 0      ? REFUSE_BAD_REPORT
                      : text_length(note) > REPORT_NOTE_CHARACTERS_MAX ? REFUSE_REPORT_TOO_LONG
                                                                       : ACCEPTED;
    if (!refusal)
        codec_print(&report_schema, &(Report){report.about, name, report.round, note}, WRITE_ALL,
                    details);
    free(name);
    free(note);
    return refusal;
}

Refusal report_read(const char *body, size_t size, Bytes *details) {
    json_t *json = json_loadb(body ? body : "", size, 0, NULL);
    Report report = {.name = "", .note = ""};
    Scratch scratch = {0};
    Refusal refusal = !json_is_object(json) || codec_read(json, &report_schema, &report, &scratch)
                          ? REFUSE_BAD_REPORT
                          : write_tidily(report, details);
    scratch_free(&scratch);
    json_decref(json);
    return refusal;
}

void report_id(const char *code, int game, const char *details, char id[REPORT_ID_DIGITS + 1]) {
    Bytes whole = {0};
    bytes_printf(&whole, "%s %d %s", code, game, details);
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)whole.data, whole.size, NULL, 0);
    sodium_bin2hex(id, REPORT_ID_DIGITS + 1, hash, REPORT_ID_DIGITS / 2);
    bytes_free(&whole);
}
