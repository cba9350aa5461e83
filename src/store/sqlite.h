// The journal in SQLite.
#pragma once

#include "store/store.h"

Store *sqlite_store_open(const char *path, StoreOpening opening, Bytes *error);
