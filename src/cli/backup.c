// kritzel backup: copies the journal while a server may be writing it.
#include "cli/cli.h"
#include "cli/flags.h"
#include "store/sqlite_file.h"

#include <stdlib.h>
#include <string.h>

static bool back_up(const char *journal, const char *target, Bytes *error) {
    if (!store_is_shared(journal) && !store_is_shared(target))
        return store_check_place(target, error) && sqlite_file_backup(journal, target, error);
    bytes_add_text(error,
                   "backup is for files. For PostgreSQL, use kritzel copy FROM TO, or pg_dump.");
    return false;
}

int cli_backup(int argc, char **argv) {
    // The one argument that is neither a flag nor a flag's value.
    int at = 1;
    while (at < argc && strncmp(argv[at], "--", 2) == 0)
        at += strchr(argv[at], '=') ? 1 : 2;
    if (at >= argc)
        return cli_fail(EXIT_USAGE, "usage: kritzel backup FILE [--data JOURNAL]");
    const char *target = argv[at];
    memmove(&argv[at], &argv[at + 1], (argc - at) * sizeof *argv);

    ServeFlags flags;
    Bytes error = {0};
    Bytes path = {0};
    int status = EXIT_USAGE;
    if (flags_read(&flags, argc - 1, argv, &error))
        status = flags_find_journal(&flags, &path, &error) && back_up(path.data, target, &error)
                     ? EXIT_SUCCESS
                     : EXIT_FAILURE;
    if (status == EXIT_SUCCESS)
        printf("Copied %s to %s\n", path.data, target);
    else
        cli_fail(status, "%s", error.data);
    bytes_free(&error);
    bytes_free(&path);
    return status;
}
