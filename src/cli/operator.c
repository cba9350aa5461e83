#include "cli/operator.h"

#include "base/memory.h"
#include "cli/flags.h"

#include <stdlib.h>
#include <string.h>

int operator_run(int argc, char **argv, int (*run)(Operator *command)) {
    Operator command = {.words = must_alloc(argc * sizeof(char *))};
    int flags_end = 1;
    for (int i = 1; i < argc; i++) {
        if (strncmp(argv[i], "--", 2) != 0) {
            command.words[command.word_count++] = argv[i];
            continue;
        }
        argv[flags_end++] = argv[i];
        if (!strchr(argv[i], '=') && i + 1 < argc)
            argv[flags_end++] = argv[++i];
    }
    argv[flags_end] = NULL;
    ServeFlags flags;
    Bytes error = {0};
    int status = !flags_read(&flags, flags_end, argv, &error)
                     ? cli_fail(EXIT_USAGE, "%s", error.data)
                 : !flags_find_journal(&flags, &command.journal, &error)
                     ? cli_fail(EXIT_FAILURE, "%s", error.data)
                     : run(&command);
    if (command.store)
        command.store->close(command.store);
    bytes_free(&command.journal);
    bytes_free(&error);
    free(command.words);
    return status;
}

bool operator_open(Operator *command) {
    Bytes error = {0};
    command->store = store_open(command->journal.data, STORE_TO_AMEND, &error);
    if (!command->store)
        cli_fail(EXIT_FAILURE, "%s", error.data);
    bytes_free(&error);
    return command->store != NULL;
}

bool operator_parse_code(const char *text, char code[CODE_LETTERS + 1]) {
    bool good = hub_parse_code(text, strlen(text), code);
    if (!good)
        cli_fail(EXIT_USAGE, "a room's code has six letters");
    return good;
}

bool operator_do(const Operator *command, Job *job) {
    command->store->run(command->store, job);
    if (job->status == STORE_FAILED)
        cli_fail(EXIT_FAILURE, "the journal cannot be used; the line above says why");
    return job->status != STORE_FAILED;
}
