// A view as a message. Its parts are written apart, because many viewers share all but the last.
#pragma once

#include "room/overview.h"
#include "room/view.h"

void view_write_table(const TableView *table, Bytes *out);
void view_write_overview(const Overview *overview, Bytes *out); // for those who get one
void view_write_you(const YouView *you, Bytes *out);
