// scripts/cluster, with the real PostgreSQL and HAProxy. It ends with the test program, however
// that ends.
#pragma once

#include "server/process.h"

#include <libpq-fe.h>

// Set-up and teardown for a group of tests.
int cluster_set_up(void **state);
int cluster_tear_down(void **state);

// Runs the script with these arguments. Meanwhile `step`, if any, is called over and over.
void cluster_do_while(void (*step)(void), const char *const *arguments);
#define cluster_do(...) cluster_do_while(NULL, ARGS(__VA_ARGS__))

// The content of one of the cluster's files, valid until the next file_text.
const char *cluster_file(const char *name);
int cluster_port(const char *part);

// The address of a new database, owned by a user with no other rights. `options` go to CREATE
// DATABASE.
const char *database_new(const char *options);
const char *database_password(void);

// A session as the superuser, in the database of that address, or with NULL in the cluster's own.
PGconn *database_enter(const char *address);

// The first value of the last statement's result, or "". Valid until the next call.
const char *sql(PGconn *session, const char *format, ...) __attribute__((format(printf, 2, 3)));
#define sql_number(...) strtol(sql(__VA_ARGS__), NULL, 10)
