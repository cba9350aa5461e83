// A holder's terms as players tell them apart: "Cell" and "cell" are one. Zeroed, a set is empty.
#pragma once

#include "deck/face.h"

// Enough for four faces in 32 languages. More are not noted.
enum { TERM_SET_MAX = 4 * 32 * TERMS_PER_FACE };

// A hash that ignores case and soft hyphens.
typedef uint64_t Look;

typedef struct {
    int count;
    Look looks[TERM_SET_MAX];
} TermSet;

Look term_look(const char *term);

// In a vocabulary's other column, "gift" is another word than "Gift" in the first.
Look look_in_other_column(Look look);

// Makes each column's terms count in both, for a card that has the same text in both.
void terms_join_columns(TermSet *set);

bool terms_have(const TermSet *set, Look look);
bool terms_add(TermSet *set, Look look); // false if it was there
bool terms_clash(const TermSet *set, const Face *face);
void terms_add_face(TermSet *set, const Face *face);
