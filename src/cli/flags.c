#include "cli/flags.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/address.h"
#include "net/invite.h"

#include <ctype.h>
#include <errno.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define ROOMS_MAX_DEFAULT "10000"
#define CONNECTIONS_PER_ADDRESS_DEFAULT "500"
#define ROOMS_PER_HOUR_DEFAULT "120"

enum { LINK_BYTES_MAX = 1000 };

// A parser stores the value and returns NULL, or returns what it expected.
typedef const char *Parser(const char *text, void *value);

static bool parse_int(const char *text, void *value, long least, long most) {
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < least || number > most)
        return false;
    *(int *)value = (int)number;
    return true;
}

static const char *as_port(const char *text, void *value) {
    return parse_int(text, value, 0, UINT16_MAX) ? NULL : "a port from 0 to 65535";
}

static const char *as_count(const char *text, void *value) {
    return parse_int(text, value, 1, 100000000) ? NULL : "a whole number from 1 to 100000000";
}

static const char *as_rate(const char *text, void *value) {
    char *end;
    double rate = *(double *)value = strtod(text, &end);
    return !*end && rate >= 1 && rate <= 1000 ? NULL : "a number from 1 to 1000";
}

static const char *as_text(const char *text, void *value) {
    *(const char **)value = text;
    return *text ? NULL : "a value";
}

static const char *as_address(const char *text, void *value) {
    Address address;
    if (strcmp(text, "localhost") == 0)
        text = "127.0.0.1";
    *(const char **)value = text;
    return address_parse(text, strlen(text), &address) ? NULL : "an IP address such as 127.0.0.1";
}

static const char *as_networks(const char *text, void *value) {
    *(const char **)value = text;
    return address_in(&in6addr_any, text) >= 0
               ? NULL
               : "addresses or networks such as 127.0.0.1,10.0.0.0/8";
}

static const char *as_url(const char *text, void *value) {
    *(const char **)value = text;
    return invite_is_address(text) ? NULL : "an address such as https://example.org/kritzel/";
}

static bool is_one_word(const char *text) {
    size_t size = strlen(text);
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at <= ' ' || strchr("\"<>\\\x7f", *at))
            return false;
    return size <= LINK_BYTES_MAX && text_valid_prefix(text, size) == size;
}

// Unlike the public address, it may have a query and a fragment.
static bool is_link(const char *text) {
    size_t scheme = strncasecmp(text, "https://", 8) == 0  ? 8
                    : strncasecmp(text, "http://", 7) == 0 ? 7
                                                           : 0;
    return scheme && strcspn(text + scheme, "/?#:") > 0 && is_one_word(text);
}

static const char *as_link(const char *text, void *value) {
    *(const char **)value = text;
    return is_link(text) ? NULL : "an address such as https://example.org/about";
}

static const char *as_contact(const char *text, void *value) {
    if (strncmp(text, "mailto:", 7) == 0)
        text += 7;
    *(const char **)value = text;
    const char *at = strchr(text, '@');
    bool is_mail = at && at > text && at[1] && !strchr(at + 1, '@') && !strpbrk(text, ":/?#") &&
                   is_one_word(text);
    return is_mail || is_link(text)
               ? NULL
               : "an e-mail address, or one such as https://example.org/contact";
}

static const char *as_level(const char *text, void *value) {
    return log_parse_level(text, value) ? NULL : "debug, info, warn or error";
}

#define AT(member) offsetof(ServeFlags, member)
static const struct {
    const char *name;
    const char *argument;
    Parser *parse;
    size_t offset;
    const char *fallback;
    const char *help;
} table[] = {
    {"port", "N", as_port, AT(server.port), "8080", "port to listen on; 0 for any free one"},
    {"bind", "ADDRESS", as_address, AT(server.bind), NULL, "address to listen on (all interfaces)"},
    {"data", "JOURNAL", as_text, AT(data), NULL,
     "a file, or postgresql://... (~/.local/share/kritzel/kritzel.db)"},
    {"keep-days", "N", as_count, AT(server.hub.keep_days), NULL,
     "delete finished games after so many days (never)"},
    {"decks", "DIR", as_text, AT(decks), NULL, "offer every table the decks in this folder"},
    {"public-url", "URL", as_url, AT(server.public_url), NULL, "address that invitations name"},
    {"trusted-proxy", "LIST", as_networks, AT(server.trusted_proxy), NULL,
     "proxies whose X-Forwarded-For is believed"},
    {"imprint-url", "URL", as_link, AT(server.imprint_url), NULL,
     "who runs this server; linked from every page"},
    {"privacy-url", "URL", as_link, AT(server.privacy_url), NULL, "its privacy notice; likewise"},
    {"contact", "ADDRESS", as_contact, AT(server.contact), NULL,
     "an e-mail or web address; likewise"},
    {"host-password-file", "FILE", as_text, AT(host_password_file), NULL,
     "only those who know what it holds can make rooms"},
    {"max-rooms", "N", as_count, AT(server.hub.rooms_max), ROOMS_MAX_DEFAULT, "rooms in memory"},
    {"max-connections", "N", as_count, AT(server.connections_per_address),
     CONNECTIONS_PER_ADDRESS_DEFAULT, "connections per address"},
    {"max-new-rooms", "N", as_count, AT(server.rooms_per_hour), ROOMS_PER_HOUR_DEFAULT,
     "new rooms per address and hour"},
    {"max-wrong-codes", "N", as_count, AT(server.wrong_codes_per_minute), NULL,
     "wrong codes per address and minute (1000 an hour)"},
    {"log-level", "LEVEL", as_level, AT(log_level), "info", "debug, info, warn or error"},
    {"clock-rate", "N", as_rate, AT(server.hub.clock_rate), "1",
     "speeds up the rooms' clocks, for tests"},
};

