// The invariants about secrets and tokens, and that nothing is told before it is stored.
#include "rules/score.h"
#include "sim/sim.h"

#include <ctype.h>
#include <string.h>

static const char LOST[] = "a move is told before it is stored";
static const char LEAK[] = "a secret leaks";
static const char TOKENS[] = "tokens are not conserved";

bool same_bytes(const Bytes *a, const Bytes *b) {
    return a->size == b->size && (!a->size || memcmp(a->data, b->data, a->size) == 0);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static int guest_guess_on(const Table *table, int member, int pile) {
    for (int i = 0; i < table->guest_count; i++)
        if (table->guests[i].member == member)
            return table->guests[i].guesses[pile];
    return 0;
}

// Exactly the viewer's own secret and guesses, as stored. Returns how many numbers that makes.
static int check_hand(const char *you, const Room *stored, const Member *member) {
    const Table *table = current_table(stored, member_seating(stored, member).table);
    int seat = member_seating(stored, member).seat;
    if (!member || !table || (seat != NO_SEAT && !table_is_dealt(table, seat)))
        return 0;
    const Round *round = &table->state.round;
    int numbers = 0;
    if (seat != NO_SEAT) {
        Secret secret = round->players[seat].secret;
        const char *shown = scan_after(you, "\"secret\":");
        require(scan_int(shown, "\"letter\":") == secret.letter &&
                    scan_int(shown, "\"number\":") == secret.number,
                LEAK, "not the viewer's own");
        numbers++;
    }
    int second = seat == NO_SEAT ? NO_SEAT : table_second_sheet(table, seat);
    if (second != NO_SEAT) {
        require(scan_int(scan_after(you, "\"secondSecret\":"), "\"number\":") ==
                    round->players[second].secret.number,
                LEAK, "not the viewer's own");
        numbers++;
    }
    const char *told = scan_after(you, "\"guesses\":");
    for (int pile = 0; pile < SEAT_COUNT; pile++) {
        int number = seat == NO_SEAT ? guest_guess_on(table, member->state.id, pile)
                                     : round_guess_on(round, seat, pile);
        if (!number)
            continue;
        require(scan_int(told, "\"seat\":") == pile && scan_int(told, "\"number\":") == number,
                LEAK, "not the viewer's own guess");
        told = scan_after(told, "\"number\":");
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

void check_no_token(const char *text) {
    if (!has_long_hex(text))
        return;
    require(!strstr(text, TOKEN_PREFIX), LEAK, "a token");
    for (EACH_GROUP(group))
        for (EACH_CLIENT(client, group))
            require(!strstr(text, client->identity.token_hash), LEAK, "a token's hash");
}

static int count_numbers(const char *from, const char *to) {
    return count_of(from, "\"number\":") - count_of(to, "\"number\":");
}

void check_sent(const Link *link, const char *text) {
    const Client *client = link->client;
    check_no_token(text);
    if (!is_message(text, "view")) {
        require(!strstr(text, "\"number\":") && !strstr(text, "\"letter\":"), LEAK, text);
        return;
    }
    const Room *stored = client->group->witness;
    const Member *member = members_find_token(stored, &link->identity);
    const char *you = scan_after(text, ",\"you\":");
    Seating at = member_seating(stored, member);
    require(strncmp(scan_after(text, "\"code\":\""), client->group->code, CODE_LETTERS) == 0, LEAK,
            "another room's view");
    require(scan_int(text, "\"version\":") == client->group->witness_seq, LOST, "version");
    require(scan_int(text, "\"step\":") == room_step(stored, at.table), LOST, "step");
    require(!member || scan_int(you, "\"ack\":") == member->state.ack, LOST, "ack");
    require(scan_int(you, "\"seat\":") == at.seat, LOST, "seat");
    require(member_is_host(stored, member) || !*stored->state.host_key ||
                !strstr(text, stored->state.host_key),
            LEAK, "the host's key");
    const char *overview = strstr(text, ",\"overview\":");

    require(room_phase(stored, at.table) == PHASE_RESULT ||
                !count_numbers(text, overview ? overview : you),
            LEAK, "a number too many");
    // The wall is for anyone to see. Each term that is marked as unknown has a number and a count.
    require(!overview || course_phase(stored) == PHASE_RESULT ||
                count_numbers(overview, you) == count_of(overview, "\"count\":"),
            LEAK, "a number in the overview");
    const char *hand = scan_after(you, "\"reclaim\":");
    require(room_phase(stored, at.table) == PHASE_PREVIEW || !count_numbers(you, hand), LEAK,
            "a number too many");
    require(count_of(hand, "\"number\":") == check_hand(you, stored, member), LEAK,
            "a number too many");
}

static void change_others_cards(Round *round, int own_seat) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Player *player = &round->players[seat];
        if (player->dealt && player->drawer != own_seat)
            player->secret = (Secret){(player->secret.letter + 1) % LETTER_COUNT,
                                      player->secret.number % NUMBER_COUNT + 1};
        for (Guess *card = player->pile; card < player->pile + player->pile_size; card++)
            if (card->seat != own_seat)
                *card = (Guess){card->seat, 1 + roll(NUMBER_COUNT), roll(LETTER_COUNT)};
    }
}

// Under whatever name a secret might travel, changing it must not change anyone else's view.
void check_views_hide_secrets(const Group *group) {
    const Room *room = hub_peek(world.hub, group->code);
    if (!room || course_phase(room) != PHASE_PLAY || !room->viewer_count)
        return;
    const Viewer *viewer = room->viewers;
    for (int skip = roll(room->viewer_count); skip; skip--)
        viewer = viewer->next;
    Seating own = room_seating(room, viewer);
    Round real[SIM_TABLES_MAX];
    Bytes views[2] = {0};
    write_view(room, viewer, &views[0]);
    for (int table = 0; table < room_table_count(room); table++) {
        Round *round = &current_table(room, table)->state.round;
        real[table] = *round;
        if (table != own.table || round->phase == PHASE_PLAY)
            change_others_cards(round, table == own.table ? own.seat : NO_SEAT);
    }
    write_view(room, viewer, &views[1]);
    for (int table = 0; table < room_table_count(room); table++)
        current_table(room, table)->state.round = real[table];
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

// R23 has no tokens: each right guess is a star for both.
static void check_gentle_payout(const Table *table) {
    Reveal reveal = score_round(&table->state.round);
    int stars[SEAT_COUNT] = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        for (int i = 0; i < reveal.seats[seat].pile_size; i++) {
            const RevealedGuess *card = &reveal.seats[seat].pile[i];
            stars[seat] += card->verdict == VERDICT_RIGHT;
            stars[card->guess.seat] += card->verdict == VERDICT_RIGHT;
        }
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        require(stars[seat] == (table_is_dealt(table, seat) ? table_score(table, seat) : 0), TOKENS,
                "a gentle score");
}

// R24: both have three stars for each right guess, and more only if all four are right.
static void check_duet_payout(const Table *table) {
    const Round *round = &table->state.round;
    int right = 0;
    for (const Player *sheet = round->players; sheet < round->players + SEAT_COUNT; sheet++)
        right += sheet->pile_size && sheet->pile[0].number == sheet->secret.number;
    int most = 3 * right + (right == 4 ? (int)(table->state.time_limit_ms / 10000) : 0);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int score = table_score(table, seat);
        require(round_has_player(round, seat) ? score >= 3 * right && score <= most
                                              : score == NO_SCORE,
                TOKENS, "a duet's score");
    }
}

static void check_payout(const Table *table) {
    const Round *round = &table->state.round;
    Reveal reveal = score_round(round);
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
        require(weight == (round->players[seat].dealt ? weigh_all(&round->own) : 0), TOKENS,
                "a player's own");
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        require(balances[seat] == (table_is_dealt(table, seat) ? table_score(table, seat) : 0),
                TOKENS, "a score");
}

void check_tokens(const Tokens *black_dealt, const Table *table) {
    const Round *round = &table->state.round;
    if (round->phase != PHASE_PLAY && round->phase != PHASE_RESULT)
        return;
    int64_t weight = weigh_all(&round->black);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        weight += weigh(round->players[seat].black);
    require(weight == weigh_all(black_dealt), TOKENS, "black");
    if (round->phase == PHASE_RESULT)
        (round->duet     ? check_duet_payout
         : round->gentle ? check_gentle_payout
                         : check_payout)(table);
}
