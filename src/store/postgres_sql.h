// One statement for each kind of job, which is also a transaction of its own. No lock is ever held
// while the server waits for a node, so a frozen node cannot keep another from taking its rooms.
#pragma once

#include "store/store.h"

// A statement cannot commit before its rows are sent. So many rows fit any socket's buffer.
enum { BATCH_JOBS_MAX = 256 };

// NULL for the jobs that only read, which are in rows.h.
extern const char *const postgres_statements[JOB_KIND_COUNT];
