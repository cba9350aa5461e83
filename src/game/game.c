// A game's life: its records, its clock, and giving its tables their turns.
#include "base/memory.h"
#include "game/internal.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void pass_on_record(void *context, int table, const TableRecord *record) {
    Game *game = context;
    game->ports.record(game->ports.context, &(GameRecord){GAME_AT_TABLE, game->table_ports.clock_ms,
                                                          .table = {table, record}});
}

Game *game_new(GamePorts ports) {
    Game *game = must_alloc(sizeof *game);
    game->ports = ports;
    game->table_ports =
        (TablePorts){.random = ports.random, .record = pass_on_record, .context = game};
    return game;
}

void game_free(Game *game) {
    if (!game)
        return;
    for (int round = 0; round < ROUNDS_MAX; round++)
        rounds_free(&game->rounds[round]);
    for (int place = 0; place < game->place_count; place++)
        bytes_free(&game->places[place].portrait);
    free(game->places);
    free(game->people);
    free(game);
}

static bool begin(Game *game, const GameBegin *record) {
    if (game->state.begin.number || settings_find_fault(&record->shape))
        return false;
    game->state.begin = *record;
    game->state.closed_step = record->step;
    people_add_places(game, SEAT_COUNT);
    return true;
}

static bool set_time_left(Game *game, TimeRecord record) {
    EACH_TABLE(game) {
        table_note_time_left(at->table, record.left_ms);
    }
    game->state.changes++;
    return game_phase(game) == PHASE_PLAY;
}

static bool apply_at_table(const Game *game, const GameTable *at, const TableRecord *record) {
    if (record->type == TABLE_DEAL &&
        (record->deal.second_count != 0) != game->state.begin.shape.duet)
        return false;
    for (int seat = 0; seat < SEAT_COUNT && record->type == TABLE_DEAL; seat++)
        if (record->deal.secrets[seat].number && at->plan.places[seat] == NO_PLACE)
            return false;
    return table_apply(at->table, record);
}

static bool apply_by_type(Game *game, const GameRecord *record) {
    const GameRound *round = rounds_current(game);
    switch (record->type) {
    case GAME_BEGIN:
        return begin(game, &record->begin);
    case GAME_PERSON:
        return people_apply(game, &record->person);
    case GAME_PLACE:
        return people_apply_place(game, record->place);
    case GAME_PORTRAIT:
        return people_apply_portrait(game, &record->portrait);
    case GAME_EXCLUDE:
        return people_exclude(game, record->exclude.member);
    case GAME_ERASE:
        return people_apply_erase(game, record->erase.member);
    case GAME_PREVIEW:
        return rounds_open(game, &record->preview);
    case GAME_REPLACE:
        return rounds_replace(game, &record->replace);
    case GAME_RESEAT:
        return rounds_reseat(game, &record->reseat);
    case GAME_UNKNOWN:
        return unknown_apply(game, record->unknown);
    case GAME_TIME:
        return set_time_left(game, record->time);
    case GAME_RENAME:
        return people_apply_rename(game, &record->person);
    case GAME_PAUSE:
        game->state.paused = record->pause.on;
        game->state.changes++;
        return round->table_count > 0;
    case GAME_END:
        return rounds_end(game, &record->end);
    case GAME_HIDE:
    case GAME_BLANK:
    case GAME_APPROVE:
    case GAME_WITHDRAW:
    case GAME_HEART:
        return marks_apply(game, record->type, &record->mark);
    case GAME_AT_TABLE:
        return record->table.number < round->table_count &&
               apply_at_table(game, &round->tables[record->table.number], record->table.record);
    }
    return false;
}

static bool is_mark(const GameRecord *record) {
    return record->type >= GAME_HIDE && record->type <= GAME_HEART;
}

bool game_apply(Game *game, const GameRecord *record) {
    if (!game->state.begin.number && record->type != GAME_BEGIN)
        return false;
    if (!is_mark(record) && record->at_ms < game->table_ports.clock_ms)
        return false;
    if (!is_mark(record))
        game->table_ports.clock_ms = record->at_ms;
    return apply_by_type(game, record);
}

void game_emit(Game *game, GameRecord record) {
    // Ink goes first: the record may close the round that it belongs to.
    game_record_ink(game);
    record.at_ms = is_mark(&record) ? 0 : game->table_ports.clock_ms;
    game->ports.record(game->ports.context, &record);
    bool applied = game_apply(game, &record);
    assert(applied);
    (void)applied;
    game_update_tables(game);
}

static Company company_at(const Game *game, const GameTable *table) {
    Company company = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Place *place =
            table->plan.places[seat] == NO_PLACE ? NULL : &game->places[table->plan.places[seat]];
        if (!place || !place->state.taken)
            continue;
        company.bots[seat] = game->people[place->state.person].record.bot;
        if (company.bots[seat])
            continue;
        company.people |= SEAT_BIT(seat);
        company.present |= place->presence == PRESENT ? SEAT_BIT(seat) : 0;
        company.expected |= place->presence == EXPECTED ? SEAT_BIT(seat) : 0;
        company.long_away |= place->presence == LONG_AWAY ? SEAT_BIT(seat) : 0;
    }
    return company;
}

