// Kritzel's part of a PostgreSQL database: the schema `kritzel`, and a session's settings.
#pragma once

#include "store/postgres_session.h"

typedef enum {
    SCHEMA_MAY_CREATE, // or migrate, even while other nodes do the same
    SCHEMA_AS_BEFORE,  // this version's format, or nothing
    SCHEMA_AS_FOUND,   // any format up to this version's
    SCHEMA_UP_TO_DATE, // for an operator's command, which upgrades nothing
} SchemaRights;

// Readies a new session, and returns the journal's format. A database that is refused, with 0, is
// left as it was.
int postgres_schema_enter(Session *session, SchemaRights rights);
