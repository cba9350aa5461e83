// Opening and closing rounds. A closed round keeps its tables, which are the game's history.
#include "base/memory.h"
#include "game/internal.h"

#include <assert.h>
#include <stdlib.h>

const GameRound *rounds_current(const Game *game) {
    static const GameRound none;
    return game->state.round && !game_key(game) ? &game->rounds[game->state.round - 1] : &none;
}

static void free_tables(GameRound *round) {
    for (int i = 0; i < round->table_count; i++) {
        table_free(round->tables[i].table);
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            free(round->tables[i].drawings[seat].name);
            free(round->tables[i].drawings[seat].hearts);
        }
    }
    free(round->tables);
    round->tables = NULL;
    round->table_count = 0;
}

void rounds_free(GameRound *round) {
    free_tables(round);
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        face_free(round->holder[letter]);
    *round = (GameRound){0};
}

static bool all_are_in(const GameRound *round, Phase phase) {
    for (int i = 0; i < round->table_count; i++)
        if (table_phase(round->tables[i].table) != phase)
            return false;
    return true;
}

int rounds_drawers_place(const GameTable *at, int seat) {
    return at->plan.places[table_drawer(at->table, seat)];
}

static void close_table(Game *game, GameTable *at) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (at->plan.places[seat] == NO_PLACE)
            continue;
        game->places[at->plan.places[seat]].state.scores[game->state.round - 1] =
            table_score(at->table, seat);
        const PlaceState *place = &game->places[rounds_drawers_place(at, seat)].state;
        if (place->member == NO_MEMBER)
            continue;
        at->drawings[seat].member = place->member;
        at->drawings[seat].name = must_copy(game->people[place->person].record.name);
    }
    for (Person *person = game->people; person < game->people + game->person_count; person++)
        person->guest_points += table_guest_points(at->table, person->record.member);
    if (!game->ports.keeps_ink)
        table_forget_ink(at->table);
}

static void close_round(Game *game) {
    const GameRound *round = rounds_current(game);
    game->state.closed_step = game_step(game);
    for (int i = 0; i < round->table_count; i++)
        close_table(game, &round->tables[i]);
}

int rounds_time_limit_s(const Game *game) {
    const Settings *shape = &game->state.begin.shape;
    if (!shape->duet)
        return shape->time_limit_s;
    return shape->gentle ? 0 : duet_time_limit_s(shape->levels[game->state.round - 1]);
}

static void add_table(Game *game, GameRound *round, const TablePlan *plan) {
    const Settings *shape = &game->state.begin.shape;
    TableSetup setup = {
        .number = round->table_count,
        .first_step = game->state.closed_step + 1,
        .learning = shape->learning && game->state.round == 1,
        .time_pressure = shape->time_pressure && !shape->gentle && !shape->duet,
        .gentle = shape->gentle,
        .duet = shape->duet,
        .countdowns = shape->countdowns,
        .paper = shape->paper,
        .host_paced = shape->tables,
        .time_limit_s = rounds_time_limit_s(game),
    };
    round->tables = must_grow(round->tables, round->table_count, sizeof(GameTable));
    GameTable *at = &round->tables[round->table_count++];
    *at = (GameTable){.table = table_new(setup, &game->table_ports), .plan = *plan};
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (plan->places[seat] != NO_PLACE)
            game->places[plan->places[seat]].state.seating = (Seating){setup.number, seat};
}

// A game at a single table has no plans, and any other seats only places that are taken, once each.
static bool plan_fits(const Game *game, const SeatingPlan *plan) {
    bool is_seated[PLACES_MAX] = {0};
    for (const TablePlan *table = plan->tables; table < plan->tables + plan->table_count; table++) {
        for (const int *place = table->places; place < table->places + SEAT_COUNT; place++) {
            if (*place == NO_PLACE)
                continue;
            if (is_seated[*place] || game_member_in(game, *place) == NO_MEMBER)
                return false;
            is_seated[*place] = true;
        }
    }
    return game->state.begin.shape.tables == (plan->table_count > 0);
}

static void seat_round(Game *game, GameRound *round, const SeatingPlan *plan) {
    for (int place = 0; place < game->place_count; place++)
        game->places[place].state.seating = (Seating){0, NO_SEAT};
    if (!plan->table_count)
        add_table(game, round, &(TablePlan){{0, 1, 2, 3, 4, 5}});
    for (int table = 0; table < plan->table_count; table++)
        add_table(game, round, &plan->tables[table]);
}

