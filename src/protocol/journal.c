#include "protocol/journal.h"

#include "base/memory.h"
#include "protocol/fields.h"
#include "room/room.h"

#include <sodium.h>
#include <string.h>

#define FIELD(name, kind, member, least, most) \
    { name, kind, offsetof(Record, member), least, most, false }
#define OPTIONAL(name, kind, member, most) \
    { name, kind, offsetof(Record, member), 0, most, true }
#define INT(name, member, least, most) FIELD(name, FIELD_INT, member, least, most)
#define COUNTER(name, member) INT(name, member, 0, COUNTER_MAX)
#define BOOL(name, member) FIELD(name, FIELD_BOOL, member, 0, 0)
#define SEAT(name, member) INT(name, member, 0, SEAT_COUNT - 1)
#define SEAT_OR_NONE(name, member) INT(name, member, NO_SEAT, SEAT_COUNT - 1)
#define MOVER SEAT("seat", move.seat)

#define EXHIBIT \
    COUNTER("game", game), INT("round", round, 1, ROUND_COUNT), SEAT("seat", seat), BOOL("on", on)

static const struct {
    const char *name;
    Field fields[12];
    MoveKind move;
} types[RECORD_TYPE_COUNT] = {
    [RECORD_OPEN] = {"open", .fields = {INT("game", game, 1, COUNTER_MAX), COUNTER("step", step),
                                        COUNTER("lastMember", member),
                                        OPTIONAL("lastKey", FIELD_TEXT, key, GAME_KEY_DIGITS)}},
    [RECORD_DECK] = {"deck", .fields = {FIELD("csv", FIELD_TEXT, csv, 1, COUNTER_MAX)}},
    [RECORD_SETTINGS] = {.name = "settings"},
    [RECORD_SEEN] = {.name = "seen"},
    [RECORD_MEMBER] = {"member",
                       .fields = {COUNTER("member", member),
                                  FIELD("tokenHash", FIELD_TEXT, token_hash, 0, TOKEN_HASH_DIGITS),
                                  FIELD("name", FIELD_TEXT, name, 1, NAME_BYTES_MAX),
                                  FIELD("language", FIELD_LANGUAGE, language, 0, 0),
                                  SEAT_OR_NONE("seat", seat), SEAT_OR_NONE("reclaims", reclaims),
                                  COUNTER("ack", ack),
                                  OPTIONAL("bot", FIELD_INT, bot, BOT_STRENGTH_MAX),
                                  OPTIONAL("admitted", FIELD_BOOL, admitted, 0),
                                  OPTIONAL("applicant", FIELD_BOOL, applicant, 0)}},
    [RECORD_HOST] = {"host", .fields = {COUNTER("member", member)}},
    [RECORD_DEPART] = {"depart", .fields = {COUNTER("member", member)}},
    [RECORD_PREVIEW] = {.name = "preview"},
    [RECORD_REPLACE] = {"replace", .fields = {INT("letter", letter, 0, LETTER_COUNT - 1)}},
    [RECORD_READY] = {"ready", {MOVER, BOOL("on", move.on)}, MOVE_READY},
    [RECORD_DEAL] = {"deal",
                     {BOOL("learning", move.deal.learning),
                      BOOL("timePressure", move.deal.time_pressure)},
                     MOVE_DEAL},
    [RECORD_PENCIL] = {"pencil", {MOVER, BOOL("on", move.on)}, MOVE_PENCIL},
    [RECORD_GUESS] = {"guess",
                      {MOVER, SEAT("pile", move.pile), INT("number", move.number, 1, NUMBER_COUNT)},
                      MOVE_GUESS},
    [RECORD_FINISH] = {"finish", {MOVER, INT("stars", move.stars, 0, STARS_MAX)}, MOVE_FINISH},
    [RECORD_WRONG_TERM] = {"wrongTerm", {MOVER}, MOVE_WRONG_TERM},
    [RECORD_END] = {"end",
                    .fields = {FIELD("key", FIELD_TEXT, key, GAME_KEY_DIGITS, GAME_KEY_DIGITS)}},
    [RECORD_DELETE] = {"delete", .fields = {INT("game", game, 1, COUNTER_MAX)}},
    [RECORD_CLAIM] = {"claim", .fields = {SEAT("seat", seat), SEAT("voter", voter)}},
    [RECORD_FOUL] = {"foul", .fields = {SEAT("seat", seat), SEAT("voter", voter)}},
    [RECORD_COUNTDOWN] = {"countdown", .fields = {SEAT("seat", seat)}},
    [RECORD_EXTEND] = {"extend", .fields = {SEAT("seat", seat)}},
    [RECORD_SKIP] = {.name = "skip"},
    [RECORD_PAUSE] = {"pause", .fields = {BOOL("on", on)}},
    [RECORD_DOOR] = {"door",
                     .fields = {BOOL("locked", door.locked), BOOL("codeHidden", door.code_hidden)}},
    [RECORD_BAN] = {"ban",
                    .fields = {FIELD("tokenHash", FIELD_TEXT, token_hash, 1, TOKEN_HASH_DIGITS)}},
    [RECORD_HIDE] = {"hide", .fields = {SEAT("seat", seat), BOOL("on", on)}},
    [RECORD_GUEST_GUESS] = {"guestGuess",
                            .fields = {COUNTER("member", member), SEAT("pile", move.pile),
                                       INT("number", move.number, 1, NUMBER_COUNT)}},
    [RECORD_HEART] = {"heart", .fields = {EXHIBIT, COUNTER("member", member)}},
    [RECORD_COVER] = {"cover", .fields = {EXHIBIT}},
    [RECORD_INK] = {"ink", .fields = {SEAT("seat", seat), COUNTER("offset", offset)}},
};

