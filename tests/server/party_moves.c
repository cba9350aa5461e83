// A player's seeded choice of moves. Each has at most one command under way.
#include "server/party_parts.h"

static void decide(Player *player, Command command) {
    command.n = ++player->n;
    command.step = player->step;
    player->pending = command;
}

static void draw_stroke(Player *player) {
    Bytes *ink = &player->round.ink;
    int x = 500 + roll(&player->seed, 1000), y = 500 + roll(&player->seed, 1000);
    bytes_add(ink, (uint8_t[]){0xD8, 1, x >> 4, (x << 4 | y >> 8) & 0xFF, y & 0xFF}, 5);
    for (int points = roll(&player->seed, 60); points > 0; points--)
        bytes_add(ink, (uint8_t[]){0x88, roll(&player->seed, 15) - 7, roll(&player->seed, 15) - 7},
                  3);
    player->round.strokes_left--;
}

static bool has_spent(const Player *player, int number) {
    for (int seat = 0; seat < SEATS; seat++)
        if (player->round.guesses[seat] == number)
            return true;
    return false;
}

static void guess(Player *player) {
    Table *table = player->table;
    const Player *drawer;
    do
        drawer = &table->players[roll(&player->seed, table->player_count)];
    while (drawer == player || player->round.guesses[drawer->seat]);
    if (drawer->round.tag != player->round.tag || !drawer->round.secret)
        return;
    int number = roll(&player->seed, 3) ? drawer->round.secret : 0;
    while (!number || has_spent(player, number))
        number = 1 + roll(&player->seed, NUMBERS);
    decide(player, (Command){GUESS, .seat = drawer->seat, .number = number});
    player->round.guesses_left--;
}

static void finish(Player *player) {
    const json_t *black = client_get(&player->client, "table.tokens.black");
    // One past the end is no token.
    int choice = roll(&player->seed, (int)json_array_size(black) + 1);
    decide(player, (Command){FINISH, .stars = int_in(black, choice)});
}

static void play(Player *player) {
    if (player->round.strokes_left > 0)
        draw_stroke(player);
    // The last stroke travels right ahead of the move that freezes it.
    if (player->round.strokes_left > 0 || player->round.finished)
        return;
    if (player->round.guesses_left > 0)
        guess(player);
    else
        finish(player);
}

static bool all_have_joined(Table *table) {
    foreach (player, table)
        if (!player->joined)
            return false;
    return true;
}

void choose_move(Player *player) {
    const Client *client = &player->client;
    bool awaited = client_in_phase(client, "preview") ||
                   (client_in_phase(client, "result") && player->round.scored);
    if (!player->joined)
        decide(player, (Command){.kind = JOIN});
    else if (client_in_phase(client, "play"))
        play(player);
    else if (awaited && player->ready_step != player->step)
        decide(player, (Command){.kind = READY});
    else if (may(player, "start") && all_have_joined(player->table))
        decide(player, (Command){.kind = START});
    else if (may(player, "rematch") && client_int(client, "table.game") < player->table->game)
        decide(player, (Command){.kind = REMATCH});
}
