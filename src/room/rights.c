#include "room/rights.h"

#include "room/internal.h"

Rights rights_over_game(const Room *room, const Viewer *viewer, Participation part) {
    if (part.member == NO_MEMBER || part.banned || door_has_banned(room, viewer->token_hash))
        return (Rights){0};
    return (Rights){.may_heart = true,
                    .may_manage =
                        part.led || member_is_host(room, members_find_token(room, viewer))};
}
