// A finished game as one asker is shown it (docs/protocol.md). Strings are borrowed from the game.
#pragma once

#include "room/holder.h"
#include "room/rights.h"

typedef struct {
    PileSight pile;
    int black;
    const char *ink; // left empty here: it is large, and the same for every asker
    DrawingSight drawing;
    bool own;

} GalleryPile;
SCHEMA(gallery_pile_schema, "KeptPile",
       FIELD(GalleryPile, pile, "", .schema = &pile_sight_schema, .inlined = true),
       FIELD(GalleryPile, black, "black"), FIELD(GalleryPile, ink, "ink"),
       FIELD(GalleryPile, drawing.hidden, "hidden"),
       FIELD(GalleryPile, drawing.erased, "erased", .sparse = true),
       FIELD(GalleryPile, drawing.approved, "approved", .sparse = true),
       FIELD(GalleryPile, drawing.hearts, "hearts"), FIELD(GalleryPile, drawing.hearted, "hearted"),
       FIELD(GalleryPile, own, "own"), FIELD(GalleryPile, drawing.by_bot, "bot", .sparse = true));

// One round at one table.
typedef struct {
    int round;
    int table;
    HolderView holder;
    TokensSight tokens;
    bool learning;
    int black_sheep;
    int time_stars;
    const char *names[SEAT_COUNT];
    TablePlan plan;
    int pile_count;
    GalleryPile piles[SEAT_COUNT];
} GalleryRound;
SCHEMA(gallery_round_schema, "Round", FIELD(GalleryRound, round, "round"),
       FIELD(GalleryRound, table, "table"),
       LIST(GalleryRound, holder.faces, holder.count, "holder", .schema = &face_view_schema),
       FIELD(GalleryRound, tokens, "tokens", .schema = &tokens_sight_schema),
       FIELD(GalleryRound, learning, "learning"),
       FIELD(GalleryRound, black_sheep, "blackSheep", .nullable = true),
       FIELD(GalleryRound, time_stars, "timeStars", .sparse = true),
       ARRAY(GalleryRound, names, "names", .nullable = true),
       ARRAY(GalleryRound, plan.places, "places", .nullable = true),
       LIST(GalleryRound, piles, pile_count, "piles", .schema = &gallery_pile_schema));

typedef struct {
    PlaceSight place;
    int rank;
    Blob avatar;
} GallerySeat;
SCHEMA(gallery_seat_schema, "KeptSeat",
       FIELD(GallerySeat, place, "", .schema = &place_sight_schema, .inlined = true),
       FIELD(GallerySeat, place.member, "member"),
       FIELD(GallerySeat, rank, "rank", .least = 1, .nullable = true),
       FIELD(GallerySeat, avatar, "avatar"));

typedef struct {
    Participation part;
    Rights rights;
    Reader reader;
} Asker;
SCHEMA(asker_schema, NULL, FIELD(Asker, part.member, "member", A_MEMBER, .nullable = true),
       FIELD(Asker, part.place, "seat", .nullable = true), FIELD(Asker, rights.may_manage, "host"),
       FIELD(Asker, part.erased, "erased", .sparse = true));

typedef struct {
    const char *code;   // these two are for the hub to fill in
    int64_t finished_s; // since 1970
    int game;
    Settings settings;
    int seat_count; // one for each place
    GallerySeat *seats;
    int winner_count;
    int winners[PLACES_MAX];
    Awards awards;
    DuetSight duet;
    ChallengeSight challenge;
    Standings audience;
    int round_count;
    GalleryRound *rounds;
    Asker you;
} GalleryView;
SCHEMA(gallery_view_schema, "GameRecord", FIELD(GalleryView, code, "code"),
       FIELD(GalleryView, game, "game"), FIELD(GalleryView, finished_s, "finished"),
       FIELD(GalleryView, settings, "settings", .schema = &settings_schema),
       SLICE(GalleryView, seats, seat_count, "seats", .schema = &gallery_seat_schema,
             .nullable = true),
       LIST(GalleryView, winners, winner_count, "winners"),
       LIST(GalleryView, awards.list, awards.count, "awards", .schema = &award_schema),
       FIELD(GalleryView, challenge, "challenge", .schema = &challenge_sight_schema,
             .sparse = true),
       FIELD(GalleryView, duet, "duet", .schema = &duet_sight_schema, .sparse = true),
       LIST(GalleryView, audience.best, audience.count, "audience",
            .schema = &guest_standing_schema),
       SLICE(GalleryView, rounds, round_count, "rounds", .schema = &gallery_round_schema),
       FIELD(GalleryView, you, "you", .schema = &asker_schema));

void view_of_gallery(const Game *game, const Library *library, Asker asker, GalleryView *view);
void gallery_view_free(GalleryView *view);
