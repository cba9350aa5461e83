// The address that guests are given, and its QR code.
#pragma once

#include "net/server.h"

// Whether the text is an http or https address in printable ASCII.
bool invite_is_address(const char *text);

// The start page's address for other devices, ending in a slash. `seen` is the one that the host
// uses; if that is loopback and the server listens more widely, the machine's own replaces it.
void invite_base(const ServerOptions *options, const char *seen, Bytes *url);

// {"url", "qr"}. False if the address is too long for a QR code.
bool invite_json(const char *url, Bytes *json);

// The QR code in block characters, black on white whatever the terminal's colours.
void invite_print(const char *url, FILE *out);
