// A record is a room's, or a game's inside that, or a table's inside that. Its line is flat: the
// type says which it is, because no two of them share a name.
#include "protocol/journal.h"

#include "base/memory.h"
#include "game/game.h"
#include "protocol/codec.h"

#include <string.h>

#define RECORD_CASE(type, name, schema) {name, &(schema)},
static const SchemaCase room_cases[] = {ROOM_RECORDS(RECORD_CASE)};
static const SchemaCase game_cases[] = {GAME_RECORDS(RECORD_CASE)};
static const SchemaCase table_cases[] = {TABLE_RECORDS(RECORD_CASE)};

SCHEMA(sender_schema, NULL, FIELD(Record, by, "by", .optional = true),
       FIELD(Record, n, "n", .optional = true));
SCHEMA(time_schema, NULL, FIELD(GameRecord, at_ms, "at", .optional = true));
SCHEMA(table_number_schema, NULL, FIELD(GameRecord, table.number, "table", .optional = true));

// All members of a union begin at one address, so any of them will do to name it.

void journal_write(const Record *record, Bytes *out) {
    const GameRecord *game = record->type == RECORD_IN_GAME ? record->game.record : NULL;
    const TableRecord *table = game && game->type == GAME_AT_TABLE ? game->table.record : NULL;
    SchemaCase form = table  ? table_cases[table->type]
                      : game ? game_cases[game->type]
                             : room_cases[record->type];
    const void *fields = table  ? (const void *)&table->mover
                         : game ? (const void *)&game->begin
                                : &record->room;

    json_t *line = must(json_pack("{ss}", "type", form.name));
    if (game)
        codec_write(line, &time_schema, game, WRITE_LEAN);
    codec_write(line, &sender_schema, record, WRITE_LEAN);
    if (table)
        codec_write(line, &table_number_schema, game, WRITE_LEAN);
    json_flush(codec_write(line, form.schema, fields, WRITE_LEAN), out);
    bytes_add_byte(out, '\n');
}

// `count` if there is none of that name.
static unsigned find_case(const SchemaCase *cases, int count, const char *name) {
    int at = 0;
    while (at < count && strcmp(cases[at].name, name) != 0)
        at++;
    return at;
}

typedef struct {
    Record room;
    GameRecord game;
    TableRecord table;
    Scratch scratch;
} Line;

static bool read_line(const json_t *json, Line *line) {
    const char *name = json_string_value(json_object_get(json, "type"));
    Scratch *scratch = &line->scratch;
    if (!name || codec_read(json, &sender_schema, &line->room, scratch))
        return false;
    line->room.type = find_case(room_cases, COUNT_OF(room_cases), name);
    if (line->room.type != RECORD_IN_GAME)
        return !codec_read(json, room_cases[line->room.type].schema, &line->room.room, scratch);

    line->room.game.record = &line->game;
    line->game.type = find_case(game_cases, COUNT_OF(game_cases), name);
    if (codec_read(json, &time_schema, &line->game, scratch))
        return false;
    if (line->game.type != GAME_AT_TABLE)
        return !codec_read(json, game_cases[line->game.type].schema, &line->game.begin, scratch);

    line->game.table.record = &line->table;
    line->table.type = find_case(table_cases, COUNT_OF(table_cases), name);
    return line->table.type < COUNT_OF(table_cases) &&
           !codec_read(json, &table_number_schema, &line->game, scratch) &&
           !codec_read(json, table_cases[line->table.type].schema, &line->table.mover, scratch);
}

static bool visit_line(const char *text, size_t size, RecordVisitor *visit, void *context) {
    json_t *json = json_loadb(text, size, 0, NULL);
    Line line;
    memset(&line, 0, sizeof line);
    bool good = read_line(json, &line) && visit(context, &line.room);
    scratch_free(&line.scratch);
    json_decref(json);
    return good;
}

int journal_read(const char *lines, size_t size, RecordVisitor *visit, void *context) {
    int number = 1;
    for (size_t at = 0; at < size; number++) {
        const char *end = memchr(lines + at, '\n', size - at);
        if (!end || !visit_line(lines + at, (size_t)(end - lines) - at, visit, context))
            return number;
        at = (size_t)(end - lines) + 1;
    }
    return 0;
}

bool journal_apply_to_game(void *game, const Record *record) {
    return record->type == RECORD_IN_GAME && game_apply(game, record->game.record);
}
