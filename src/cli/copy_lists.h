// Copying what a journal holds besides its rooms: open reports, and the games of links to keep.
#pragma once

#include "store/store.h"

// The source's rows replace the target's, and none is deleted. False if either journal fails.
bool copy_lists(Store *from, Store *to);
