#include "deck/pool.h"

#include "base/memory.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

// In a deck whose rows all share a term, no number of tries would find a face that fits.
enum {
    TRIES_MAX = 50,
    SUBSTITUTES_TRIED_MAX = 200,
    TRIED = INT_MAX,
    SECOND_SOURCE_WEAR = COUNTER_MAX + 1
};

void pool_add_stock(Pool *pool, const Stock *stock) {
    assert(pool->source_count < POOL_SOURCES_MAX);
    pool->sources[pool->source_count++] =
        (PoolSource){stock, .editions = must_alloc(stock->edition_count * sizeof(Edition *))};
}

static bool is_read(const PoolSource *source, const Edition *edition) {
    for (int i = 0; i < source->edition_count; i++)
        if (source->editions[i] == edition)
            return true;
    return false;
}

void pool_add_reader(Pool *pool, const char *language) {
    for (PoolSource *source = pool->sources; source < pool->sources + pool->source_count;
         source++) {
        const Edition *edition = stock_edition(source->stock, language);
        edition = edition ? edition : stock_edition(source->stock, REFERENCE_LANGUAGE);
        if (edition && !is_read(source, edition))
            source->editions[source->edition_count++] = edition;
    }
}

void pool_free(Pool *pool) {
    for (int i = 0; i < pool->source_count; i++)
        free(pool->sources[i].editions);
}

// How often the room has seen the card, or -1 if this game cannot have it.
static int times_seen(const Pool *pool, const PoolSource *source, int card) {
    int having = 0;
    for (int i = 0; i < source->edition_count; i++)
        having += edition_card(source->editions[i], card) != NULL;
    if (having < source->edition_count && (pool->needs_every_language || !having))
        return -1;
    SeenCard seen = seen_find(pool->seen, source->stock->cards[card].key);
    return seen.game == pool->game ? -1 : seen.times;
}

CardCount pool_count(const Pool *pool) {
    CardCount count = {0};
    for (const PoolSource *source = pool->sources; source < pool->sources + pool->source_count;
         source++)
        for (int card = 0; card < source->stock->card_count; card++)
            count.cards[source->stock->cards[card].level] += times_seen(pool, source, card) >= 0;
    return count;
}

int pool_shortfall(const CardCount *have, const CardCount *needs) {
    int missing = -have->cards[LEVEL_ANY];
    for (int level = 1; level <= LEVEL_COUNT; level++)
        if (needs->cards[level] > have->cards[level])
            missing += needs->cards[level] - have->cards[level];
    return missing > 0 ? missing : 0;
}

int pool_nearest_level(const Pool *pool, int level) {
    CardCount have = pool_count(pool);
    int nearest = 0;
    for (int other = 1; other <= LEVEL_COUNT; other++)
        if (have.cards[other] && (!nearest || abs(other - level) < abs(nearest - level)))
            nearest = other;
    return nearest;
}

static bool can_spare(CardCount have, int level, const CardCount *later) {
    return have.cards[level]-- > 0 && pool_shortfall(&have, later) == 0;
}

typedef struct {
    const PoolSource *source;
    int card;
    int wear; // how often the room has seen it, more in the second source, or TRIED
} Candidate;

// Looking a card up is most of what a draw costs, so each is looked up once.
static Candidate *list_available(const Pool *pool, CardCount *have, int *count) {
    int most = 1;
    for (int i = 0; i < pool->source_count; i++)
        most += pool->sources[i].stock->card_count;
    Candidate *candidates = must(malloc(most * sizeof(Candidate)));
    *count = 0;
    for (const PoolSource *source = pool->sources; source < pool->sources + pool->source_count;
         source++)
        for (int card = 0; card < source->stock->card_count; card++) {
            int times = times_seen(pool, source, card);
            if (times < 0)
                continue;
            have->cards[source->stock->cards[card].level]++;
            candidates[(*count)++] = (Candidate){
                source, card, times + (source > pool->sources ? SECOND_SOURCE_WEAR : 0)};
        }
    return candidates;
}