void game_update_tables(Game *game) {
    bool anyone_present = false;
    EACH_TABLE(game) {
        Company company = company_at(game, at);
        anyone_present |= company.present != 0;
        table_set_company(at->table, &company);
    }
    game->table_ports.clock_runs =
        !game->state.paused && !game->stalled && (anyone_present || game_phones_may_be_dark(game));
}

void game_set_presence(Game *game, const Presence *presence, bool stalled) {
    for (int place = 0; place < game->place_count; place++)
        game->places[place].presence = presence[place];
    game->stalled = stalled;
    game_update_tables(game);
}

bool game_phones_may_be_dark(const Game *game) {
    EACH_TABLE(game) {
        if (game->state.begin.shape.paper && table_phase(at->table) == PHASE_PLAY)
            return true;
    }
    return false;
}

bool game_clock_runs(const Game *game) {
    return game->table_ports.clock_runs;
}

void game_pass_time(Game *game, int64_t ms) {
    assert(ms >= 0);
    game->table_ports.clock_ms += game_clock_runs(game) ? ms : 0;
}

void game_settle(Game *game) {
    bool was_dark = game_phones_may_be_dark(game);
    EACH_TABLE(game) {
        table_settle(at->table);
    }
    if (was_dark != game_phones_may_be_dark(game))
        game_update_tables(game);
}

int64_t game_wait_ms(const Game *game) {
    int64_t soonest_ms = NEVER;
    EACH_TABLE(game) {
        int64_t wait_ms = table_wait_ms(at->table);
        soonest_ms = wait_ms < soonest_ms ? wait_ms : soonest_ms;
    }
    return soonest_ms;
}

bool game_round_is_done(const Game *game) {
    EACH_TABLE(game) {
        if (!table_is_done(at->table))
            return false;
    }
    return rounds_current(game)->table_count > 0;
}

// All tables are dealt at once, so none is in play while another is in the preview.
Phase game_phase(const Game *game) {
    EACH_TABLE(game) {
        if (table_phase(at->table) != PHASE_RESULT)
            return table_phase(at->table);
    }
    return rounds_current(game)->table_count ? PHASE_RESULT : PHASE_OVER;
}

bool game_is_sound(const Game *game) {
    int in_preview = 0;
    EACH_TABLE(game) {
        in_preview += table_phase(at->table) == PHASE_PREVIEW;
    }
    return game->state.round > 0 &&
           (!in_preview || in_preview == rounds_current(game)->table_count);
}

bool game_can_deal(const Game *game) {
    EACH_TABLE(game) {
        if (!table_can_deal(at->table))
            return false;
    }
    return rounds_current(game)->table_count > 0;
}

void game_deal(Game *game) {
    EACH_TABLE(game) {
        table_deal(at->table);
    }
    game_update_tables(game);
}

void game_complete_round(Game *game) {
    bool has_result = false;
    EACH_TABLE(game) {
        has_result |= table_phase(at->table) == PHASE_RESULT;
    }
    EACH_TABLE(game) {
        if (has_result)
            table_stop_play(at->table);
    }
}

// Those that are still in play have the same time left.
int64_t game_time_left_ms(const Game *game) {
    EACH_TABLE(game) {
        if (table_phase(at->table) == PHASE_PLAY)
            return table_time_left_ms(at->table);
    }
    return NEVER;
}

void game_record_ink(Game *game) {
    EACH_TABLE(game) {
        table_record_ink(at->table);
    }
}

bool game_bots_are_playing(const Game *game) {
    EACH_TABLE(game) {
        if (table_bots_are_playing(at->table))
            return true;
    }
    return false;
}

void game_let_bots_play(Game *game, uint64_t seed, bool *may_judge) {
    if (!game_bots_are_playing(game))
        return;
    HolderTerms holder;
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        memcpy(holder.terms[letter],
               face_reference_text(rounds_current(game)->holder[letter])->terms,
               sizeof holder.terms[letter]);
    EACH_TABLE(game) {
        table_let_bots_play(at->table, &holder, seed, may_judge);
    }
}

int game_step(const Game *game) {
    int step = game->state.closed_step;
    EACH_TABLE(game) {
        step = table_step(at->table) > step ? table_step(at->table) : step;
    }
    return step;
}

const GameBegin *game_beginning(const Game *game) {
    return &game->state.begin;
}

const char *game_key(const Game *game) {
    return *game->state.end.key ? game->state.end.key : NULL;
}

bool game_is_paused(const Game *game) {
    return game->state.paused;
}

Refusal game_check_change(const Game *game) {
    return game->state.changes < GAME_CHANGES_MAX ? ACCEPTED : REFUSE_TOO_MANY_CHANGES;
}
