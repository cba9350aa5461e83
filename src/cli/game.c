// kritzel game: finding one by its number or a link, and then showing, exporting or deleting it.
#include "cli/game_print.h"
#include "cli/operator.h"
#include "hub/hub.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ENTRIES_PER_STEP = 200, STEP_REST_US = 20000, IDLE_STEPS_MAX = 100 };

static int fail_usage(void) {
    return cli_fail(EXIT_USAGE, "usage: kritzel game show|export|delete CODE NUMBER, or with the "
                                "link to a gallery or challenge in place of these two");
}

static bool copy_key(const char *text, size_t digits, char *key) {
    snprintf(key, STORE_KEY_BYTES + 1, "%.*s", (int)digits, text);
    return strspn(text, "0123456789abcdef") == digits;
}

// The job that reads the game which a link leads to, or NULL.
static Job *follow_link(const char *link) {
    Job *job = job_new(JOB_READ_GAME, "");
    for (const char *at = link; (at = strchr(at, '/')); at++) {
        if (strncmp(at, "/g/", 3) == 0 && at - link >= CODE_LETTERS &&
            hub_parse_code(at - CODE_LETTERS, CODE_LETTERS, job->code) &&
            copy_key(at + 3, GAME_KEY_DIGITS, job->reading.key))
            return job;
        if (strncmp(at, "/c/", 3) == 0 && copy_key(at + 3, CHALLENGE_ID_DIGITS, job->reading.key)) {
            job->kind = JOB_READ_CHALLENGE;
            return job;
        }
    }
    job_free(job);
    return NULL;
}

static int find_by_link(Operator *command, char code[CODE_LETTERS + 1], int *number) {
    Job *job = follow_link(command->words[1]);
    if (!job)
        return fail_usage();
    job->reading.seq = INT64_MAX;
    int status = !operator_open(command) || !operator_do(command, job) ? EXIT_FAILURE
                 : job->status != STORE_OK ? cli_fail(EXIT_FAILURE, "that link leads to no game")
                                           : EXIT_SUCCESS;
    memcpy(code, job->reading.room, CODE_LETTERS + 1);
    *number = job->reading.game;
    job_free(job);
    return status;
}

static int find_by_number(Operator *command, char code[CODE_LETTERS + 1], int *number) {
    char *end;
    long given = strtol(command->words[2], &end, 10);
    if (*end || given < 1 || given > INT_MAX)
        return cli_fail(EXIT_USAGE, "a game's number is a whole number from 1");
    *number = (int)given;
    if (!operator_parse_code(command->words[1], code))
        return EXIT_USAGE;
    return operator_open(command) ? EXIT_SUCCESS : EXIT_FAILURE;
}

// Also fills in when it was finished.
static StoreStatus look_up(const Operator *command, StoredGame *game) {
    Job *list = QUERY(QUERY_GAMES, game->code);
    StoreStatus status = operator_do(command, list) ? STORE_MISSING : STORE_FAILED;
    for (int row = 0; status == STORE_MISSING && row < list->query.row_count; row++) {
        if (query_number(&list->query, row, 0) != game->number)
            continue;
        game->finished_s = query_number(&list->query, row, 2);
        status = STORE_OK;
    }
    job_free(list);
    return status;
}

static bool print_game(const Operator *command, StoredGame *game,
                       bool (*print)(const StoredGame *stored)) {
    enum { STREAM = 2, RECORDS = 4 };
    Job *job = QUERY(QUERY_STREAMS, game->code, DIGITS(game->number));
    bool good = operator_do(command, job);
    bytes_add_text(&game->records, "");
    for (int row = 0; good && row < job->query.row_count; row++)
        if (query_number(&job->query, row, STREAM) == game->number)
            bytes_add_text(&game->records, query_text(&job->query, row, RECORDS));
    job_free(job);
    good = good && print(game);
    bytes_free(&game->records);
    return good;
}

// As the sweep does it. The first step makes the game unreachable, and the rests let a server
// write. A step does nothing while another node has the room's row locked.
static bool delete_game(const Operator *command, StoredGame *game) {
    StoreStatus status = STORE_OK;
    for (int idle_steps = 0; status == STORE_OK && idle_steps < IDLE_STEPS_MAX;) {
        Job *step = job_new(JOB_PRUNE, game->code);
        step->pruning = (Pruning){game->number, INT64_MAX, .entries_max = ENTRIES_PER_STEP};
        status = operator_do(command, step) ? look_up(command, game) : STORE_FAILED;
        idle_steps += !step->pruning.has_more;
        job_free(step);
        usleep(STEP_REST_US);
    }
    if (status == STORE_MISSING)
        printf("Deleted game %d of room %s.\n", game->number, game->code);
    if (status == STORE_OK)
        cli_fail(EXIT_FAILURE, "the room is locked in the database; try again");
    return status == STORE_MISSING;
}

static int run(Operator *command) {
    const char *verb =
        command->word_count == 2 || command->word_count == 3 ? command->words[0] : "";
    bool shows = strcmp(verb, "show") == 0;
    bool deletes = strcmp(verb, "delete") == 0;
    if (!shows && !deletes && strcmp(verb, "export") != 0)
        return fail_usage();
    char code[CODE_LETTERS + 1];
    StoredGame game = {.code = code};
    int status = command->word_count == 2 ? find_by_link(command, code, &game.number)
                                          : find_by_number(command, code, &game.number);
    if (status != EXIT_SUCCESS)
        return status;
    StoreStatus found = look_up(command, &game);
    if (found == STORE_MISSING)
        return cli_fail(EXIT_FAILURE, "there is no game %d in room %s", game.number, code);
    bool good = found == STORE_OK &&
                (deletes ? delete_game(command, &game)
                         : print_game(command, &game, shows ? game_print_text : game_print_json));
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

int cli_game(int argc, char **argv) {
    return operator_run(argc, argv, run);
}
