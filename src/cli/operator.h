// What the operator's commands share. They work on the journal itself, beside any running server.
#pragma once

#include "cli/cli.h"
#include "room/room.h"
#include "store/store.h"

typedef struct {
    int word_count;
    char **words; // the arguments that are no flags, after the command's name
    Store *store; // NULL until it is opened
    Bytes journal;
} Operator;

// Reads the flags and calls `run`. Returns the exit status.
int operator_run(int argc, char **argv, int (*run)(Operator *command));

// These two say on standard error why they fail.
bool operator_open(Operator *command);
bool operator_parse_code(const char *text, char code[CODE_LETTERS + 1]);

// Runs the job, and says so if the journal fails. The job is still the caller's.
bool operator_do(const Operator *command, Job *job);
