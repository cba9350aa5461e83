#include "net/host_password.h"

#include "base/text.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { PASS_ROUNDS = 3, PASS_MEMORY_BYTES = 16 * 1024 * 1024 };

// Keyboards differ in how they spell an umlaut. The caller frees it.
static char *tidy(const char *text, size_t size) {
    return size && text_valid_prefix(text, size) == size ? text_tidy(text, size) : NULL;
}

static void hash_text(const char *text, uint8_t hash[32]) {
    crypto_generichash(hash, 32, (const uint8_t *)text, strlen(text), NULL, 0);
}

// The pass is slow to work out, so that one found on a device does not give the password away.
const char *host_password_set(HostPassword *password, const char *text, size_t size) {
    static const uint8_t salt[crypto_pwhash_SALTBYTES] = "Kritzel's hosts";
    char *plain = tidy(text, size);
    const char *fault = NULL;
    if (!plain || text_length(plain) < HOST_PASSWORD_CHARACTERS_MIN ||
        strlen(plain) > HOST_PASSWORD_BYTES_MAX)
        fault = "a host password is UTF-8 text of at least 8 characters and at most 256 bytes";
    else if (crypto_pwhash(password->pass, sizeof password->pass, plain, strlen(plain), salt,
                           PASS_ROUNDS, PASS_MEMORY_BYTES, crypto_pwhash_ALG_ARGON2ID13) != 0)
        fault = "there is too little memory to hash the host password";
    else
        hash_text(plain, password->hash);
    password->is_set = !fault;
    free(plain);
    return fault;
}

bool host_password_matches(const HostPassword *password, const char *text, size_t size) {
    char *plain = tidy(text, size);
    uint8_t hash[sizeof password->hash];
    hash_text(plain ? plain : "", hash);
    free(plain);
    return sodium_memcmp(hash, password->hash, sizeof hash) == 0;
}

bool host_password_accepts(const HostPassword *password, const uint8_t pass[TOKEN_BYTES]) {
    return sodium_memcmp(pass, password->pass, TOKEN_BYTES) == 0;
}
