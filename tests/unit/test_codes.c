// Room codes are read aloud in classrooms and shown on streams.
#include "base/memory.h"
#include "check.h"
#include "hub/hub.h"

#include <stdlib.h>
#include <string.h>

enum { CODES = 200000 };

// The codes that a hub asks its store to create.
static char made[CODES][CODE_LETTERS + 1];
static int made_count;

static void note_code(void *context, Job *job) {
    (void)context;
    memcpy(made[made_count++], job->code, sizeof *made);
    job_free(job);
}

static int64_t no_time(void *context) {
    (void)context;
    return 0;
}

static int make_codes(void **state) {
    (void)state;
    uint64_t seed = 1;
    Hub *hub = hub_new((HubPorts){.time_s = no_time, .submit = note_code},
                       (HubOptions){.random = random_seeded(&seed), .rooms_max = 1});
    for (int i = 0; i < CODES; i++)
        hub_create_room(hub, NULL);
    hub_free(hub);
    return made_count != CODES;
}

static void test_no_code_spells_something_offensive(void **state) {
    (void)state;
    static const char *const parts[] = {
        "NGGR", "NGR",  "FGGT", "FGT",  "RTRD", "TRNN", "WTF", "STF",  "GTF", "FFS",  "SHT", "TWT",
        "XXX",  "BDSM", "ZGNR", "SPST", "HRNS", "FTZ",  "HDF", "HTLR", "SS",  "NSDP", "HJ",  "HH"};
    for (int i = 0; i < CODES; i++) {
        assert_null(strpbrk(made[i], "AEIOUYCK"));
        for (int part = 0; part < COUNT_OF(parts); part++)
            if (strstr(made[i], parts[part]))
                fail_msg("code %d is %s", i, made[i]);
    }
}

// The sum in docs/limits.md needs 30 million codes, among which 200,000 hold some 660 equal pairs.
static void test_codes_are_still_spread_widely(void **state) {
    (void)state;
    qsort(made, CODES, sizeof *made, (int (*)(const void *, const void *))strcmp);
    int pairs = 0;
    for (int i = 1; i < CODES; i++)
        pairs += strcmp(made[i - 1], made[i]) == 0;
    assert_in_range(pairs, 0, 740);
}

static void test_a_code_that_is_no_longer_made_still_opens(void **state) {
    (void)state;
    char code[CODE_LETTERS + 1];
    assert_true(hub_parse_code("wtfSSb", CODE_LETTERS, code));
    assert_string_equal(code, "WTFSSB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_code_spells_something_offensive),
        cmocka_unit_test(test_codes_are_still_spread_widely),
        cmocka_unit_test(test_a_code_that_is_no_longer_made_still_opens),
    };
    return cmocka_run_group_tests(tests, make_codes, NULL);
}
