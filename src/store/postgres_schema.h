// Kritzel's part of a PostgreSQL database: the schema `kritzel`, and a session's settings.
#pragma once

#include "store/postgres_session.h"

// Readies a new session, and brings the schema to this version's format, even while other nodes do
// the same. A database that is refused is left as it was.
bool postgres_schema_enter(Session *session, bool may_create);
