#include "room/gallery.h"

#include "base/memory.h"

#include <stdlib.h>

static void see_round(const Game *game, Asker asker, GalleryRound *shown) {
    TableSight sight;
    table_sight(game_table(game, shown->round, shown->table), &sight);
    shown->plan = game_drawers(game, shown->round, shown->table);
    shown->tokens = sight.tokens;
    shown->learning = game_beginning(game)->shape.learning && shown->round == 1;
    shown->black_sheep = sight.result.black_sheep;
    shown->time_stars = sight.result.time_stars;
    const PileSight *pile = sight.result.piles;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        DrawingSight drawing =
            game_drawing(game, (DrawingId){shown->round, shown->table, seat}, asker.part.member);

        shown->names[seat] = drawing.name;

        if (sight.players[seat].dealt)
            shown->piles[shown->pile_count++] =
                (GalleryPile){*pile++, sight.players[seat].black, "", drawing,
                              drawing.drawer == asker.part.member};
    }
}

void view_of_gallery(const Game *game, const Library *library, Asker asker, GalleryView *view) {
    *view = (GalleryView){
        .game = game_beginning(game)->number,
        .settings = game_beginning(game)->shape,
        .seat_count = game_place_count(game),
        .seats = must_alloc(game_place_count(game) * sizeof(GallerySeat)),
        .awards = game_awards(game),
        .duet = game_duet(game),
        .challenge = game_challenge(game),
        .you = asker,
    };
    for (int place = 0; place < view->seat_count; place++) {
        view->seats[place] = (GallerySeat){game_place(game, place), game_rank(game, place),
                                           game_portrait(game, place)};
        if (view->seats[place].rank == 1)
            view->winners[view->winner_count++] = place;
    }
    game_guest_standings(game, &view->audience);
    for (int round = 1; round <= game_round(game); round++) {
        for (int table = 0; table < game_table_count(game, round); table++) {
            view->rounds = must_grow(view->rounds, view->round_count, sizeof(GalleryRound));
            GalleryRound *shown = &view->rounds[view->round_count++];
            *shown = (GalleryRound){.round = round, .table = table};
            holder_view(library, game_holder(game, round), asker.reader, &shown->holder);
            see_round(game, asker, shown);
        }
    }
}

void gallery_view_free(GalleryView *view) {
    free(view->seats);
    free(view->rounds);
}
