// The invariants about what viewers are told.
#include "protocol/view.h"
#include "rules/score.h"
#include "sim/sim.h"

#include <ctype.h>
#include <string.h>

static const char LOST[] = "a move is told before it is stored";
static const char LEAK[] = "a secret leaks";
static const char TOKENS[] = "tokens are not conserved";
static const char DISAGREE[] = "viewers disagree";

bool same_bytes(const Bytes *a, const Bytes *b) {
    return a->size == b->size && (!a->size || memcmp(a->data, b->data, a->size) == 0);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

// Exactly the viewer's own secret and guesses, as stored. Returns how many numbers that makes.
static int check_hand(const char *you, const Member *member) {
    const Game *game = &world.witness->game;
    int seat = member ? member->seat : NO_SEAT;
    if (!member || (seat != NO_SEAT && !game->players[seat].dealt))
        return 0;
    int numbers = 0;
    if (seat != NO_SEAT) {
        Secret secret = game->players[seat].secret;
        const char *shown = glance_at(you, "\"secret\":");
        require(glance_int(shown, "\"letter\":") == secret.letter &&
                    glance_int(shown, "\"number\":") == secret.number,
                LEAK, "not the viewer's own");
        numbers++;
    }
    const char *told = glance_at(you, "\"guesses\":");
    for (int pile = 0; pile < SEAT_COUNT; pile++) {
        int number = seat == NO_SEAT ? member->guesses[pile] : game_guess_on(game, seat, pile);
        if (!number)
            continue;
        require(glance_int(told, "\"seat\":") == pile && glance_int(told, "\"number\":") == number,
                LEAK, "not the viewer's own guess");
        told = glance_at(told, "\"number\":");
        numbers++;
    }
    return numbers;
}

// A token or a hash is 32 hex digits, so one of every 16 places has 16 of them ahead.
static bool has_long_hex(const char *text) {
    for (size_t at = 0, size = strlen(text); at < size; at += TOKEN_BYTES)
        if (isxdigit((unsigned char)text[at]) &&
            strspn(text + at, "0123456789abcdef") >= TOKEN_BYTES)
            return true;
    return false;
}

static void check_no_token(const char *text) {
    if (!has_long_hex(text))
        return;
    require(!strstr(text, TOKEN_PREFIX), LEAK, "a token");
    for (int i = 0; i < world.client_count; i++)
        require(!strstr(text, world.clients[i].identity.token_hash), LEAK, "a token's hash");
}

void check_sent(const Client *client, const char *text) {
    check_no_token(text);
    if (!is_message(text, "view")) {
        require(!strstr(text, "\"number\":") && !strstr(text, "\"letter\":"), LEAK, text);
        return;
    }
    const Room *stored = world.witness;
    const Member *member = room_member_of(stored, &client->identity);
    const char *you = glance_at(text, ",\"you\":");
    int seat = member ? member->seat : NO_SEAT;
    require(glance_int(text, "\"version\":") == world.witness_seq, LOST, "version");
    require(glance_int(text, "\"step\":") == stored->step, LOST, "step");
    require(!member || glance_int(you, "\"ack\":") == member->ack, LOST, "ack");
    require(glance_int(you, "\"seat\":") == seat, LOST, "seat");
    const char *hidden = stored->game.phase == PHASE_RESULT ? you : text;
    require(count_of(hidden, "\"number\":") == check_hand(you, member), LEAK, "a number too many");
}

static void write_view(const Room *room, const Viewer *viewer, Bytes *out) {
    view_write_table(room, 0, 1, out);
    view_write_you(room, viewer, out);
}

// Under whatever name a secret might travel, changing it must not change anyone else's view.
void check_views_hide_secrets(void) {
    const Room *room = hub_peek(world.hub, world.code);
    if (!room || room->game.phase != PHASE_PLAY || !room->viewer_count)
        return;
    const Viewer *viewer = room->viewers;
    for (int skip = roll(room->viewer_count); skip; skip--)
        viewer = viewer->next;
    Room other = *room;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Player *player = &other.game.players[seat];
        if (player->dealt && seat != viewer_seat(viewer))
            player->secret = (Secret){(player->secret.letter + 1) % LETTER_COUNT,
                                      player->secret.number % NUMBER_COUNT + 1};
        for (Guess *card = player->pile; card < player->pile + player->pile_size; card++)
            if (card->seat != viewer_seat(viewer))
                card->number = 1 + roll(NUMBER_COUNT);
    }
    Bytes views[2] = {0};
    write_view(room, viewer, &views[0]);
    write_view(&other, viewer, &views[1]);
    require(same_bytes(&views[0], &views[1]), LEAK, "a view depends on another player's cards");
    bytes_free(&views[0]);
    bytes_free(&views[1]);
}

