// What a view says of the other tables: the ranking, and the viewer's own place in it (R22).
#include "base/memory.h"
#include "room/internal.h"

// The game hears of a new name only once a round.
const char *crowd_name_in(const Room *room, int place) {
    return room->places[place] ? room->places[place]->state.name
                               : game_place(room->game, place).name;
}

static void see_standings(const Room *room, CrowdView *crowd) {
    Ranking ranking;
    game_ranking(room->game, &ranking);
    crowd->ranked_count = ranking.count;
    bool shows_all = game_key(room->game) || ranking.count < STANDINGS_MAX;
    crowd->standing_count = shows_all ? ranking.count : STANDINGS_MAX;
    crowd->standings = must_alloc(crowd->standing_count * sizeof(Ranked));
    for (int i = 0; i < crowd->standing_count; i++) {
        crowd->standings[i] = ranking.lines[i];
        if (!game_key(room->game))
            crowd->standings[i].name = crowd_name_in(room, ranking.lines[i].place);
    }
}

// `awards` name seats, so it keeps only those of this table.
static void see_honours(const Room *room, TableView *view, const TablePlan *plan) {
    Awards all = view->awards;
    view->awards.count = 0;
    for (const Award *award = all.list; award < all.list + all.count; award++) {
        PlaceSight holder = game_place(room->game, award->place);
        view->crowd.honours[view->crowd.honour_count++] =
            (Honour){*award, holder.member, holder.name};
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            if (plan->places[seat] == award->place)
                view->awards.list[view->awards.count++] =
                    (Award){award->kind, seat, award->count, award->round};
    }
}

void crowd_see(const Room *room, Reader reader, TableView *view, const TablePlan *plan) {
    view->crowd.exists = true;
    if (!room->game)
        return;
    view->crowd.others_playing = view->phase == PHASE_RESULT && course_phase(room) == PHASE_PLAY;
    // Nearly all views are sent in play, when nobody looks at the ranking.
    if (reader.protocol == 1 || view->phase != PHASE_PLAY)
        see_standings(room, &view->crowd);
    see_honours(room, view, plan);
}

void crowd_see_own(const Room *room, const Viewer *viewer, YouView *you) {
    int place = viewer->member ? viewer->member->state.place : NO_PLACE;
    you->position =
        (PositionView){true, room_seating(room, viewer).table, .has_place = place != NO_PLACE};
    if (place == NO_PLACE || !room->game)
        return;
    you->position.total = game_settled_total(room->game, place);
    you->position.rank = game_rank(room->game, place);
}