#define JSON_EXACT_MAX (INT64_C(1) << 53)

static const Field time_fields[] = {FIELD("at", FIELD_INT64, at_ms, 0, JSON_EXACT_MAX), {0}};
static const Field sender_fields[] = {COUNTER("by", by), COUNTER("n", n), {0}};

static const Field face_fields[] = {
    {"key", FIELD_INT64, offsetof(Face, key), 0, JSON_EXACT_MAX, false},
    {"card", FIELD_TEXT, offsetof(Face, card), 0, TERM_BYTES_MAX, false},
    {"level", FIELD_INT, offsetof(Face, level), 1, LEVEL_COUNT, false},
    {0},
};

static const Field seen_fields[] = {
    {"key", FIELD_INT64, offsetof(SeenCard, key), 0, JSON_EXACT_MAX, false},
    {"times", FIELD_INT, offsetof(SeenCard, times), 0, COUNTER_MAX, false},
    {"game", FIELD_INT, offsetof(SeenCard, game), 0, COUNTER_MAX, false},
    {0},
};

static int face_count(RecordType type) {
    return type == RECORD_PREVIEW ? LETTER_COUNT : 1;
}

static json_t *faces_json(const Record *record) {
    json_t *faces = json_array();
    for (int i = 0; i < face_count(record->type); i++) {
        json_t *face = json_object();
        fields_write(face, face_fields, &record->faces[i]);
        json_put(face, "terms", terms_json(&record->faces[i]));
        json_array_append_new(faces, face);
    }
    return faces;
}

static bool read_face(json_t *object, Face *face) {
    *face = (Face){0};
    const char *language;
    json_t *terms;
    json_object_foreach(json_object_get(object, "terms"), language, terms) {
        if (face->text_count == LANGUAGES_MAX)
            return false;
        FaceText *text = &face->texts[face->text_count++];
        text->language = language;
        for (int i = 0; i < TERMS_PER_FACE; i++) {
            text->terms[i] = json_string_value(json_array_get(terms, i));
            if (!text->terms[i])
                return false;
        }
    }
    return face->text_count > 0 && !fields_read(object, face_fields, face);
}

static bool read_faces(json_t *array, Record *record, Face faces[LETTER_COUNT]) {
    record->faces = faces;
    for (int i = 0; i < face_count(record->type); i++)
        if (!read_face(json_array_get(array, i), &faces[i]))
            return false;
    return true;
}

static json_t *seen_json(const Seen *seen) {
    json_t *cards = json_array();
    for (int i = 0; i < seen->count; i++) {
        json_t *card = json_object();
        fields_write(card, seen_fields, &seen->cards[i]);
        json_array_append_new(cards, card);
    }
    return cards;
}

static bool read_seen(const json_t *array, Seen *seen) {
    seen->count = (int)json_array_size(array);
    seen->cards = must_alloc(seen->count * sizeof(SeenCard));
    for (int i = 0; i < seen->count; i++)
        if (fields_read(json_array_get(array, i), seen_fields, &seen->cards[i]))
            return false;
    return json_is_array(array);
}

