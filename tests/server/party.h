// Tables that play seeded games over sockets, as docs/protocol.md tells a client to, while a test
// does something to the server. The test fails as soon as a view lacks an acknowledged move, or a
// score differs from the party's own reckoning.
#pragma once

#include "server/wire.h"

enum { PARTY_TABLES_MAX = 32 };

typedef struct {
    int port;
    uint64_t seed; // decides the players' choices; their timing is the machine's
    int tables;
    int players_max;    // a room has from three to this many
    int games_per_room; // at most; the later ones are rematches
    int think_ms;       // a player's longest pause between moves
} PartyOptions;

typedef struct {
    int rooms;
    int games; // finished, with every score checked
    int moves; // acknowledged commands
    int reconnects;
    int players_cut_off;    // connections that ended after they had brought a view
    int moves_resent;       // were in flight when a connection ended, and had not been stored
    int moves_found_stored; // were in flight then, and had been
    int sheets_resent;
    int pauses;                 // news of a failing journal, refusals with `paused`, and 503s
    int64_t longest_gap_ms;     // between two acknowledgements at one table
    int64_t all_moved_since_ms; // every table has had a move acknowledged since
} PartyTally;

typedef struct Party Party;

Party *party_new(PartyOptions options);
void party_free(Party *party);

// Lets the tables begin that many more games from now on. A new party may begin any number.
void party_allow_games(Party *party, int count);

// Plays for a few milliseconds. False once all games are over and no other may begin.
bool party_step(Party *party);
void party_play_for(Party *party, int duration_ms);

// Plays the running games and that many more to their end.
void party_finish(Party *party, int more_games);

// While held, no table asks for a new room. The whole party waits for such an answer.
void party_hold_new_rooms(Party *party, bool held);

// Cuts the connection of each table's first player.
void party_drop_one_per_table(Party *party);

PartyTally party_tally(const Party *party);

// The number in that environment variable, which scales a long test.
int count_from_environment(const char *name, int otherwise);
