#include "base/name.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { BRAILLE_BLANK = 0x2800, NULL_NOTEHEAD = 0x1D159 };

// Cyrillic and Greek letters that have a Latin letter's shape, in at least one case.
static int32_t to_latin(int32_t point, void *unused) {
    static const uint32_t foreign[] = U"авекмнорстухіјѕαβεζηικμνορτυχ";
    static const char latin[] = "abekmhopctyxijsabezhikmnoptyx";
    (void)unused;
    for (int i = 0; latin[i]; i++)
        if ((int32_t)foreign[i] == point)
            return latin[i];
    return point == BRAILLE_BLANK || point == NULL_NOTEHEAD ? ' ' : point;
}

// A capital I and a small l are one stroke each. Case is folded already, so a small i goes with
// them.
static void merge_strokes(char *look) {
    for (; *look; look++)
        if (*look == 'l' || *look == '|')
            *look = 'i';
}

static char *map(const char *text, int options, utf8proc_custom_func each) {
    uint8_t *mapped = NULL;
    utf8proc_map_custom((const uint8_t *)text, 0, &mapped,
                        UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | options, each, NULL);
    return must(mapped);
}

char *name_look(const char *name) {
    char *folded = map(name, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE, NULL);
    char *plain = map(folded, 0, to_latin);
    char *look = text_tidy(plain, strlen(plain));
    merge_strokes(look);
    free(folded);
    free(plain);
    return look;
}