// One byte counts the tokens of each value, so that equal sums mean the same tokens.
static int64_t weigh(int stars) {
    return stars ? INT64_C(1) << (8 * stars) : 0;
}

static int64_t weigh_all(const Tokens *tokens) {
    int64_t weight = 0;
    for (int i = 0; i < tokens->count; i++)
        weight += weigh(tokens->stars[i]);
    return weight;
}

static void check_payout(const Game *game) {
    Reveal reveal = score_round(game);
    int balances[SEAT_COUNT] = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const RevealedSeat *drawer = &reveal.seats[seat];
        int64_t weight = weigh_all(&drawer->kept);
        for (int i = 0; i < drawer->pile_size; i++) {
            weight += weigh(drawer->pile[i].stars);
            balances[drawer->pile[i].guess.seat] += drawer->pile[i].stars;
        }
        for (int i = 0; i < drawer->kept.count; i++)
            balances[seat] -= drawer->kept.stars[i];
        balances[seat] += drawer->black_value;
        require(weight == (game->players[seat].dealt ? weigh_all(&game->own) : 0), TOKENS,
                "a player's own");
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        require(balances[seat] == game->sheet[seat].scores[game->round - 1], TOKENS, "a score");
}

void check_tokens(const Game *game) {
    if (game->phase != PHASE_PLAY && game->phase != PHASE_RESULT)
        return;
    int64_t weight = weigh_all(&game->black);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        weight += weigh(game->players[seat].black);
    require(weight == weigh_all(&world.black_dealt), TOKENS, "black");
    if (game->phase == PHASE_RESULT)
        check_payout(game);
}

// Up to the end of the table. Times differ with the moment at which a view was made.
static bool same_table(const char *table, const char *view) {
    const char *at = table;
    for (; *at && *at == *view; at++, view++)
        if (*at == ':' && at - table > 3 && strncmp(at - 3, "Ms\"", 3) == 0) {
            at += strspn(at + 1, "-0123456789");
            view += strspn(view + 1, "-0123456789");
        }
    return !*at;
}

// A drawer may hold more than the server took, as long as they may not send it.
static void check_ink(const Client *client, const Room *room) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Bytes *log = &room->seats[seat].sheet.log;
        Bytes seen = client->sheets[seat];
        if (seat == client->seat && !glance_may(client, "ink") && seen.size > log->size)
            seen.size = log->size;
        require(same_bytes(&seen, log), DISAGREE, seat == client->seat ? "own ink" : "ink");
    }
}

void check_viewers_agree(const Room *room) {
    Bytes table = {0};
    view_write_table(room, 0, 1, &table);
    for (const Client *client = world.clients; client < world.clients + world.client_count;
         client++) {
        if (!client->link)
            continue;
        require(client->entered && !client->pending_count, "a client waits for ever",
                client->entered ? client->pending[0].text : "hello");
        // Ink is stored without a view, so the version may have moved on.
        require(same_table(glance_at(table.data, "\"settings\":"),
                           glance_at(client->view->data, "\"settings\":")),
                DISAGREE, "table");
        if (room->game.phase != PHASE_OVER)
            check_ink(client, room);
    }
    bytes_free(&table);
}
