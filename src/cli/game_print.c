#include "cli/game_print.h"

#include "base/memory.h"
#include "cli/cli.h"
#include "cli/terminal.h"
#include "protocol/codec.h"
#include "protocol/gallery.h"
#include "protocol/journal.h"

#include <stdlib.h>
#include <string.h>

enum { DRAWING_COLUMNS = 36, AVATAR_COLUMNS = 20 };

// Every name that anybody has had in it, and every avatar, whether or not it is still shown.
static bool apply_and_print(void *game, const Record *record) {
    const GameRecord *in_game = record->type == RECORD_IN_GAME ? record->game.record : NULL;
    if (in_game && (in_game->type == GAME_PERSON || in_game->type == GAME_RENAME)) {
        const PersonRecord *known = game_person(game, in_game->person.member);
        if (!known || strcmp(known->name, in_game->person.name) != 0) {
            printf("%s %d: ", in_game->person.bot ? "Bot" : "Person", in_game->person.member);
            terminal_print_quoted(in_game->person.name);
            puts(known ? ", renamed" : "");
        }
    } else if (in_game && in_game->type == GAME_PORTRAIT && in_game->portrait.ink.size) {
        printf("The avatar of person %d:\n", in_game->portrait.member);
        terminal_print_ink(in_game->portrait.ink, AVATAR_COLUMNS);
    }
    return journal_apply_to_game(game, record);
}

static Game *read_game(const StoredGame *stored, RecordVisitor *visit) {
    Game *game = game_new((GamePorts){.keeps_ink = true});
    int bad_line = journal_read(stored->records.data, stored->records.size, visit, game);
    if (!bad_line)
        return game;
    cli_fail(EXIT_FAILURE, "the game is damaged at record %d", bad_line);
    game_free(game);
    return NULL;
}

// A term is a secret until the round's result.
static void print_term(const Game *game, DrawingId id) {
    TableSight sight;
    table_sight(game_table(game, id.round, id.table), &sight);
    for (int i = 0; i < sight.result.pile_count; i++) {
        Secret secret = sight.result.piles[i].revealed.secret;
        if (sight.result.piles[i].seat != id.seat)
            continue;
        const Face *face = game_holder(game, id.round)[secret.letter];
        fputs(", for ", stdout);
        terminal_print_quoted(face_reference_text(face)->terms[secret.number - 1]);
    }
}

static void print_drawing(const Game *game, DrawingId id) {
    DrawingSight drawing = game_drawing(game, id, NO_MEMBER);
    const PersonRecord *drawer = game_person(game, drawing.drawer);
    if (!drawer)
        return;
    const Bytes *log = &table_sheet(game_table(game, id.round, id.table), id.seat)->log;
    printf("\nRound %d, by ", id.round);
    terminal_print_quoted(drawing.name ? drawing.name : drawer->name);
    print_term(game, id);
    printf("%s%s\n", drawing.hidden ? ", hidden" : "",
           drawing.erased ? ", removed by its artist"
           : log->size    ? ""
                          : ", blank");
    terminal_print_ink((Blob){(const uint8_t *)log->data, log->size}, DRAWING_COLUMNS);
}

bool game_print_text(const StoredGame *stored) {
    printf("Game %d of room %s is %s.\n\n", stored->number, stored->code,
           stored->finished_s ? "finished" : "not finished");
    Game *game = read_game(stored, apply_and_print);
    if (!game)
        return false;
    for (DrawingId id = {.round = 1}; id.round <= game_round(game); id.round++)
        for (id.table = 0; id.table < game_table_count(game, id.round); id.table++)
            for (id.seat = 0; id.seat < SEAT_COUNT; id.seat++)
                print_drawing(game, id);
    if (game_key(game))
        printf("\nGallery: /r/%s/g/%s\n", stored->code, game_key(game));
    game_free(game);
    return true;
}

static void fill_in_ink(const Game *game, GalleryRound *round, Scratch *scratch) {
    for (GalleryPile *pile = round->piles; pile < round->piles + round->pile_count; pile++) {
        const Table *table = game_table(game, round->round, round->table);
        const Bytes *log = &table_sheet(table, pile->pile.seat)->log;
        Bytes text = {0};
        bytes_add_text(&text, "");
        base64_write(log->data, log->size, &text);
        pile->ink = scratch_keep(scratch, text.data);
    }
}

static json_t *gallery_json(const StoredGame *stored, const Game *game) {
    Library *library = library_new();
    Scratch scratch = {0};
    GalleryView view;
    Asker asker = {.part.place = NO_PLACE, .reader = {"en", 1, ""}};
    view_of_gallery(game, library, asker, &view);
    view.code = stored->code;
    view.finished_s = stored->finished_s;
    for (int i = 0; i < view.round_count; i++)
        fill_in_ink(game, &view.rounds[i], &scratch);
    json_t *json = codec_write(must(json_object()), &gallery_view_schema, &view, WRITE_ALL);
    json_object_del(json, "you");
    gallery_view_free(&view);
    scratch_free(&scratch);
    library_free(library);
    return json;
}

// An export may be passed on, so it has nothing by which a device could be recognised.
static json_t *records_json(const StoredGame *stored) {
    json_t *records = must(json_array());
    for (const char *line = stored->records.data; *line; line = strchr(line, '\n') + 1) {
        json_t *record = must(json_loadb(line, strcspn(line, "\n"), 0, NULL));
        json_object_del(record, "tokenHash");
        json_array_append_new(records, record);
    }
    return must(
        json_pack("{ss si so}", "code", stored->code, "game", stored->number, "records", records));
}

// In ASCII, since JSON lets through the control characters from U+0080 on.
bool game_print_json(const StoredGame *stored) {
    Game *game = read_game(stored, journal_apply_to_game);
    if (!game)
        return false;
    json_t *json = game_key(game) ? gallery_json(stored, game) : records_json(stored);
    bool written = json_dumpf(json, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII) == 0 &&
                   putchar('\n') != EOF && fflush(stdout) == 0;
    if (!written)
        cli_fail(EXIT_FAILURE, "the export could not be written");
    json_decref(json);
    game_free(game);
    return written;
}
