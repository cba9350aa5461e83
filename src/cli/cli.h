// The subcommands. Each takes its own arguments, with its name first, and returns the exit status.
#pragma once

#include <jansson.h>
#include <stdio.h>

enum { EXIT_USAGE = 2 };

int cli_serve(int argc, char **argv);
int cli_score(int argc, char **argv);
int cli_backup(int argc, char **argv);
int cli_copy(int argc, char **argv);
int cli_reports(int argc, char **argv);
int cli_rooms(int argc, char **argv);
int cli_room(int argc, char **argv);
int cli_game(int argc, char **argv);
int cli_deck(int argc, char **argv);
int cli_bot(int argc, char **argv);

// Prints one line on standard error, and returns `status`.
int cli_fail(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Answers one JSON object. An answer with "error" counts as a failure.
typedef json_t *LineAnswerer(const json_t *object, void *context);
json_t *cli_error_json(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Reads a JSON object from each line of the file (NULL or "-" for standard input) and prints an
// answer for each. Returns the exit status.
int cli_answer_lines(const char *path, LineAnswerer *answer, void *context);
