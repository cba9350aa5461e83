// A finished game's challenge is named by a hash of its key, so the link gives neither the key nor
// the room away. PostgreSQL works out the same in store/postgres_schema.c.
#pragma once

enum { CHALLENGE_ID_DIGITS = 24 };

typedef struct {
    char text[CHALLENGE_ID_DIGITS + 1];
} ChallengeId;

ChallengeId challenge_id(const char *game_key);
