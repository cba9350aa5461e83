// IP addresses, and what each one has used of its limits.
#pragma once

#include <netinet/in.h>
#include <stdbool.h>
#include <stdint.h>

// IPv4 is held mapped into IPv6.
typedef struct in6_addr Address;

bool address_parse(const char *text, size_t size, Address *address);
bool address_of_peer(int socket, Address *address);

// Whether an address to listen on is NULL, 0.0.0.0 or ::, however it is spelled.
bool address_means_all(const char *text);

// `networks` is a list such as "127.0.0.1,10.0.0.0/8". Returns -1 if it is malformed.
int address_in(const Address *address, const char *networks);

// A token bucket, held as the time at which it will be full again. Zeroed, it is full.
typedef struct {
    double full_at_ms;
} Allowance;

// Spends one if there is one. `burst` may be spent at once, and one more comes every `interval_ms`.
bool allowance_take(Allowance *allowance, int64_t now_ms, double interval_ms, int burst);
void allowance_give_back(Allowance *allowance, double interval_ms);

typedef struct Usage Usage;
struct Usage {
    Address address;
    int connections;
    Allowance rooms;
    Allowance uploads;
    Allowance drafts;
    Allowance gallery_requests;
    Allowance wrong_codes;
    Allowance wrong_passwords;
    Allowance reports;
    Usage *next;
};

enum { USAGE_BUCKETS = 4096 };

typedef struct {
    Usage *buckets[USAGE_BUCKETS];
    uint8_t key[16]; // of the hash, so that nobody can aim for one bucket
} UsageTable;

// The entry stays valid while its `connections` is above zero. An IPv6 /64 counts as one address.
Usage *usage_of(UsageTable *table, Address address, int64_t now_ms);
void usage_table_clear(UsageTable *table);
