// kritzel reports: lists what people have reported, and settles it.
#include "cli/operator.h"
#include "cli/terminal.h"

#include <stdlib.h>
#include <string.h>

enum { ID, FILED, ROOM, GAME, DETAILS }; // the columns of QUERY_REPORTS

static const char *text_in(const json_t *details, const char *key) {
    const char *text = json_string_value(json_object_get(details, key));
    return text ? text : "";
}

static void print_subject(const json_t *details, int64_t game) {
    const char *about = text_in(details, "about");
    int round = (int)json_integer_value(json_object_get(details, "round"));
    if (strcmp(about, "game") == 0) {
        fputs(game ? "The whole game" : "The room", stdout);
        return;
    }
    fputs(strcmp(about, "name") == 0 ? "The name " : "A drawing by ", stdout);
    terminal_print_quoted(text_in(details, "name"));
    if (round)
        printf(" in round %d", round);
}

static void print_report(const Query *reports, int row) {
    json_t *details = json_loads(query_text(reports, row, DETAILS), 0, NULL);
    int64_t game = query_number(reports, row, GAME);
    printf("%s  ", query_text(reports, row, ID));
    terminal_print_time(query_number(reports, row, FILED));
    fputs("  ", stdout);
    print_subject(details, game);
    if (*text_in(details, "note")) {
        fputs("\n  Note: ", stdout);
        terminal_print_quoted(text_in(details, "note"));
    }
    if (game)
        printf("\n  Look: kritzel game show %s %d\n\n", query_text(reports, row, ROOM), (int)game);
    else
        printf("\n  Look: kritzel room show %s\n\n", query_text(reports, row, ROOM));
    json_decref(details);
}

static int list_reports(const Operator *command) {
    Job *list = QUERY(QUERY_REPORTS, NULL);
    bool good = operator_do(command, list);
    for (int row = 0; good && row < list->query.row_count; row++)
        print_report(&list->query, row);
    if (good)
        printf("Open reports: %d\n", list->query.row_count);
    job_free(list);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool settle(const Operator *command, const char *id) {
    Job *job = QUERY(QUERY_SETTLE_REPORT, id);
    bool asked = operator_do(command, job);
    bool found = asked && job->query.row_count;
    if (found)
        printf("Settled %s\n", id);
    else if (asked)
        cli_fail(EXIT_FAILURE, "there is no open report %.20s", id);
    job_free(job);
    return found;
}

static int run(Operator *command) {
    if (command->word_count &&
        (command->word_count < 2 || strcmp(command->words[0], "settle") != 0))
        return cli_fail(EXIT_USAGE, "usage: kritzel reports [settle ID...] [--data JOURNAL]");
    if (!operator_open(command))
        return EXIT_FAILURE;
    if (!command->word_count)
        return list_reports(command);
    bool good = true;
    for (int i = 1; i < command->word_count; i++)
        good &= settle(command, command->words[i]);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

int cli_reports(int argc, char **argv) {
    return operator_run(argc, argv, run);
}
