// The client's files, which are compiled in.
#include "base/embedded.h"
#include "base/memory.h"
#include "net/internal.h"
#include "net/invite.h"
#include "protocol/json.h"

#include <string.h>

extern const EmbeddedFile embedded_web[];

static const EmbeddedFile *find_file(const char *name) {
    for (const EmbeddedFile *file = embedded_web; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return file;
    return NULL;
}

static const char *type_of(const char *name) {
    static const char *const types[][2] = {
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".json", "application/json"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".woff2", "font/woff2"},
        {".webmanifest", "application/manifest+json"},
        {".csv", "text/csv; charset=utf-8"},
    };
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(types); i++)
        if (strcmp(extension, types[i][0]) == 0)
            return types[i][1];
    return "text/plain; charset=utf-8";
}

// A page that was opened before an upgrade asks for parts of its own version, which are gone. It
// gets a script that loads it afresh, unless it has only just been loaded.
static bool serve_reload(Connection *connection, const char *name) {
    static const char script[] = "if (performance.now() > 10000) location.reload();\n"
                                 "throw new Error(\"This page is older than its server.\");\n";
    const char *extension = strrchr(name, '.');
    bool is_module = extension && strcmp(extension, ".js") == 0 && strchr(name, '-');
    if (is_module)
        http_respond(connection,
                     (Response){200, type_of(name), .body = script, .size = strlen(script)});
    return is_module;
}

bool pages_serve_file(Connection *connection, const char *name) {
    const EmbeddedFile *file = find_file(name);
    bool named_by_content = strncmp(name, "assets/", strlen("assets/")) == 0;
    if (!file || strcmp(name, "index.html") == 0)
        return named_by_content && serve_reload(connection, name);
    bool gzip = file->gzip && http_accepts_gzip(connection->wsi);
    http_respond(connection,
                 (Response){
                     .status = 200,
                     .type = type_of(name),
                     .cache = named_by_content ? "max-age=31536000, immutable" : "max-age=3600",
                     .gzip = gzip,
                     .body = gzip ? file->gzip : file->data,
                     .size = gzip ? file->gzip_size : file->size,
                 });
    return true;
}

// Link previews need an absolute address. The Host header is the sender's text, so it is left out
// if it could end the attribute.
static void add_public_address(const Connection *connection, Bytes *page) {
    const ServerOptions *options = &connection->server->options;
    char seen[PATH_BYTES_MAX] = "http://";
    char *host = seen + strlen(seen);
    lws_hdr_copy(connection->wsi, host, (int)(sizeof seen - strlen(seen)), WSI_TOKEN_HOST);
    Bytes url = {0};
    invite_base(&(ServerOptions){.bind = "", .public_url = options->public_url}, seen, &url);
    if (!strpbrk(url.data, "\"'<>& "))
        bytes_add_text(page, url.data);
    bytes_free(&url);
}

// The base is relative, so the page works under whatever prefix a proxy puts before it.
static void add_base(const char *path, Bytes *page) {
    bytes_add_text(page, "./");
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        bytes_add_text(page, "../");
}

// What every page says about the server, as JSON within an attribute.
static void add_site(const ServerOptions *options, Bytes *page) {
    Bytes json = {0};
    json_flush(must(json_pack("{ss* ss* ss* si}", "imprint", options->imprint_url, "privacy",
                              options->privacy_url, "contact", options->contact, "keepDays",
                              options->hub.keep_days)),
               &json);
    for (const char *at = json.data; *at; at++)
        if (strchr("\"'<>&", *at))
            bytes_printf(page, "&#%d;", *at);
        else
            bytes_add(page, at, 1);
    bytes_free(&json);
}

static bool skip(const char **text, const char *placeholder) {
    bool found = strncmp(*text, placeholder, strlen(placeholder)) == 0;
    *text += found ? strlen(placeholder) : 0;
    return found;
}

void pages_serve_client(Connection *connection, const char *path) {
    Bytes page = {0};
    for (const char *rest = find_file("index.html")->data; *rest;) {
        if (skip(&rest, "%BASE%"))
            add_base(path, &page);
        else if (skip(&rest, "%PUBLIC%"))
            add_public_address(connection, &page);
        else if (skip(&rest, "%SITE%"))
            add_site(&connection->server->options, &page);
        else
            bytes_add(&page, rest++, 1);
    }
    http_respond(connection,
                 (Response){200, "text/html; charset=utf-8", .body = page.data, .size = page.size});
    bytes_free(&page);
}
