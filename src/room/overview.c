#include "room/overview.h"

#include "base/memory.h"
#include "room/internal.h"

#include <stdlib.h>

// A host who plays has their own table to look at until it has finished.
bool room_gives_overview(const Room *room, const Viewer *viewer) {
    if (!viewer->member)
        return viewer->is_wall && room->settings.tables;
    if (viewer->protocol < 2 || !member_is_host(room, viewer->member))
        return false;
    if (!room->settings.tables)
        return viewer->member->state.place == NO_PLACE;
    Seating seating = room_seating(room, viewer);
    return seating.seat == NO_SEAT || room_phase(room, seating.table) != PHASE_PLAY;
}

// Whoever has left is listed only for as long as their seat or their stars are of interest.
static PersonOverview *see_person(const Room *room, int place, int rank, Overview *overview) {
    const Member *member = room->places[place];
    PlaceSight known = room->game ? game_place(room->game, place) : (PlaceSight){0};
    if (!member && !rank)
        return NULL;
    PersonOverview *person = &overview->people[overview->person_count++];
    *person = (PersonOverview){
        .member = member ? member->state.id : known.member,
        .name = crowd_name_in(room, place),
        .bot = member ? member->state.bot : known.bot,
        .away = member && !member->viewer && !member->state.bot,
        .gone = !member,
        .avatar_hidden = member && member->state.avatar_hidden,
        .total = known.exists ? game_settled_total(room->game, place) : 0,
        .rank = rank,
        .seating = {NO_TABLE, NO_SEAT},
    };
    return person;
}

static void see_pile(const Room *room, const TablePlan *plan, const RevealedSeat *pile,
                     PileOverview *shown) {
    *shown = (PileOverview){true, pile->secret, pile->score, .guess_count = 0};
    for (const RevealedGuess *card = pile->pile; card < pile->pile + pile->pile_size; card++) {
        const Guess *guess = &card->guess;
        shown->guesses[shown->guess_count++] = (GuessOverview){
            game_place(room->game, plan->places[guess->seat]).member,
            {guess->letter == NO_LETTER ? pile->secret.letter : guess->letter, guess->number},
            card->verdict == VERDICT_RIGHT};
    }
}

static void see_table(const Room *room, int table, PersonOverview *const *by_place,
                      Overview *overview) {
    int round = game_round(room->game);
    const TablePlan *plan = game_table_plan(room->game, round, table);
    TableSight sight;
    table_sight(game_table(room->game, round, table), &sight);
    overview->tables[overview->table_count++] =
        (TableOverview){room_phase(room, table), sight.result.since_ms, sight.result.skipped};
    PersonOverview unlisted = {0};
    PersonOverview *sitters[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int place = plan->places[seat];
        sitters[seat] = place != NO_PLACE && by_place[place] ? by_place[place] : &unlisted;
        sitters[seat]->seating = (Seating){table, seat};
        sitters[seat]->player = sight.players[seat];
        sitters[seat]->drawing =
            game_drawing(room->game, (DrawingId){round, table, seat}, NO_MEMBER);
    }
    for (const PlayerSight *drawer = sight.players; drawer < sight.players + SEAT_COUNT; drawer++)
        for (int i = 0; i < drawer->pile_size; i++)
            sitters[drawer->pile[i]]->guesses_made++;
    if (overview->phase != PHASE_RESULT)
        return;
    if (!table || sight.result.since_ms < overview->since_ms)
        overview->since_ms = sight.result.since_ms;
    for (const PileSight *pile = sight.result.piles;
         pile < sight.result.piles + sight.result.pile_count; pile++)
        see_pile(room, plan, &pile->revealed, &sitters[pile->seat]->pile);
}

static void see_unknown(const Room *room, Overview *overview) {
    const UnknownCounts *unknown = game_unknown_counts(room->game, game_round(room->game));
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        for (int number = 1; number <= NUMBER_COUNT; number++)
            if (unknown->counts[letter][number - 1])
                overview->unknown[overview->unknown_count++] =
                    (UnknownOverview){{letter, number}, unknown->counts[letter][number - 1]};
}

void overview_of(const Room *room, Overview *overview) {
    int place_count = room->game ? game_place_count(room->game) : room->place_count;
    int64_t left_ms = room->game ? game_time_left_ms(room->game) : NEVER;
    *overview = (Overview){
        .phase = course_phase(room),
        .paused_by_host = room->game && game_is_paused(room->game),
        .time_left_ms = left_ms == NEVER ? NO_TIME_LIMIT
                        : left_ms > 0    ? left_ms
                                         : 0,
        .since_ms = -1,
        .people = must_alloc(place_count * sizeof(PersonOverview)),
    };
    Ranking ranking = {0};
    if (room->game)
        game_ranking(room->game, &ranking);
    int ranks[PLACES_MAX] = {0};
    for (int i = 0; i < ranking.count; i++)
        ranks[ranking.lines[i].place] = ranking.lines[i].rank;
    PersonOverview *by_place[PLACES_MAX] = {0};
    for (int place = 0; place < place_count; place++)
        by_place[place] = see_person(room, place, ranks[place], overview);
    if (!course_is_in_round(room))
        return;
    for (int table = 0; table < room_table_count(room); table++)
        see_table(room, table, by_place, overview);
    see_unknown(room, overview);
}

void overview_free(Overview *overview) {
    free(overview->people);
}
