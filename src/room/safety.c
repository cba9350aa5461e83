// Setting the host's safeguards. Each is enforced where its subject is: door.c, names.c, talk.c,
// avatars.c and play.c.
#include "room/internal.h"

void safety_set(Room *room, const Command *command) {
    bool made_up_names = room->state.safety.made_up_names;
    RoomState state = room->state;
    state.safety = command->safety;
    room_emit_state(room, state);
    if (state.safety.made_up_names && !made_up_names)
        names_make_up_for_all(room);
}
