#include "room/holder.h"

#include <inttypes.h>
#include <string.h>

static void add_language(const Library *library, const Face *face, const char *language,
                         FaceView *view) {
    for (int i = 0; i < view->text_count; i++)
        if (strcmp(view->texts[i].language, language) == 0)
            return;
    view->text_count += library_read_face(library, face, language, &view->texts[view->text_count]);
}

static int find_extra(const Face *face, const char *kind, const char *const **terms) {
    const FaceText *text = face_text(face, kind);
    *terms = text ? text->terms : NULL;
    return text ? TERMS_PER_FACE : 0;
}

void holder_view(const Library *library, const Face *const *faces, Reader reader,
                 HolderView *view) {
    view->count = LETTER_COUNT;
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        const Face *face = faces[letter];
        FaceView *shown = &view->faces[letter];
        *shown = (FaceView){.level = face->level};
        snprintf(shown->id, sizeof shown->id, "%" PRIx64 "%c", (uint64_t)face->key,
                 'a' + face->side);

        if (reader.protocol == 1) {
            add_language(library, face, "de", shown);
            add_language(library, face, "en", shown);
        }
        add_language(library, face, reader.language, shown);
        if (!shown->text_count)
            shown->texts[shown->text_count++] = *face_reference_text(face);
        if (reader.protocol > 1 && *reader.second_language)
            add_language(library, face, reader.second_language, shown);
        shown->other_count = find_extra(face, OTHER_COLUMN, &shown->other);
        shown->picture_count = find_extra(face, PICTURE_NAMES, &shown->pictures);
    }
}
