// Picks the subcommand.
#include "base/memory.h"
#include "cli/cli.h"
#include "cli/flags.h"

#include <sodium.h>
#include <stdarg.h>
#include <string.h>

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *usage;
    const char *help;
} subcommands[] = {
    {"serve", cli_serve, "[serve] [FLAGS]", "host games"},
    {"backup", cli_backup, "backup FILE [--data J]",
     "copy the journal's file, even while a server runs"},
    {"copy", cli_copy, "copy FROM TO", "copy all games between SQLite and PostgreSQL"},
    {"reports", cli_reports, "reports [settle ID...]", "list the open reports, or settle some"},
    {"rooms", cli_rooms, "rooms", "list the rooms, the latest first"},
    {"room", cli_room, "room show|close|open CODE", "look at a room, or shut everyone out of it"},
    {"game", cli_game, "game show|export|delete G",
     "look at a game, print it as JSON, or delete it"},
    {"score", cli_score, "score [FILE]", "referee recorded rounds, one JSON object a line"},
    {"deck", cli_deck, "deck show LANGUAGE|FILE",
     "print a deck as clean CSV, or say what is wrong"},
    {"bot", cli_bot, "bot guess [FILE]", "tell what drawings show, one JSON object a line"},
};

int cli_fail(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("kritzel: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return status;
}

static void print_help(void) {
    puts("Kritzel: everyone draws at once, everyone guesses at once.\n\nUsage:");
    for (int i = 0; i < COUNT_OF(subcommands); i++)
        printf("  kritzel %-25s %s\n", subcommands[i].usage, subcommands[i].help);
    puts("  kritzel --help | --version\n\n"
         "G is a room's code and a game's number, or the link to a gallery or challenge.\n"
         "reports, rooms, room and game take --data, and work while a server runs.\n\nFlags of "
         "serve:");
    flags_print_help();
    puts("\nEach flag may be set in the environment: --public-url is KRITZEL_PUBLIC_URL.");
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            print_help();
            return EXIT_SUCCESS;
        }
        if (strcmp(argv[i], "--version") == 0) {
            puts("kritzel " KRITZEL_VERSION);
            return EXIT_SUCCESS;
        }
    }
    if (sodium_init() < 0)
        return cli_fail(EXIT_FAILURE, "the system has no source of randomness");
    if (argc < 2 || argv[1][0] == '-')
        return cli_serve(argc, argv);
    for (int i = 0; i < COUNT_OF(subcommands); i++)
        if (strcmp(argv[1], subcommands[i].name) == 0)
            return subcommands[i].run(argc - 1, argv + 1);
    return cli_fail(EXIT_USAGE, "unknown command %.*s; see kritzel --help",
                    flags_name_length(argv[1]), argv[1]);
}
