// kritzel serve: opens the port and the journal, says where to play, and serves.
#include "bot/recognise.h"
#include "cli/cli.h"
#include "cli/flags.h"
#include "net/address.h"
#include "net/invite.h"
#include "upgrade/upgrade.h"

#include <sodium.h>
#include <string.h>
#include <sys/resource.h>

static uint32_t system_random(void *unused, uint32_t bound) {
    (void)unused;
    return randombytes_uniform(bound);
}

// The usual soft limit of 1,024 files would be 170 tables.
static void raise_file_limit(void) {
    const rlim_t enough = 131072;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return;
    limit.rlim_cur = limit.rlim_max < enough ? limit.rlim_max : enough;
    setrlimit(RLIMIT_NOFILE, &limit);
}

static void print_welcome(const ServerOptions *options, int port) {
    const char *host = address_means_all(options->bind) ? "localhost" : options->bind;
    Bytes local = {0};
    Bytes shared = {0};
    bytes_printf(&local, strchr(host, ':') ? "http://[%s]:%d/" : "http://%s:%d/", host, port);
    invite_base(options, local.data, &shared);
    printf("\nKritzel is ready. Open this address or scan the code, and start a table:\n\n  %s\n\n",
           shared.data);
    invite_print(shared.data, stdout);
    if (strcmp(local.data, shared.data) != 0)
        printf("\nOn this machine: %s", local.data);
    printf("\nStop with Ctrl-C.\n");
    fflush(stdout);
    bytes_free(&local);
    bytes_free(&shared);
}

static bool serve(ServeFlags *flags, Bytes *error) {
    Server *server = server_open(&flags->server, error);
    if (!server)
        return false;
    Bytes path = {0};
    Store *store = flags_find_journal(flags, &path, error)
                       ? store_open(path.data, STORE_TO_WRITE, error)
                       : NULL;
    bytes_free(&path);
    bool usable = store && upgrade_journal(store, flags->server.hub.library, error);
    if (usable) {
        print_welcome(&flags->server, server_port(server));
        server_run(server, store);
    }
    if (store)
        store->close(store);
    server_close(server);
    return usable;
}

int cli_serve(int argc, char **argv) {
    ServeFlags flags;
    Bytes error = {0};
    int status = EXIT_USAGE;
    if (flags_read(&flags, argc, argv, &error)) {
        log_set_level(flags.log_level);
        recognise_prepare();
        raise_file_limit();
        Library *library = library_new();
        flags.server.hub.library = library;
        flags.server.hub.shared = flags.data && store_is_shared(flags.data);
        flags.server.hub.watched = true;
        flags.server.hub.random = (Random){system_random, NULL};
        bool installed = !flags.decks || library_install(library, flags.decks, &error);
        status = installed && flags_read_host_password(&flags, &error) && serve(&flags, &error)
                     ? EXIT_SUCCESS
                     : EXIT_FAILURE;
        library_free(library);
    }
    if (status != EXIT_SUCCESS)
        cli_fail(status, "%s", error.data);
    bytes_free(&error);
    return status;
}
