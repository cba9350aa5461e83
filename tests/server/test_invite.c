// The address in invitations, on a made-up machine.
#include "base/memory.h"
#include "net/invite.h"
#include "server/process.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

// These two stand in for the C library's.
int getifaddrs(struct ifaddrs **first) {
    static const struct {
        char *name;
        const char *address;
        unsigned flags;
    } machine[] = {{"lo", "127.0.0.1", IFF_RUNNING | IFF_LOOPBACK},
                   {"docker0", "172.17.0.1", IFF_RUNNING},
                   {"eth0", "192.0.2.1", 0},
                   {"wlan0", "192.0.2.7", IFF_RUNNING}};
    static struct ifaddrs interfaces[COUNT_OF(machine)];
    static struct sockaddr_in addresses[COUNT_OF(machine)];
    *first = NULL;
    for (int i = COUNT_OF(machine) - 1; i >= 0; i--) {
        addresses[i].sin_family = AF_INET;
        inet_pton(AF_INET, machine[i].address, &addresses[i].sin_addr);
        interfaces[i] = (struct ifaddrs){*first, machine[i].name, machine[i].flags,
                                         .ifa_addr = (struct sockaddr *)&addresses[i]};
        *first = &interfaces[i];
    }
    return 0;
}

void freeifaddrs(struct ifaddrs *first) {
    (void)first;
}

static void assert_invites(const char *bind, const char *seen, const char *expected) {
    Bytes url = {0};
    invite_base(&(ServerOptions){.bind = bind}, seen, &url);
    assert_string_equal(url.data, expected);
    bytes_free(&url);
}

static void test_a_host_on_loopback_invites_to_the_machines_address(void **state) {
    (void)state;
    static const char *const binds[] = {NULL, "0.0.0.0", "::", "::0", "::ffff:0.0.0.0"};
    static const char *const pages[] = {"http://localhost:81/", "http://127.0.0.1:81/",
                                        "http://[::1]:81/", "http://0.0.0.0:81/",
                                        "http://[::]:81/"};
    for (int bind = 0; bind < COUNT_OF(binds); bind++)
        for (int page = 0; page < COUNT_OF(pages); page++)
            assert_invites(binds[bind], pages[page], "http://192.0.2.7:81/");
}

static void test_any_other_address_stays(void **state) {
    (void)state;
    assert_invites("127.0.0.1", "http://localhost:81/", "http://localhost:81/");
    assert_invites("::1", "http://[::1]:81/", "http://[::1]:81/");
    assert_invites("0.0.0.0", "http://kritzel.test/play", "http://kritzel.test/play/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_host_on_loopback_invites_to_the_machines_address),
        cmocka_unit_test(test_any_other_address_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
