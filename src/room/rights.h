// Who may do what with a finished game. This is the one place that decides it.
#pragma once

#include "room/room.h"

typedef struct {
    bool may_heart;
    bool may_manage; // hide its drawings, withdraw its challenge, and delete it
} Rights;

// Rights belong to the game's own people, unless a host who was there has banned them. Of those, it
// is managed by whoever was host when it began or ended, and by whoever is host now.
Rights rights_over_game(const Room *room, const Viewer *viewer, Participation part);
