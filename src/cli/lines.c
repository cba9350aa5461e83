// Commands that answer JSON lines with JSON lines.
#include "cli/cli.h"

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

json_t *cli_error_json(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *text = json_vsprintf(format, arguments);
    va_end(arguments);
    return json_pack("{so}", "error", text ? text : json_string("the line is not UTF-8 JSON"));
}

static bool answer_line(const char *line, size_t size, LineAnswerer *answer, void *context) {
    json_error_t error;
    json_t *object = json_loadb(line, size, JSON_DECODE_ANY, &error);
    json_t *reply = !object ? cli_error_json("the line is not JSON: %s", error.text)
                    : json_is_object(object) ? answer(object, context)
                                             : cli_error_json("the line is not a JSON object");
    bool good = !json_object_get(reply, "error");
    json_dumpf(reply, stdout, JSON_REAL_PRECISION(3));
    putchar('\n');
    fflush(stdout);
    json_decref(reply);
    json_decref(object);
    return good;
}

int cli_answer_lines(const char *path, LineAnswerer *answer, void *context) {
    static const char bom[] = "\xEF\xBB\xBF";
    FILE *file = !path || strcmp(path, "-") == 0 ? stdin : fopen(path, "r");
    if (!file)
        return cli_fail(EXIT_FAILURE, "cannot read %s: %s", path, strerror(errno));
    int status = EXIT_SUCCESS;
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t size; (size = getline(&line, &capacity, file)) >= 0;) {
        size_t skipped = strncmp(line, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
        bool blank = skipped + strspn(line + skipped, " \t\r\n") == (size_t)size;
        if (!blank && !answer_line(line + skipped, (size_t)size - skipped, answer, context))
            status = EXIT_FAILURE;
    }
    if (ferror(file))
        status = cli_fail(EXIT_FAILURE, "cannot read %s: %s", path ? path : "-", strerror(errno));
    free(line);
    fclose(file);
    return status;
}