static void write_deal(json_t *object, const Deal *deal) {
    json_t *secrets = json_array();
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        json_array_append_new(
            secrets, json_pack("[ii]", deal->secrets[seat].letter, deal->secrets[seat].number));
    json_put(object, "secrets", secrets);
    json_put(object, "own", ints_json(deal->own.stars, deal->own.count));
    json_put(object, "black", ints_json(deal->black.stars, deal->black.count));
}

static bool read_tokens(const json_t *array, Tokens *tokens) {
    tokens->count = (int)json_array_size(array);
    return tokens->count <= SEAT_COUNT &&
           ints_read(array, tokens->stars, tokens->count, 1, STARS_MAX);
}

static bool read_deal(const json_t *object, Deal *deal) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int pair[2];
        if (!ints_read(json_array_get(json_object_get(object, "secrets"), seat), pair, 2, 0,
                       NUMBER_COUNT))
            return false;
        deal->secrets[seat] = (Secret){pair[0], pair[1]};
    }
    return read_tokens(json_object_get(object, "own"), &deal->own) &&
           read_tokens(json_object_get(object, "black"), &deal->black);
}

static bool read_ink(const json_t *text, Record *record) {
    size_t length = json_string_length(text);
    uint8_t *ink = must_alloc(length);
    record->ink = ink;
    return length &&
           sodium_base642bin(ink, length, json_string_value(text), length, NULL, &record->ink_size,
                             NULL, sodium_base64_VARIANT_ORIGINAL) == 0;
}

void journal_write(const Record *record, Bytes *out) {
    json_t *object = must(json_pack("{ss}", "type", types[record->type].name));
    fields_write(object, time_fields, record);
    if (record->by != NO_MEMBER)
        fields_write(object, sender_fields, record);
    fields_write(object, types[record->type].fields, record);
    if (record->type == RECORD_SETTINGS)
        json_put(object, "settings", settings_json(&record->settings));
    else if (record->type == RECORD_SEEN)
        json_put(object, "cards", seen_json(&record->seen));
    else if (record->type == RECORD_PREVIEW || record->type == RECORD_REPLACE)
        json_put(object, "faces", faces_json(record));
    else if (record->type == RECORD_DEAL)
        write_deal(object, &record->move.deal);
    else if (record->type == RECORD_INK)
        json_put(object, "ink", base64_json(record->ink, record->ink_size));
    json_flush(object, out);
    bytes_add_byte(out, '\n');
}

static bool read_parts(json_t *object, Record *record, Face faces[LETTER_COUNT]) {
    switch (record->type) {
    case RECORD_SETTINGS:
        record->settings = SETTINGS_DEFAULT;
        return !settings_read(json_object_get(object, "settings"), &record->settings);
    case RECORD_SEEN:
        return read_seen(json_object_get(object, "cards"), &record->seen);
    case RECORD_PREVIEW:
    case RECORD_REPLACE:
        return read_faces(json_object_get(object, "faces"), record, faces);
    case RECORD_DEAL:
        return read_deal(object, &record->move.deal);
    case RECORD_INK:
        return read_ink(json_object_get(object, "ink"), record);
    default:
        return true;
    }
}

static bool read_record(json_t *object, Record *record, Face faces[LETTER_COUNT]) {
    const char *name = json_string_value(json_object_get(object, "type"));
    while (name && record->type < RECORD_TYPE_COUNT && strcmp(types[record->type].name, name) != 0)
        record->type++;
    if (!name || record->type == RECORD_TYPE_COUNT)
        return false;
    record->move.kind = types[record->type].move;
    if (json_object_get(object, "by") && fields_read(object, sender_fields, record))
        return false;
    return !fields_read(object, time_fields, record) &&
           !fields_read(object, types[record->type].fields, record) &&
           read_parts(object, record, faces);
}

static bool visit_line(const char *line, size_t size, RecordVisitor *visit, void *context) {
    json_t *object = json_loadb(line, size, 0, NULL);
    Record record = {0};
    Face faces[LETTER_COUNT];
    bool good = read_record(object, &record, faces) && visit(context, &record);
    free(record.seen.cards);
    free((uint8_t *)record.ink);
    json_decref(object);
    return good;
}

int journal_read(const char *lines, size_t size, RecordVisitor *visit, void *context) {
    int number = 1;
    for (size_t at = 0; at < size; number++) {
        const char *end = memchr(lines + at, '\n', size - at);
        if (!end || !visit_line(lines + at, (size_t)(end - lines) - at, visit, context))
            return number;
        at = (size_t)(end - lines) + 1;
    }
    return 0;
}
