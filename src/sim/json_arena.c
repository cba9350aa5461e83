// JSON values live only while one message is read or written, and allocating them one by one takes
// a quarter of a run. With sanitizers they stay on the heap, where misuse shows.
#include "sim/sim.h"

#include <jansson.h>
#include <stdalign.h>

static alignas(max_align_t) char arena[4 << 20];
static size_t used;
static int in_use;

static void *take(size_t size) {
    void *block = arena + used;
    used += (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    require(used <= sizeof arena, "JSON values pile up", "one was never freed");
    in_use++;
    return block;
}

static void give_back(void *block) {
    (void)block;
    if (--in_use == 0)
        used = 0;
}

void json_arena_install(void) {
#ifdef __SANITIZE_ADDRESS__
    (void)take, (void)give_back;
#else
    json_set_alloc_funcs(take, give_back);
#endif
}
