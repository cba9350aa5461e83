// Filling and freeing a draft, and telling a deck of faces from a list.
#include "deck/draft.h"

#include "base/memory.h"
#include "base/text.h"
#include "deck/cell.h"
#include "deck/readers.h"

#include <stdlib.h>
#include <string.h>

DraftRow *draft_add_row(Draft *draft, int number, const char *card, const char *level) {
    draft->rows = must_grow(draft->rows, draft->row_count, sizeof(DraftRow));
    draft->rows[draft->row_count] =
        (DraftRow){number, must_copy(card), must_copy(level), .cell_count = 0};
    return &draft->rows[draft->row_count++];
}

void draft_add_cell(DraftRow *row, const char *text) {
    row->cells = must_grow(row->cells, row->cell_count, sizeof(char *));
    row->cells[row->cell_count++] = must_copy(text);
}

void draft_add_heading(Draft *draft, const char *text) {
    draft->headings[draft->heading_count++] = must_copy(text);
}

static void add_remark(Remarks *remarks, Remark remark, const char *value) {
    if (remarks->total++ >= DRAFT_REMARKS_MAX)
        return;
    remark.value = must(strndup(value, text_valid_prefix(value, strnlen(value, QUOTED_BYTES_MAX))));
    remarks->list = must_grow(remarks->list, remarks->count, sizeof(Remark));
    remarks->list[remarks->count++] = remark;
}

void remarks_add(Remarks *remarks, DeckFault code, int row, const char *value) {
    add_remark(remarks, (Remark){code, row, -1, .cell = NO_CELL}, value);
}

void remarks_add_at(Remarks *remarks, DeckFault code, const Draft *draft, int index, int cell,
                    const char *value) {
    add_remark(remarks, (Remark){code, draft->rows[index].number, index, .cell = cell}, value);
}

static void free_remarks(Remarks *remarks) {
    for (int i = 0; i < remarks->count; i++)
        free(remarks->list[i].value);
    free(remarks->list);
}

void draft_free(Draft *draft) {
    for (DraftRow *row = draft->rows; row && row < draft->rows + draft->row_count; row++) {
        for (int i = 0; i < row->cell_count; i++)
            free(row->cells[i]);
        free(row->cells);
        free(row->card);
        free(row->level);
    }
    for (int i = 0; i < draft->heading_count; i++)
        free(draft->headings[i]);
    free(draft->rows);
    free_remarks(&draft->notes);
    free_remarks(&draft->problems);
    *draft = (Draft){0};
}

static void remove_guard(char *text) {
    const char *bare = cell_without_guard(text);
    memmove(text, bare, strlen(bare) + 1);
}

static void remove_guards(Draft *draft) {
    for (DraftRow *row = draft->rows; row && row < draft->rows + draft->row_count; row++) {
        remove_guard(row->card);
        for (int i = 0; i < row->cell_count; i++)
            remove_guard(row->cells[i]);
    }
}

static int line_at(const char *data, size_t offset) {
    int line = 1;
    for (size_t i = 0; i < offset; i++)
        line += data[i] == '\n' || (data[i] == '\r' && data[i + 1] != '\n');
    return line;
}

// What is copied from a chat often stands between two lines of backticks.
static Text without_fence(Text text) {
    static const char fence[] = "```";
    if (!text_begins(text, fence))
        return text;
    const char *start =
        memchr(text.data, '\n', text.size); // which stays, so that rows keep their numbers
    if (!start)
        return text;
    const char *end = text.data + text.size;
    const char *last = end;
    while (last > start && strchr("\r\n `", last[-1]))
        last--;
    const char *closing = memmem(last, (size_t)(end - last), fence, strlen(fence));
    return (Text){start, (size_t)((closing ? closing : end) - start)};
}

void draft_read(Draft *draft, const char *data, size_t size, ReadAs reading) {
    static const char bom[] = "\xEF\xBB\xBF";
    *draft = (Draft){0};
    if (!size)
        return;
    if (size > DECK_BYTES_MAX && reading != READ_AS_STORED) {
        remarks_add(&draft->problems, DECK_TOO_LARGE, 0, "");
        return;
    }
    size_t valid = text_valid_prefix(data, size);
    if (valid < size) {
        remarks_add(&draft->problems, DECK_NOT_UTF8, line_at(data, valid), "");
        return;
    }
    size_t skipped = text_begins((Text){data, size}, bom) ? strlen(bom) : 0;
    Text text = without_fence((Text){data + skipped, size - skipped});
    bool may_choose = reading == READ_AS_IT_LOOKS || reading == READ_AS_STORED;
    if (!may_choose || !(list_read_clean(draft, text) || faces_read(draft, text, reading)))
        list_read(draft, text, may_choose ? READ_AS_IT_LOOKS : reading);
    if (reading != READ_AS_STORED)
        remove_guards(draft);
}
