#include "room/rights.h"

#include "room/internal.h"

static bool is_banned_from(const Room *room, const char *token_hash, int game) {
    const Ban *ban = door_find_ban(room, token_hash);
    return ban && ban->since_game <= game;
}

Rights rights_over_game(const Room *room, const Viewer *viewer, Participation part) {
    if (part.member == NO_MEMBER || part.banned ||
        is_banned_from(room, viewer->token_hash, part.game) ||
        is_banned_from(room, part.last_token_hash, part.game))
        return (Rights){0};
    return (Rights){.may_heart = true,
                    .may_manage =
                        part.led || member_is_host(room, members_find_token(room, viewer))};
}
