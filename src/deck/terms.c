#include "deck/terms.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

Look term_look(const char *term) {
    char *folded = text_fold(term);
    Look look = bytes_hash(folded, strlen(folded));
    free(folded);
    return look;
}

bool terms_have(const TermSet *set, Look look) {
    for (int i = 0; i < set->count; i++)
        if (set->looks[i] == look)
            return true;
    return false;
}

bool terms_add(TermSet *set, Look look) {
    if (terms_have(set, look))
        return false;
    if (set->count < TERM_SET_MAX)
        set->looks[set->count++] = look;
    return true;
}

Look look_in_other_column(Look look) {
    return ~look;
}

void terms_join_columns(TermSet *set) {
    for (int i = 0, count = set->count; i < count; i++)
        terms_add(set, look_in_other_column(set->looks[i]));
}

static Look look_of(const Face *face, int index) {
    const FaceText *text = &face->texts[index / TERMS_PER_FACE];
    Look look = term_look(text->terms[index % TERMS_PER_FACE]);
    return strcmp(text->language, OTHER_COLUMN) == 0 ? look_in_other_column(look) : look;
}

bool terms_clash(const TermSet *set, const Face *face) {
    for (int i = 0; set->count && i < face->text_count * TERMS_PER_FACE; i++)
        if (terms_have(set, look_of(face, i)))
            return true;
    return false;
}

void terms_add_face(TermSet *set, const Face *face) {
    for (int i = 0; i < face->text_count * TERMS_PER_FACE; i++)
        terms_add(set, look_of(face, i));
}
