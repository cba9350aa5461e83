// A view as a message. Its two halves are written apart, because a table's viewers share the first.
#pragma once

#include "room/view.h"

void view_write_table(const TableView *table, Bytes *out);
void view_write_you(const YouView *you, Bytes *out);
