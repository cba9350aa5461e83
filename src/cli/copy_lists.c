#include "cli/copy_lists.h"

enum { ROWS_PER_GROUP = 200 };

// The target's limits on reports are for strangers, and a copy must lose none.
#define NO_LIMIT "1000000000"

static Job *adding(const Query *list, int row) {
    const char *values[QUERY_VALUES_MAX + 1] = {0};
    for (int column = 0; column < list->column_count; column++)
        values[column] = query_text(list, row, column);
    if (list->kind == QUERY_ALL_KEPT)
        return job_new_query(QUERY_KEEP, values);
    values[list->column_count] = values[list->column_count + 1] = NO_LIMIT;
    return job_new_query(QUERY_ADD_REPORT, values);
}

// Frees the jobs.
static bool run_group(Store *to, Job *group) {
    bool good = true;
    to->run(to, group);
    for (Job *next; group; group = next) {
        next = group->next;
        good &= group->status == STORE_OK;
        job_free(group);
    }
    return good;
}

// A journal of an older format has no such list.
static bool copy_list(Store *from, Store *to, QueryKind kind) {
    Job *list = QUERY(kind, NULL);
    from->run(from, list);
    bool good = list->status != STORE_FAILED;
    for (int row = 0; good && row < list->query.row_count;) {
        Job *group = NULL;
        for (int left = ROWS_PER_GROUP; left && row < list->query.row_count; left--) {
            Job *job = adding(&list->query, row++);
            job->next = group;
            group = job;
        }
        good = run_group(to, group);
    }
    job_free(list);
    return good;
}

bool copy_lists(Store *from, Store *to) {
    return copy_list(from, to, QUERY_REPORTS) && copy_list(from, to, QUERY_ALL_KEPT);
}
