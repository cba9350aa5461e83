// The holder as one reader is shown it.
#pragma once

#include "deck/library.h"
#include "rules/round.h"

typedef struct {
    const char *language;
    int protocol;
    const char *second_language; // empty for none. Only protocol 2 has it
} Reader;

enum { FACE_VIEW_TEXTS_MAX = 3 };

typedef struct {
    char id[24]; // the same in every language
    int level;
    int text_count;
    FaceText texts[FACE_VIEW_TEXTS_MAX];
    int other_count; // each of these two has seven entries or none
    const char *const *other;
    int picture_count;
    const char *const *pictures;
} FaceView;
SCHEMA(face_view_schema, "Face", FIELD(FaceView, id, "id"), FIELD(FaceView, level, "level"),
       LIST(FaceView, texts, text_count, "terms", .schema = &face_text_schema, .keyed = true),
       SLICE(FaceView, other, other_count, "other", .sparse = true),
       SLICE(FaceView, pictures, picture_count, "pictures", .sparse = true));

typedef struct {
    int count; // 0 outside a round
    FaceView faces[LETTER_COUNT];
} HolderView;

// In the reader's language if the card has it. Protocol 1 always gets German and English as well.
void holder_view(const Library *library, const Face *const *faces, Reader reader, HolderView *view);