static Candidate *list_candidates(const Pool *pool, int level, const CardCount *later, int *count) {
    CardCount have = {0};
    int available;
    Candidate *candidates = list_available(pool, &have, &available);
    bool usable[LEVEL_COUNT + 1] = {0};
    usable[level] = can_spare(have, level, later);
    usable[LEVEL_ANY] = can_spare(have, LEVEL_ANY, later);
    *count = 0;
    for (const Candidate *each = candidates; each < candidates + available; each++)
        if (usable[each->source->stock->cards[each->card].level])
            candidates[(*count)++] = *each;
    // Keys are hashes. A deck can be made whose cards share them, and so has fewer than it seems.
    if (!*count)
        candidates[(*count)++] = (Candidate){.source = pool->sources};
    return candidates;
}

static Candidate *pick_least_worn(Candidate *candidates, int count, Random random) {
    int least = TRIED;
    int ties = 0;
    for (int i = 0; i < count; i++) {
        ties = candidates[i].wear < least ? 1 : ties + (candidates[i].wear == least);
        least = candidates[i].wear < least ? candidates[i].wear : least;
    }
    int skip = random_below(random, ties);
    while (candidates->wear != least || skip-- > 0)
        candidates++;
    return candidates;
}

static Face *make_face(const Candidate *candidate, int side, int level) {
    const Stock *stock = candidate->source->stock;
    FaceText *texts = must_alloc(stock->edition_count * sizeof(FaceText));
    Face face = {stock->cards[candidate->card].key, "", side, level, .texts = texts};
    // If nobody's edition has the card, any that has it will do.
    for (int any = 0; any <= 1 && !face.text_count; any++) {
        for (const Edition *edition = stock->editions;
             edition < stock->editions + stock->edition_count; edition++) {
            bool wanted = any || is_read(candidate->source, edition) ||
                          strcmp(edition->language, REFERENCE_LANGUAGE) == 0 ||
                          strcmp(edition->language, PICTURE_NAMES) == 0;
            if (!wanted || !edition_card(edition, candidate->card))
                continue;
            texts[face.text_count++] = edition_text(edition, candidate->card, side);
            face.card = edition_card(edition, candidate->card)->id;
        }
    }
    Face *copy = face_copy(&face);
    free(texts);
    return copy;
}

// The last cards of a small deck may all repeat a term of the holder. Another row then lends one.
static void substitute_repeats(Face *face, const Deck *deck, const TermSet *holder, Random random) {
    TermSet taken = *holder;
    terms_add_face(&taken, face);
    int count = deck->face_count * TERMS_PER_FACE;
    int at = random_below(random, count);
    int tries = 0;
    const char **terms = ((FaceText *)face->texts)->terms;
    for (int i = 0; i < TERMS_PER_FACE; i++) {
        for (bool repeats = terms_have(holder, term_look(terms[i]));
             repeats && tries < SUBSTITUTES_TRIED_MAX; tries++) {
            at = (at + 1) % count;
            const char *other = deck->faces[at / TERMS_PER_FACE].terms[at % TERMS_PER_FACE];
            repeats = !terms_add(&taken, term_look(other));
            if (repeats)
                continue;
            free((char *)terms[i]);
            terms[i] = must_copy(other);
        }
    }
}

Face *pool_draw(const Pool *pool, int level, const CardCount *later, const TermSet *holder,
                Random random) {
    int count;
    Candidate *candidates =
        pool->borrows_levels
            ? list_candidates(pool, pool_nearest_level(pool, level), &(CardCount){0}, &count)
            : list_candidates(pool, level, later, &count);
    Face *chosen = NULL;
    for (int tries = 0; tries < count && tries < TRIES_MAX; tries++) {
        Candidate *candidate = pick_least_worn(candidates, count, random);
        candidate->wear = TRIED;
        int sides = candidate->source->stock->cards[candidate->card].face_count;
        Face *face = make_face(candidate, random_below(random, sides), level);
        bool fits = !terms_clash(holder, face);
        // Unless one fits, the first stays, which was the freshest.
        face_free(fits || !chosen ? chosen : face);
        chosen = fits || !chosen ? face : chosen;
        if (fits)
            break;
    }
    free(candidates);
    assert(chosen);
    if (face_text(chosen, ANY_LANGUAGE) && terms_clash(holder, chosen))
        substitute_repeats(chosen, pool->sources->stock->editions->deck, holder, random);
    return chosen;
}
