#include "base/challenge_id.h"

#include <sodium.h>
#include <string.h>

ChallengeId challenge_id(const char *game_key) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)game_key, strlen(game_key));
    ChallengeId id;
    sodium_bin2hex(id.text, sizeof id.text, hash, CHALLENGE_ID_DIGITS / 2);
    return id;
}
