// The client's files, which are compiled in.
#include "base/embedded.h"
#include "base/memory.h"
#include "net/internal.h"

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

static bool accepts_gzip(struct lws *wsi) {
    char encodings[PATH_BYTES_MAX];
    return lws_hdr_copy(wsi, encodings, sizeof encodings, WSI_TOKEN_HTTP_ACCEPT_ENCODING) > 0 &&
           strstr(encodings, "gzip");
}

bool pages_serve_file(Connection *connection, const char *name) {
    const EmbeddedFile *file = find_file(name);
    if (!file || strcmp(name, "index.html") == 0)
        return false;
    bool named_by_content = strncmp(name, "assets/", strlen("assets/")) == 0;
    bool gzip = file->gzip && accepts_gzip(connection->wsi);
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

// The base is relative, so the page works under whatever prefix a proxy puts before it.
void pages_serve_client(Connection *connection, const char *path, int status) {
    static const char placeholder[] = "%BASE%";
    const char *template = find_file("index.html")->data;
    const char *base = strstr(template, placeholder);
    Bytes page = {0};
    bytes_add(&page, template, (size_t)(base - template));
    bytes_add_text(&page, "./");
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        bytes_add_text(&page, "../");
    bytes_add_text(&page, base + strlen(placeholder));
    http_respond(connection, (Response){status, "text/html; charset=utf-8", .body = page.data,
                                        .size = page.size});
    bytes_free(&page);
}
