// The routes about finished games: their galleries, results and challenges.
#include "net/internal.h"
#include "protocol/challenge.h"

#include <string.h>

void games_delete(const Request *request) {
    routes_ask_room(request, (RoomRequest){.kind = REQUEST_DELETE_GAME});
}

void games_erase_person(const Request *request) {
    routes_ask_room(request, (RoomRequest){.kind = REQUEST_ERASE});
}

void games_keep(const Request *request) {
    routes_ask_room(request, (RoomRequest){.kind = REQUEST_KEEP});
}

void games_report(const Request *request) {
    routes_ask_room(request, (RoomRequest){.kind = REQUEST_REPORT_GAME});
}

static void read_game(const Request *request, RoomRequest question) {
    char text[PATH_BYTES_MAX];
    const char *language =
        lws_get_urlarg_by_name(request->connection->wsi, "language=", text, sizeof text);
    if (language && language_is_valid(language))
        snprintf(question.language, sizeof question.language, "%s", language);
    question.accepts_gzip = http_accepts_gzip(request->connection->wsi);
    routes_ask_room(request, question);
}

void games_show(const Request *request) {
    int ink_round = routes_number_argument(request, "inkRound=");
    read_game(request, (RoomRequest){REQUEST_SHOW_GAME, .drawing.round = ink_round,
                                     .is_ink_limited = ink_round >= 0});
}

static void show_results(const Request *request, RequestKind kind) {
    read_game(request,
              (RoomRequest){kind, .language = REFERENCE_LANGUAGE,
                            .separator =
                                routes_number_argument(request, "semicolons=") == 1 ? ';' : ','});
}

void games_show_people(const Request *request) {
    show_results(request, REQUEST_PEOPLE_CSV);
}

void games_show_terms(const Request *request) {
    show_results(request, REQUEST_TERMS_CSV);
}

static void mark_drawing(const Request *request, RequestKind kind) {
    int table = routes_number_argument(request, "table=");
    DrawingId drawing = {routes_number_argument(request, "round="), table < 0 ? 0 : table,
                         routes_number_argument(request, "seat=")};
    routes_ask_room(request, (RoomRequest){kind, .drawing = drawing,
                                           .on = routes_number_argument(request, "on=") != 0});
}

void games_give_heart(const Request *request) {
    mark_drawing(request, REQUEST_HEART);
}

void games_hide_drawing(const Request *request) {
    mark_drawing(request, REQUEST_HIDE);
}

void games_withdraw_challenge(const Request *request) {
    routes_ask_room(request, (RoomRequest){REQUEST_WITHDRAW,
                                           .on = routes_number_argument(request, "on=") != 0});
}

void games_show_challenge(const Request *request) {
    read_game(request, (RoomRequest){REQUEST_SHOW_CHALLENGE, .language = REFERENCE_LANGUAGE});
}

void games_judge_challenge(const Request *request) {
    char text[PATH_BYTES_MAX];
    const char *laid = lws_get_urlarg_by_name(request->connection->wsi, "laid=", text, sizeof text);
    RoomRequest question = {REQUEST_JUDGE_CHALLENGE,
                            .guesses.round = routes_number_argument(request, "round=")};
    if (laid && challenge_read_guesses(laid, &question.guesses))
        routes_ask_room(request, question);
    else
        http_refuse(request->connection, REFUSE_BAD_REQUEST);
}
