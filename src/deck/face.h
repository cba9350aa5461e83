// A face as it is played and recorded: seven terms, in each of some languages. A term's id, which
// is the same in every language, is its card's key, its side and its number.
#pragma once

#include "base/schema.h"
#include "deck/deck.h"

enum { LANGUAGE_BYTES_MAX = 15 };

// The language of a deck that everyone reads as it is.
#define ANY_LANGUAGE "*"

// A face has these two beside its languages: the other column of a vocabulary, and its pictures'
// names.
#define OTHER_COLUMN "*2"
#define PICTURE_NAMES "icons"

// The language that every record of a built-in card has, and that bots read.
#define REFERENCE_LANGUAGE "en"

// Whether it has the form of a tag such as "de", "pt-BR" or "es-419".
bool language_is_valid(const char *tag);

typedef struct {
    const char *language;
    const char *terms[TERMS_PER_FACE];
} FaceText;
SCHEMA(face_text_schema, NULL, FIELD(FaceText, language, "language"),
       ARRAY(FaceText, terms, "terms"));

// The strings are borrowed, unless it came from face_copy.
typedef struct {
    int64_t key; // names the card across games and versions
    const char *card;
    int side;
    int level;
    int text_count; // at least 1
    const FaceText *texts;
} Face;
SCHEMA(face_schema, NULL, FIELD(Face, key, "key"),
       FIELD(Face, card, "card", .most = TERM_BYTES_MAX),
       FIELD(Face, side, "side", .most = FACES_PER_CARD - 1, .optional = true),
       FIELD(Face, level, "level", .least = 1, .most = LEVEL_COUNT),
       SLICE(Face, texts, text_count, "terms", .schema = &face_text_schema, .keyed = true));

// NULL if the face does not have that language.
const FaceText *face_text(const Face *face, const char *language);

// In the reference language, or else in the first.
const FaceText *face_reference_text(const Face *face);

Face *face_copy(const Face *face);
void face_free(Face *face);
