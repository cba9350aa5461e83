#include "net/invite.h"

#include "base/memory.h"
#include "net/address.h"
#include "protocol/json.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <qrencode.h>
#include <string.h>
#include <unistd.h>

enum { QUIET_MODULES = 2 };

static bool is_loopback(const char *host, size_t size) {
    return (size == 9 && strncmp(host, "localhost", size) == 0) || strncmp(host, "127.", 4) == 0 ||
           strncmp(host, "[::1]", 5) == 0 || strncmp(host, "[::]", 4) == 0 ||
           strncmp(host, "0.0.0.0", 7) == 0;
}

// Phones cannot reach the bridges of containers and virtual machines, or a VPN's tunnel.
static int reachability(const struct ifaddrs *interface) {
    static const char *const virtual[] = {"docker", "br-", "veth", "virbr", "vmnet",
                                          "vbox",   "lxc", "lxd",  "podman"};
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
        !(interface->ifa_flags & IFF_RUNNING) || (interface->ifa_flags & IFF_LOOPBACK))
        return 0;
    for (int i = 0; i < COUNT_OF(virtual); i++)
        if (strncmp(interface->ifa_name, virtual[i], strlen(virtual[i])) == 0)
            return 1;
    return interface->ifa_flags & IFF_POINTOPOINT ? 2 : 3;
}

static bool find_own_address(char text[INET_ADDRSTRLEN]) {
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return false;
    int best = 0;
    for (const struct ifaddrs *interface = interfaces; interface; interface = interface->ifa_next) {
        if (reachability(interface) <= best)
            continue;
        best = reachability(interface);
        const struct sockaddr_in *address = (const void *)interface->ifa_addr;
        inet_ntop(AF_INET, &address->sin_addr, text, INET_ADDRSTRLEN);
    }
    freeifaddrs(interfaces);
    return best > 0;
}

bool invite_is_address(const char *text) {
    for (const char *c = text; *c; c++)
        if (*c <= ' ' || *c > '~')
            return false;
    return strncmp(text, "http://", strlen("http://")) == 0 ||
           strncmp(text, "https://", strlen("https://")) == 0;
}

void invite_base(const ServerOptions *options, const char *seen, Bytes *url) {
    const char *host = strstr(seen, "://") ? strstr(seen, "://") + 3 : seen;
    size_t host_size =
        host[0] == '[' ? strcspn(host, "]") + (strchr(host, ']') != NULL) : strcspn(host, ":/");
    char own[INET_ADDRSTRLEN];
    if (options->public_url)
        bytes_add_text(url, options->public_url);
    else if (address_means_all(options->bind) && is_loopback(host, host_size) &&
             find_own_address(own))
        bytes_printf(url, "%.*s%s%s", (int)(host - seen), seen, own, host + host_size);
    else
        bytes_add_text(url, seen);
    if (!url->size || url->data[url->size - 1] != '/')
        bytes_add_byte(url, '/');
}

static QRcode *encode(const char *url) {
    return QRcode_encodeString(url, 0, QR_ECLEVEL_M, QR_MODE_8, true);
}

static bool is_dark(const QRcode *qr, int x, int y) {
    return x >= 0 && y >= 0 && x < qr->width && y < qr->width && qr->data[y * qr->width + x] & 1;
}

bool invite_json(const char *url, Bytes *json) {
    QRcode *qr = encode(url);
    if (!qr)
        return false;
    json_t *rows = json_array();
    Bytes row = {0};
    for (int y = 0; y < qr->width; y++) {
        bytes_clear(&row);
        for (int x = 0; x < qr->width; x++)
            bytes_add_byte(&row, is_dark(qr, x, y) ? '1' : '0');
        json_array_append_new(rows, json_string(row.data));
    }
    bytes_free(&row);
    QRcode_free(qr);
    json_flush(json_pack("{ss so}", "url", url, "qr", rows), json);
    return true;
}

void invite_print(const char *url, FILE *out) {
    static const char *const blocks[] = {" ", "▀", "▄", "█"};
    QRcode *qr = encode(url);
    bool colours = isatty(fileno(out));
    for (int y = -QUIET_MODULES; qr && y < qr->width + QUIET_MODULES; y += 2) {
        fputs(colours ? "  \033[30;107m" : "  ", out);
        for (int x = -QUIET_MODULES; x < qr->width + QUIET_MODULES; x++)
            fputs(blocks[is_dark(qr, x, y) | is_dark(qr, x, y + 1) << 1], out);
        fputs(colours ? "\033[0m\n" : "\n", out);
    }
    QRcode_free(qr);
}
