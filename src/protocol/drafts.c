#include "protocol/drafts.h"

#include "base/text.h"
#include "protocol/decks.h"

#include <stdlib.h>
#include <string.h>

static json_t *texts_json(char *const *texts, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_string(texts[i]));
    return list;
}

static json_t *index_json(int index) {
    return index < 0 ? json_null() : json_integer(index);
}

static json_t *remarks_json(const Remarks *remarks) {
    json_t *list = json_array();
    for (int i = 0; i < remarks->count; i++) {
        const Remark *remark = &remarks->list[i];
        json_array_append_new(list,
                              json_pack("{ss si so so ss}", "code", deck_fault_code(remark->code),
                                        "row", remark->row, "index", index_json(remark->index),
                                        "cell", index_json(remark->cell), "value", remark->value));
    }
    return list;
}

json_t *draft_json(Draft *draft) {
    Deck *deck = draft_check(draft);
    json_t *rows = json_array();
    for (int i = 0; i < draft->row_count; i++) {
        const DraftRow *row = &draft->rows[i];
        json_t *shown = json_pack("{si so}", "row", row->number, "cells",
                                  texts_json(row->cells, row->cell_count));
        if (!draft->is_list)
            json_object_update_new(shown,
                                   json_pack("{ss ss}", "card", row->card, "level", row->level));
        json_array_append_new(rows, shown);
    }
    json_t *json =
        json_pack("{sb so so so si so si}", "isList", draft->is_list, "columns",
                  texts_json(draft->headings, draft->heading_count), "rows", rows, "problems",
                  remarks_json(&draft->problems), "problemCount", draft->problems.total, "notes",
                  remarks_json(&draft->notes), "noteCount", draft->notes.total);
    if (deck) {
        json_put(json, "summary", deck_summary_json(OWN_DECK, deck));
        json_put(json, "file", deck_file_json(deck));
    }
    deck_free(deck);
    return json;
}

// Whatever is no string counts as empty. The caller frees it.
static char *tidy_text(const json_t *value) {
    return text_tidy(json_is_string(value) ? json_string_value(value) : "",
                     json_string_length(value));
}

static void read_row(Draft *draft, const json_t *json) {
    char *card = tidy_text(json_object_get(json, "card"));
    char *level = tidy_text(json_object_get(json, "level"));
    DraftRow *row = draft_add_row(draft, draft->row_count + 1, draft->is_list ? "" : card, level);
    free(card);
    free(level);
    const json_t *cells = json_is_array(json) ? json : json_object_get(json, "cells");
    size_t most = draft->is_list ? (size_t)draft->heading_count : SIZE_MAX;
    for (size_t i = 0; i < json_array_size(cells) && i < most; i++) {
        char *cell = tidy_text(json_array_get(cells, i));
        draft_add_cell(row, cell);
        free(cell);
    }
}

bool draft_read_json(Draft *draft, const char *data, size_t size) {
    json_t *json = json_loadb(size ? data : "", size, 0, NULL);
    const json_t *columns = json_object_get(json, "columns");
    const json_t *rows = json_object_get(json, "rows");
    *draft = (Draft){.is_list = json_is_true(json_object_get(json, "isList")), .has_header = true};
    bool is_draft = json_is_array(rows) && json_array_size(columns) <= LIST_COLUMNS_MAX &&
                    (json_array_size(columns) || !draft->is_list);
    for (size_t i = 0; is_draft && draft->is_list && i < json_array_size(columns); i++) {
        char *heading = tidy_text(json_array_get(columns, i));
        draft_add_heading(draft, heading);
        free(heading);
    }
    for (size_t i = 0; is_draft && i < json_array_size(rows) && i <= LIST_ENTRIES_MAX; i++)
        read_row(draft, json_array_get(rows, i));
    json_decref(json);
    return is_draft;
}
