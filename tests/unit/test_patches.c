// Patches to views. The simulator and tests/link check that they always add up to the whole view.
#include "protocol/snapshot.h"
#include "stage.h"

#include <string.h>

typedef struct {
    bool exists;
    int size;
    const char *name;
} Pet;
SCHEMA(pet_schema, NULL, FIELD(Pet, size, "size", .sparse = true), FIELD(Pet, name, "name"));

typedef struct {
    Pet own;
    Pet guest;
    int count;
    Pet pets[3];
    char sign[8];
} Home;
SCHEMA(home_schema, NULL,
       FIELD(Home, own, "", .schema = &pet_schema, .inlined = true, .sparse = true),
       FIELD(Home, guest, "guest", .schema = &pet_schema, .nullable = true),
       LIST(Home, pets, count, "pets", .schema = &pet_schema, .nullable = true),
       FIELD(Home, sign, "sign"));

static void assert_changes(Home before, Home now, const char *expected) {
    Snapshot *snapshots[] = {snapshot_take(&home_schema, &before),
                             snapshot_take(&home_schema, &now)};
    Bytes changes = {0};
    bytes_add_text(&changes, "");
    snapshot_write_changes(snapshots[0], snapshots[1], "h", &home_schema, &now, &changes);
    for (char *quote = changes.data; (quote = strchr(quote, '"'));)
        *quote = '\'';
    assert_string_equal(changes.data, expected);
    bytes_free(&changes);
    snapshot_release(snapshots[0]);
    snapshot_release(snapshots[1]);
}

static void test_changes_name_the_smallest_part_that_differs(void **state) {
    (void)state;
    const Pet cat = {true, 1, "cat"}, kitten = {true, 0, "cat"};
    assert_changes((Home){.sign = "a\0b"}, (Home){.sign = "a\0c"}, "");
    assert_changes((Home){0}, (Home){.own = cat}, "['h.size',1],['h.name','cat'],");
    assert_changes((Home){.own = cat}, (Home){0}, "['h.size'],['h.name'],");
    assert_changes((Home){0}, (Home){.guest = kitten}, "['h.guest',{'name':'cat'}],");
    assert_changes((Home){.guest = cat}, (Home){.guest = kitten}, "['h.guest.size'],");
    assert_changes((Home){.guest = cat}, (Home){0}, "['h.guest',null],");
    assert_changes((Home){.count = 3, .pets = {cat, kitten, cat}},
                   (Home){.count = 3, .pets = {cat, cat}},
                   "['h.pets.1.size',1],['h.pets.2',null],");
    assert_changes((Home){.count = 2, .pets = {kitten, cat}}, (Home){.count = 1, .pets = {kitten}},
                   "['h.pets',[{'name':'cat'}]],");
}

static bool hears_patch_after_a_move(const char *hello) {
    stage_play(3, "");
    drop(1);
    stage.clients[1].hello = hello;
    arrive(1);
    Bytes *heard = &stage.clients[1].heard;
    size_t view_size = stage.clients[1].view.size;
    bytes_clear(heard);
    DO(0, "guess seat=1 number=3");
    bool is_patch = strstr(heard->data, "{\"type\":\"patch\",\"after\":1,");
    EQ(heard->size < view_size / 8, is_patch);
    return is_patch;
}

static void test_patches_go_only_to_those_who_ask(void **state) {
    (void)state;
    assert_true(hears_patch_after_a_move(",\"protocol\":2,\"patches\":true"));
    assert_false(hears_patch_after_a_move(",\"protocol\":2"));
    assert_false(hears_patch_after_a_move(",\"patches\":true"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_changes_name_the_smallest_part_that_differs),
        STAGE_TEST(test_patches_go_only_to_those_who_ask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
