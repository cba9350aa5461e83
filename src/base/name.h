// People's names, compared as they look on a screen.
#pragma once

// A copy that is equal for names which a reader could not tell apart, and empty for a name that
// shows nothing. It is only for comparing: the name itself keeps its joiners. The caller frees it.
char *name_look(const char *name);
