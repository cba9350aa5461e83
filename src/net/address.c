#include "net/address.h"

#include "base/memory.h"

#include <arpa/inet.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { MAPPED_PREFIX_BYTES = 12, ADDRESS_BITS = 128 };

static Address mapped(struct in_addr v4) {
    Address address = {.s6_addr = {[10] = 0xFF, [11] = 0xFF}};
    memcpy(&address.s6_addr[MAPPED_PREFIX_BYTES], &v4, sizeof v4);
    return address;
}

bool address_parse(const char *text, size_t size, Address *address) {
    char copy[INET6_ADDRSTRLEN];
    if (size >= sizeof copy)
        return false;
    snprintf(copy, sizeof copy, "%.*s", (int)size, text);
    struct in_addr v4;
    if (inet_pton(AF_INET, copy, &v4) != 1)
        return inet_pton(AF_INET6, copy, address) == 1;
    *address = mapped(v4);
    return true;
}

bool address_of_peer(int socket, Address *address) {
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } peer = {.v6 = {0}};
    socklen_t size = sizeof peer;
    if (getpeername(socket, &peer.any, &size) != 0)
        return false;
    *address = peer.any.sa_family == AF_INET ? mapped(peer.v4.sin_addr) : peer.v6.sin6_addr;
    return true;
}

bool address_means_all(const char *text) {
    Address address;
    Address any_v4 = mapped((struct in_addr){INADDR_ANY});
    return !text || (address_parse(text, strlen(text), &address) &&
                     (IN6_IS_ADDR_UNSPECIFIED(&address) || IN6_ARE_ADDR_EQUAL(&address, &any_v4)));
}

static bool share_prefix(const Address *a, const Address *b, long bits) {
    for (int bit = 0; bit < bits; bit++)
        if ((a->s6_addr[bit / 8] ^ b->s6_addr[bit / 8]) & 0x80 >> bit % 8)
            return false;
    return true;
}

int address_in(const Address *address, const char *networks) {
    bool found = false;
    do {
        networks += strspn(networks, " ");
        size_t size = strcspn(networks, "/, ");
        Address network;
        if (!address_parse(networks, size, &network))
            return -1;
        int skipped = memchr(networks, ':', size) ? 0 : 8 * MAPPED_PREFIX_BYTES;
        long bits = ADDRESS_BITS - skipped;
        networks += size;
        if (*networks == '/') {
            char *end;
            bits = strtol(networks + 1, &end, 10);
            if (end == networks + 1 || bits < 0 || bits > ADDRESS_BITS - skipped)
                return -1;
            networks = end;
        }
        found |= share_prefix(address, &network, skipped + bits);
    } while (*networks++ == ',');
    return networks[-1] ? -1 : found;
}

bool allowance_take(Allowance *allowance, int64_t now_ms, double interval_ms, int burst) {
    // The margin absorbs rounding in the sum of the intervals.
    if (allowance->full_at_ms - (double)now_ms > interval_ms * (burst - 1) + 0.001)
        return false;
    if (allowance->full_at_ms < (double)now_ms)
        allowance->full_at_ms = (double)now_ms;
    allowance->full_at_ms += interval_ms;
    return true;
}

void allowance_give_back(Allowance *allowance, double interval_ms) {
    allowance->full_at_ms -= interval_ms;
}

static bool is_unused(const Usage *usage, int64_t now_ms) {
    return !usage->connections && usage->rooms.full_at_ms <= (double)now_ms &&
           usage->wrong_codes.full_at_ms <= (double)now_ms &&
           usage->gallery_requests.full_at_ms <= (double)now_ms &&
           usage->wrong_passwords.full_at_ms <= (double)now_ms &&
           usage->reports.full_at_ms <= (double)now_ms &&
           usage->uploads.full_at_ms <= (double)now_ms &&
           usage->drafts.full_at_ms <= (double)now_ms;
}

Usage *usage_of(UsageTable *table, Address address, int64_t now_ms) {
    if (!IN6_IS_ADDR_V4MAPPED(&address))
        memset(&address.s6_addr[8], 0, 8);
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, address.s6_addr, sizeof address, table->key);

    // Entries that have nothing left to remember are dropped on the way.
    Usage **link = &table->buckets[(hash[0] << 8 | hash[1]) % USAGE_BUCKETS];
    while (*link) {
        Usage *usage = *link;
        if (IN6_ARE_ADDR_EQUAL(&usage->address, &address))
            return usage;
        if (is_unused(usage, now_ms)) {
            *link = usage->next;
            free(usage);
        } else {
            link = &usage->next;
        }
    }
    *link = must_alloc(sizeof **link);
    (*link)->address = address;
    return *link;
}

void usage_table_clear(UsageTable *table) {
    for (int i = 0; i < USAGE_BUCKETS; i++) {
        while (table->buckets[i]) {
            Usage *usage = table->buckets[i];
            table->buckets[i] = usage->next;
            free(usage);
        }
    }
}