static bool has_texts(const Face *face) {
    return face->text_count > 0;
}

bool rounds_open(Game *game, const PreviewRecord *preview) {
    if (game_key(game) || game->state.round == game->state.begin.shape.rounds ||
        !all_are_in(rounds_current(game), PHASE_RESULT) || !plan_fits(game, &preview->plan))
        return false;
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        if (!has_texts(&preview->faces[letter]))
            return false;
    close_round(game);
    GameRound *round = &game->rounds[game->state.round++];
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        round->holder[letter] = face_copy(&preview->faces[letter]);
        unknown_forget(game, letter);
    }
    seat_round(game, round, &preview->plan);
    return true;
}

bool rounds_reseat(Game *game, const SeatingPlan *plan) {
    if (!rounds_current(game)->table_count || !all_are_in(rounds_current(game), PHASE_PREVIEW) ||
        !plan->table_count || !plan_fits(game, plan))
        return false;
    GameRound *round = &game->rounds[game->state.round - 1];
    game->state.closed_step = game_step(game);
    game->state.changes++;
    free_tables(round);
    seat_round(game, round, plan);
    return true;
}

bool rounds_replace(Game *game, const ReplaceRecord *replace) {
    if (!rounds_current(game)->table_count || !all_are_in(rounds_current(game), PHASE_PREVIEW) ||
        !has_texts(&replace->face))
        return false;
    GameRound *round = &game->rounds[game->state.round - 1];
    face_free(round->holder[replace->letter]);
    round->holder[replace->letter] = face_copy(&replace->face);
    unknown_forget(game, replace->letter);
    for (int i = 0; i < round->table_count; i++)
        table_note_new_card(round->tables[i].table);
    game->state.changes++;
    return true;
}

bool rounds_end(Game *game, const GameEnd *end) {
    if (!rounds_current(game)->table_count)
        return false;
    // A round counts if it has reached its result (R17).
    bool counts = all_are_in(rounds_current(game), PHASE_RESULT);
    int step = game_step(game);
    if (counts)
        close_round(game);
    else
        rounds_free(&game->rounds[game->state.round - 1]);
    game->state.closed_step = step + 1;
    game->state.end = *end;
    game->state.paused = false;
    return true;
}

int game_round(const Game *game) {
    return game->state.round;
}

int game_table_count(const Game *game, int round) {
    return round >= 1 && round <= ROUNDS_MAX ? game->rounds[round - 1].table_count : 0;
}

const Table *game_table(const Game *game, int round, int table) {
    assert(table >= 0 && table < game_table_count(game, round));
    return game->rounds[round - 1].tables[table].table;
}

Table *game_current_table(Game *game, int table) {
    assert(table >= 0 && table < rounds_current(game)->table_count);
    return rounds_current(game)->tables[table].table;
}

const Face *const *game_holder(const Game *game, int round) {
    assert(game_table_count(game, round) > 0);
    return (const Face *const *)game->rounds[round - 1].holder;
}

const TablePlan *game_table_plan(const Game *game, int round, int table) {
    assert(table >= 0 && table < game_table_count(game, round));
    return &game->rounds[round - 1].tables[table].plan;
}

TablePlan game_drawers(const Game *game, int round, int table) {
    assert(table >= 0 && table < game_table_count(game, round));
    TablePlan plan;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        plan.places[seat] = rounds_drawers_place(&game->rounds[round - 1].tables[table], seat);
    return plan;
}

Seating game_seating(const Game *game, int place) {
    return place < game->place_count ? game->places[place].state.seating : (Seating){0, NO_SEAT};
}

TablePlan game_neighbours(const Game *game, int table) {
    TablePlan plan = EMPTY_TABLE_PLAN;
    for (int place = 0; place < game->place_count; place++) {
        Seating seating = game->places[place].state.seating;
        if (seating.seat != NO_SEAT && seating.table == table)
            plan.places[seating.seat] = place;
    }
    return plan;
}

void game_forget_ink(Game *game) {
    for (const GameRound *round = game->rounds; round < game->rounds + ROUNDS_MAX; round++)
        for (int i = 0; i < round->table_count; i++)
            table_forget_ink(round->tables[i].table);
}
