// The journal in PostgreSQL, shared by any number of nodes (docs/cluster.md).
#pragma once

#include "store/store.h"

Store *postgres_store_open(const char *address, StoreOpening opening, Bytes *error);
