#include "protocol/view.h"

#include "protocol/codec.h"

void view_write_table(const TableView *table, Bytes *out) {
    bytes_add_text(out, "{\"type\":\"view\",\"table\":");
    codec_print(&table_view_schema, table, WRITE_ALL, out);
}

void view_write_overview(const Overview *overview, Bytes *out) {
    bytes_add_text(out, ",\"overview\":");
    codec_print(&overview_schema, overview, WRITE_ALL, out);
}

void view_write_you(const YouView *you, Bytes *out) {
    bytes_add_text(out, ",\"you\":");
    codec_print(&you_view_schema, you, WRITE_ALL, out);
    bytes_add_byte(out, '}');
}
