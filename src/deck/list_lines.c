// Making lines of a list that has none, and taking off what a chat has put before them. All of it
// happens in place, and keeps the lines' numbers.
#include "base/memory.h"
#include "base/text.h"
#include "deck/readers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { STAMP_BYTES_MAX = 32, SENDER_BYTES_MAX = 64 };

// Quizlet can write a whole set on one line, as "Hund,dog;Katze,cat".
static bool has_semicolons_for_lines(Text text) {
    if (!text_has(text_sample(text), ";"))
        return false;
    Grid grid = {0};
    grid_read_loosely(&grid, text_sample(text), ';');
    int pairs = 0;
    for (int i = 0; grid.row_count == 1 && i < grid.rows[0].cell_count; i++) {
        const char *comma = strchr(grid.rows[0].cells[i].text, ',');
        pairs += comma && comma[1] != ' ';
    }
    bool is_so = grid.row_count == 1 && grid.rows[0].cell_count > 2 &&
                 (pairs >= grid.rows[0].cell_count - 1 || text_has(text, "\t"));
    grid_free(&grid);
    return is_so;
}

// Of "[30.12.26, 19:02:40] Mia: " or "30/12/2026, 19:02 - Mia: ", or 0.
static size_t chat_prefix_size(const char *line) {
    const char *stamp = line + (*line == '[');
    size_t size = strspn(stamp, "0123456789./,: APMapm\u202F");
    const char *colon = memchr(stamp, ':', size);
    if (!isdigit((unsigned char)*stamp) || size > STAMP_BYTES_MAX || !colon ||
        !isdigit((unsigned char)colon[1]) || stamp[size] != (*line == '[' ? ']' : '-'))
        return 0;
    const char *sender = stamp + size + 1;
    size_t name_size = strcspn(sender, ":\r\n");
    return sender[name_size] == ':' && name_size <= SENDER_BYTES_MAX
               ? (size_t)(sender - line) + name_size + 1
               : 0;
}

static void blank_chat_prefixes(char *text, Remarks *notes) {
    bool is_noted = false;
    for (char *line = text; *line; line += strcspn(line, "\n"), line += *line != '\0') {
        size_t size = chat_prefix_size(line);
        if (size && !is_noted)
            remarks_add(notes, NOTE_SENDERS, 0, "");
        is_noted |= size > 0;
        memset(line, ' ', size);
    }
}

// "1. pizza 2. tractor 3. cactus".
static bool break_at_numbers(char *line) {
    if (strncmp(line, "1. ", 3) != 0 || !strstr(line, " 2. ") || !strstr(line, " 3. "))
        return false;
    char mark[16];
    for (int number = 2;
         snprintf(mark, sizeof mark, " %d. ", number) && (line = strstr(line, mark)); number++)
        *line = '\n';
    return true;
}

static void break_at(char *line, const char *joint) {
    while ((line = strstr(line, joint)))
        memset(line, '\n', strlen(joint));
}

// One line without a separator can be meant as one term only if it is short enough for one.
static void break_single_line(char *text, Remarks *notes) {
    char *line = text + strspn(text, " \r\n");
    const char *end = line + strcspn(line, "\r\n");
    if (end[strspn(end, " \r\n")] || strpbrk(line, "\t,;|") || break_at_numbers(line))
        return;
    const char *slash = strstr(line, " / ");
    if (slash && strstr(slash + 1, " / ")) {
        for (char *at = line; (at = strstr(at, " / "));)
            *++at = '\n';
    } else if (strchr(line, ' ') && text_length(line) > TERM_CHARACTERS_MAX) {
        remarks_add(notes, NOTE_SPACES, 0, "");
        break_at(line, " ");
    }
}

void list_make_lines(char *text, Remarks *notes) {
    blank_chat_prefixes(text, notes);
    if (has_semicolons_for_lines((Text){text, strlen(text)}))
        break_at(text, ";");
    else
        break_single_line(text, notes);
}
