// kritzel rooms, and kritzel room: listing them, looking at one, and closing it.
#include "base/memory.h"
#include "cli/operator.h"
#include "cli/terminal.h"
#include "protocol/journal.h"

#include <stdlib.h>
#include <string.h>

enum { AVATAR_COLUMNS = 20 };

static int list_rooms(Operator *command) {
    if (command->word_count)
        return cli_fail(EXIT_USAGE, "usage: kritzel rooms [--data JOURNAL]");
    Job *list = QUERY(QUERY_ROOMS, NULL);
    const Query *rooms = &list->query;
    bool good = operator_open(command) && operator_do(command, list);
    if (good)
        puts("ROOM    LAST WRITE            CURRENT GAME  FINISHED GAMES");
    for (int row = 0; good && row < rooms->row_count; row++) {
        printf("%s  ", query_text(rooms, row, 0));
        terminal_print_time(query_number(rooms, row, 1));
        printf("  %-12s  %s\n", query_number(rooms, row, 2) > 0 ? query_text(rooms, row, 2) : "-",
               query_text(rooms, row, 3));
    }
    job_free(list);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

int cli_rooms(int argc, char **argv) {
    return operator_run(argc, argv, list_rooms);
}

typedef struct {
    MemberState state;
    Bytes avatar;
    bool has_left;
} Guest;

// What the room's records say. Those who have left are in them until the room is next restated.
typedef struct {
    bool closed;
    int host;
    int count;
    Guest *people;
} Register;

static Guest *person_with(Register *room, int member) {
    for (int i = 0; i < room->count; i++)
        if (room->people[i].state.id == member)
            return &room->people[i];
    room->people = must_grow(room->people, room->count, sizeof(Guest));
    room->people[room->count] = (Guest){.state.id = member};
    return &room->people[room->count++];
}

static bool take_record(void *context, const Record *record) {
    Register *room = context;
    if (record->type == RECORD_CLOSE) {
        room->closed = record->close.on;
    } else if (record->type == RECORD_ROOM) {
        room->host = record->room.host;
    } else if (record->type == RECORD_MEMBER) {
        person_with(room, record->member.id)->state = record->member;
    } else if (record->type == RECORD_DEPART) {
        person_with(room, record->depart.member)->has_left = true;
    } else if (record->type == RECORD_AVATAR) {
        Bytes *avatar = &person_with(room, record->avatar.member)->avatar;
        bytes_clear(avatar);
        bytes_add(avatar, record->avatar.ink.data, record->avatar.ink.size);
    }
    return true;
}

static void print_people(const char *code, const Bytes *records) {
    Register room = {0};
    int bad_line = journal_read(records->data, records->size, take_record, &room);
    printf("Room %s is %s%s.\n\n", code, room.closed ? "closed" : "open",
           bad_line ? ", and damaged" : "");
    for (int i = 0; i < room.count; i++) {
        Guest *person = &room.people[i];
        terminal_print_quoted(person->state.name);
        printf("%s%s%s\n", person->state.id == room.host ? ", host" : "",
               person->state.bot ? ", bot" : "", person->has_left ? ", has left" : "");
        terminal_print_ink((Blob){(const uint8_t *)person->avatar.data, person->avatar.size},
                           AVATAR_COLUMNS);
        bytes_free(&person->avatar);
    }
    free(room.people);
}

static void print_games(const char *code, const Query *games) {
    for (int row = 0; row < games->row_count; row++) {
        printf("%sGame %s: ", row ? "" : "\n", query_text(games, row, 0));
        if (!*query_text(games, row, 1)) {
            puts("not finished");
            continue;
        }
        fputs("finished ", stdout);
        terminal_print_time(query_number(games, row, 2));
        printf(", /r/%s/g/%s\n", code, query_text(games, row, 1));
    }
}

static int refuse_code(const char *code) {
    return cli_fail(EXIT_FAILURE, "there is no room %s", code);
}

static int show_room(const Operator *command, const char *code) {
    Job *room = job_new(JOB_PEEK, code);
    Job *games = QUERY(QUERY_GAMES, code);
    int status = !operator_do(command, room) || !operator_do(command, games) ? EXIT_FAILURE
                 : room->status == STORE_MISSING                             ? refuse_code(code)
                                                                             : EXIT_SUCCESS;
    if (status == EXIT_SUCCESS) {
        print_people(code, &room->load.records);
        print_games(code, &games->query);
    }
    job_free(room);
    job_free(games);
    return status;
}

static int set_closed(const Operator *command, const char *code, bool closed) {
    Job *job = job_new(JOB_AMEND, code);
    journal_write(&(Record){RECORD_CLOSE, .close = {closed}},
                  &history_add(&job->history, 0, STREAM_ROOM)->records);
    int status = !operator_do(command, job) ? EXIT_FAILURE
                 : job->status != STORE_OK  ? refuse_code(code)
                                            : EXIT_SUCCESS;
    if (status == EXIT_SUCCESS)
        printf(closed ? "Room %s is closed. Its galleries stay until they are deleted.\n"
                      : "Room %s is open.\n",
               code);
    job_free(job);
    return status;
}

static int run_on_room(Operator *command) {
    const char *verb = command->word_count == 2 ? command->words[0] : "";
    bool shows = strcmp(verb, "show") == 0;
    bool closes = strcmp(verb, "close") == 0;
    if (!shows && !closes && strcmp(verb, "open") != 0)
        return cli_fail(EXIT_USAGE, "usage: kritzel room show|close|open CODE [--data JOURNAL]");
    char code[CODE_LETTERS + 1];
    if (!operator_parse_code(command->words[1], code))
        return EXIT_USAGE;
    if (!operator_open(command))
        return EXIT_FAILURE;
    return shows ? show_room(command, code) : set_closed(command, code, closes);
}

int cli_room(int argc, char **argv) {
    return operator_run(argc, argv, run_on_room);
}