int flags_name_length(const char *argument) {
    return (int)strcspn(argument, "=:");
}

static bool set_flag(ServeFlags *flags, int index, const char *source, const char *text,
                     Bytes *error) {
    const char *expected = table[index].parse(text, (char *)flags + table[index].offset);
    if (expected)
        bytes_printf(error, "%.*s needs %s, not \"%s\"", flags_name_length(source), source,
                     expected, text);
    return !expected;
}

static bool read_environment(ServeFlags *flags, int index, Bytes *error) {
    char name[64];
    snprintf(name, sizeof name, "KRITZEL_%s", table[index].name);
    for (char *c = name; *c; c++)
        *c = (char)(*c == '-' ? '_' : toupper(*c));
    const char *text = getenv(name);
    if (!text || !*text)
        text = table[index].fallback;
    return !text || set_flag(flags, index, name, text, error);
}

static int find_flag(const char *argument) {
    size_t size = strcspn(argument, "=");
    for (int i = 0; i < COUNT_OF(table) && strncmp(argument, "--", 2) == 0; i++)
        if (size == 2 + strlen(table[i].name) &&
            strncmp(argument + 2, table[i].name, size - 2) == 0)
            return i;
    return -1;
}

bool flags_read(ServeFlags *flags, int argc, char **argv, Bytes *error) {
    *flags = (ServeFlags){0};
    bool given[COUNT_OF(table)] = {0};
    for (int i = 1; i < argc; i++) {
        const char *argument = argv[i];
        const char *equals = strchr(argument, '=');
        int index = find_flag(argument);
        if (index < 0) {
            bytes_printf(error, "unknown flag %.*s; see kritzel --help",
                         flags_name_length(argument), argument);
            return false;
        }
        const char *text = equals ? equals + 1 : argv[++i];
        if (!text || (!equals && strncmp(text, "--", 2) == 0)) {
            bytes_printf(error, "%s needs a value", argument);
            return false;
        }
        given[index] = true;
        if (!set_flag(flags, index, argument, text, error))
            return false;
    }
    for (int i = 0; i < COUNT_OF(table); i++)
        if (!given[i] && !read_environment(flags, i, error))
            return false;
    return true;
}

bool flags_read_host_password(ServeFlags *flags, Bytes *error) {
    const char *path = flags->host_password_file;
    const char *given = getenv("KRITZEL_HOST_PASSWORD");
    if (!path && (!given || !*given))
        return true;
    Bytes text = {0};
    const char *fault = NULL;
    if (!path)
        bytes_add_text(&text, given);
    else if (!bytes_add_file(&text, path, 2 * (size_t)HOST_PASSWORD_BYTES_MAX)) // spaces are free
        fault = strerror(errno);
    if (!fault)
        fault = host_password_set(&flags->server.host_password, text.data, text.size);
    // The flag's value is not quoted, because it may be the password by mistake.
    if (fault)
        bytes_printf(error, "cannot use %s: %s",
                     path ? "the file that --host-password-file names" : "KRITZEL_HOST_PASSWORD",
                     fault);
    bytes_free(&text);
    return !fault;
}

bool flags_find_journal(const ServeFlags *flags, Bytes *path, Bytes *error) {
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (flags->data) {
        bytes_add_text(path, flags->data);
        return store_check_place(flags->data, error);
    }
    if (data_home && *data_home == '/') {
        bytes_add_text(path, data_home);
    } else if (home && *home) {
        bytes_printf(path, "%s/.local/share", home);
    } else {
        bytes_add_text(error, "HOME is not set; name the journal with --data");
        return false;
    }
    bytes_add_text(path, "/kritzel/kritzel.db");
    // A folder that cannot be made shows when the file is opened.
    for (char *slash = path->data; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path->data, 0700);
        *slash = '/';
    }
    return true;
}

void flags_print_help(void) {
    for (int i = 0; i < COUNT_OF(table); i++) {
        printf("  --%s %-*s %s", table[i].name, 22 - (int)strlen(table[i].name), table[i].argument,
               table[i].help);
        if (table[i].fallback)
            printf(" (%s)", table[i].fallback);
        putchar('\n');
    }
}
