// A table's life, its moves and its ink.
#include "base/memory.h"
#include "table/internal.h"

#include <assert.h>
#include <stdlib.h>

Table *table_new(TableSetup setup, const TablePorts *ports) {
    Table *table = must_alloc(sizeof *table);
    table->ports = ports;
    table->state.setup = setup;
    table->state.round = NEW_ROUND;
    table->state.step = setup.first_step;
    table->state.time_limit_ms = setup.time_limit_s * INT64_C(1000);
    table->state.phase_began_ms = ports->clock_ms;
    return table;
}

void table_free(Table *table) {
    table_forget_ink(table);
    free(table->guests);
    free(table);
}

void table_emit(Table *table, TableRecord record) {
    // Ink goes first: the move may freeze the sheet that it belongs to.
    table_record_ink(table);
    table->ports->record(table->ports->context, table->state.setup.number, &record);
    bool applied = table_apply(table, &record);
    assert(applied);
    (void)applied;
}

void table_set_company(Table *table, const Company *company) {
    assert(!(company->present & ~company->people) && !(company->present & company->long_away));
    table->company = *company;
}

SeatSet table_seats_taken(const Table *table) {
    return table->company.people | bots_seats(table);
}

void table_settle(Table *table) {
    votes_settle(table);
    // Before, so that the table does not wait for them, and after, for the phase that may follow.
    bots_settle(table);
    waiting_settle(table);
    bots_settle(table);
}

static bool changes_nothing(const Table *table, const Move *move) {
    const Player *player = &table->state.round.players[move->seat];
    return (move->kind == MOVE_READY && move->on == player->ready) ||
           (move->kind == MOVE_PENCIL && move->on == player->pencil_down);
}

Refusal table_check_move(const Table *table, const Move *move) {
    Refusal refusal = round_check(&table->state.round, move);
    if (refusal)
        return refusal;
    bool takes_back = (move->kind == MOVE_READY || move->kind == MOVE_PENCIL) && !move->on &&
                      !changes_nothing(table, move);
    return takes_back && table->state.seats[move->seat].take_backs >= TAKE_BACKS_MAX
               ? REFUSE_TOO_MANY_CHANGES
               : ACCEPTED;
}

void table_move(Table *table, const Move *move) {
    if (changes_nothing(table, move))
        return;
    if (move->kind == MOVE_READY) {
        table_emit(table, (TableRecord){TABLE_READY, .ready = {move->seat, move->on}});
    } else if (move->kind == MOVE_PENCIL) {
        table_emit(table, (TableRecord){TABLE_PENCIL, .pencil = {move->seat, move->on}});
    } else if (move->kind == MOVE_GUESS) {
        table_emit(table, (TableRecord){TABLE_GUESS, .guess = {move->seat, move->pile, move->number,
                                                               move->letter}});
    } else {
        assert(move->kind == MOVE_FINISH);
        table_emit(table, (TableRecord){TABLE_FINISH, .finish = {move->seat, move->stars}});
    }
}

void table_skip_show(Table *table) {
    if (!table->state.show_skipped)
        table_emit(table, (TableRecord){.type = TABLE_SKIP});
}

Refusal table_check_drawing(const Table *table, int seat) {
    return round_check_drawing(&table->state.round, seat);
}

Refusal table_draw(Table *table, int seat, const InkBatch *ink) {
    assert(!table_check_drawing(table, seat));
    return sheet_write(&table->sheets[seat], ink->offset, ink->data, ink->size);
}

void table_record_ink(Table *table) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Bytes *log = &table->sheets[seat].log;
        size_t from = table->ink_recorded[seat];
        assert(from <= log->size);
        if (from == log->size)
            continue;
        table->ink_recorded[seat] = log->size;
        Blob ink = {(const uint8_t *)log->data + from, log->size - from};
        table->ports->record(table->ports->context, table->state.setup.number,
                             &(TableRecord){TABLE_INK, .ink = {seat, (int)from, ink}});
    }
}

const Sheet *table_sheet(const Table *table, int seat) {
    return &table->sheets[seat];
}

void table_forget_ink(Table *table) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        sheet_wipe(&table->sheets[seat]);
        table->ink_recorded[seat] = 0;
    }
    bots_free(table);
}
