// The password that making a room needs on a private server. Whoever gives it gets a pass, which
// their browser keeps in its place. Every node works out the same pass, until the password changes.
#pragma once

#include "room/room.h"

enum { HOST_PASSWORD_CHARACTERS_MIN = 8, HOST_PASSWORD_BYTES_MAX = 256 };

// Zeroed, there is none.
typedef struct {
    bool is_set;
    uint8_t hash[32];
    uint8_t pass[TOKEN_BYTES];
} HostPassword;

// Returns NULL, or what is wrong with the text. Spaces around it do not count.
const char *host_password_set(HostPassword *password, const char *text, size_t size);

// Both take the same time however much of the answer is right.
bool host_password_matches(const HostPassword *password, const char *text, size_t size);
bool host_password_accepts(const HostPassword *password, const uint8_t pass[TOKEN_BYTES]);
