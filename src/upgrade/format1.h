// Reading format 1. There a game began with its lobby and restated the whole room, and the room's
// and the game's records stood side by side. A translation follows one such game line by line. It
// ends up with the room as it then was, and has written the game's own records in today's format.
#pragma once

#include "deck/library.h"
#include "game/game.h"
#include "protocol/codec.h"
#include "room/record.h"

typedef struct {
    MemberState state;
    bool gone;
} OldMember;

typedef struct {
    const Library *library;

    RoomState room;
    Settings settings;
    int member_count;
    OldMember *members;
    int ban_count;
    Ban *bans;
    Seen seen;
    Bytes deck;

    Game
        *game; // NULL in the lobby. Every new record is applied to it, which checks the translation
    int64_t at_ms;
    bool misfit;     // a record was refused
    Bytes *out;      // where the game's records go
    Scratch scratch; // for the current line
} Translation;

// False if the line is damaged.
bool translate_line(Translation *translation, const char *line, size_t size);

// After the last line. Nobody who is banned may win a game that is still being played (R15).
void translation_apply_bans(Translation *translation);

// Appends the room's records.
void translation_write_room(Translation *translation, Bytes *out);
void translation_free(Translation *translation);
