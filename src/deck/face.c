#include "deck/face.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

bool language_is_valid(const char *tag) {
    size_t size = strlen(tag);
    return size <= LANGUAGE_BYTES_MAX && strspn(tag, LETTERS "-") >= 2 &&
           strspn(tag, LETTERS "-0123456789") == size;
}

const FaceText *face_text(const Face *face, const char *language) {
    for (int i = 0; i < face->text_count; i++)
        if (strcmp(face->texts[i].language, language) == 0)
            return &face->texts[i];
    return NULL;
}

const FaceText *face_reference_text(const Face *face) {
    const FaceText *text = face_text(face, REFERENCE_LANGUAGE);
    return text ? text : &face->texts[0];
}

Face *face_copy(const Face *face) {
    FaceText *texts = must_alloc(face->text_count * sizeof(FaceText));
    for (int i = 0; i < face->text_count; i++) {
        texts[i].language = must_copy(face->texts[i].language);
        for (int term = 0; term < TERMS_PER_FACE; term++)
            texts[i].terms[term] = must_copy(face->texts[i].terms[term]);
    }
    Face *copy = must_alloc(sizeof *copy);
    *copy = *face;
    copy->card = must_copy(face->card);
    copy->texts = texts;
    return copy;
}

void face_free(Face *face) {
    if (!face)
        return;
    for (int i = 0; i < face->text_count; i++) {
        free((char *)face->texts[i].language);
        for (int term = 0; term < TERMS_PER_FACE; term++)
            free((char *)face->texts[i].terms[term]);
    }
    free((FaceText *)face->texts);
    free((char *)face->card);
    free(face);
}
