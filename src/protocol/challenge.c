#include "protocol/challenge.h"

#include "protocol/codec.h"

#include <stdlib.h>
#include <string.h>

// Moves `text` past the number and the sign after it, which must be one of `signs` or the end.
static bool read_number(const char **text, const char *signs, int *number) {
    size_t digits = strspn(*text, "0123456789");
    if (!digits || digits > 9 || !strchr(signs, (*text)[digits]))
        return false;
    *number = (int)strtol(*text, NULL, 10);
    *text += digits + ((*text)[digits] != '\0');
    return true;
}

bool challenge_read_guesses(const char *text, ChallengeGuesses *guesses) {
    for (guesses->count = 0; *text && guesses->count < SEAT_COUNT; guesses->count++) {
        ChallengeGuess *guess = &guesses->list[guesses->count];
        if (!read_number(&text, ".", &guess->seat) || !read_number(&text, ".", &guess->number) ||
            !read_number(&text, ",", &guess->after_ms))
            return false;
    }
    return !*text;
}

static void write_rounds(const ChallengeView *view, const GalleryInk *ink, Rope *out) {
    int drawings[ROUNDS_MAX * SEAT_COUNT];
    int count = 0;
    for (const ChallengeRound *round = view->rounds; round < view->rounds + view->round_count;
         round++)
        for (int i = 0; i < round->drawing_count; i++)
            drawings[count++] = round->drawings[i].index;
    Bytes json = {0};
    codec_print(&challenge_view_schema, view, WRITE_ALL, &json);
    gallery_fill_in_ink(&json, ink, drawings, count, out);
}

Refusal challenge_write(const GalleryView *gallery, const GalleryInk *ink,
                        const ChallengeGuesses *guesses, Rope *out) {
    ChallengeView view;
    view_of_challenge(gallery, ink->is_blank, &view);
    if (!view.round_count)
        return REFUSE_NO_SUCH_GAME;
    if (!guesses) {
        write_rounds(&view, ink, out);
        return ACCEPTED;
    }
    ChallengeResult result;
    Refusal refusal = challenge_judge(&view, guesses, &result);
    if (refusal)
        return refusal;
    Bytes json = {0};
    codec_print(&challenge_result_schema, &result, WRITE_ALL, &json);
    rope_add_bytes(out, &json);
    return ACCEPTED;
}
