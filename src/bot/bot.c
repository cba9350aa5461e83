#include "bot/bot.h"

#include "bot/hand.h"

enum { HURRY_FACTOR = 5, HURRIED_THOUGHT_MS = 400, FINISH_THOUGHT_MS = 900 };

// With so little time left, it hurries its drawing, so that the others can still guess it; and then
// its own guesses, which is just enough for five and a token.
enum { HURRY_DRAWING_MS = 12000, HURRY_GUESSES_MS = 3500 };

static const struct {
    int speed;
    int drawing_ms;   // the least that it spends on its drawing, however simple
    int pause_ms;     // of a drawing, before it is worth a look
    int thought_ms;   // for an even chance; less when sure
    float sure;       // enough to guess on a drawing that has only paused
    float worth;      // below this it passes
    int slip_percent; // how often it takes its second idea
} strengths[BOT_STRENGTH_MAX + 1] = {
    [1] = {480, 40000, 9000, 7000, 0.95F, 0.45F, 30},
    [2] = {620, 27000, 6000, 4500, 0.88F, 0.35F, 10},
    [3] = {800, 15000, 4000, 2200, 0.80F, 0.25F, 0},
};

void bot_reset(Bot *bot) {
    bytes_free(&bot->plan);
    *bot = (Bot){0};
}

static bool hurries(const BotSight *sight, int64_t when_left_ms) {
    return sight->awaited || sight->left_ms < when_left_ms;
}

static BotTurn make_move(Bot *bot, const BotSight *sight, Move move) {
    bot->moved_ms = sight->play_ms;
    move.seat = sight->seat;
    return (BotTurn){.moves = true, .move = move};
}

static void plan_drawing(Bot *bot, const BotSight *sight) {
    uint64_t seed = sight->seed;
    Secret secret = sight->hand.secret;
    const Sheet *sheet = sight->sheets[sight->seat];
    hand_draw(sight->holder->terms[secret.letter][secret.number - 1],
              strengths[sight->strength].speed, random_seeded(&seed), &bot->plan);
    bot->has_plan = true;
    // After an upgrade the plan may not be the drawing that was begun, which then stays as it is.
    if (bot->plan.size < sheet->log.size ||
        !sheet_has(sheet, 0, (const uint8_t *)bot->plan.data, sheet->log.size))
        bytes_free(&bot->plan);
}

static BotTurn draw(Bot *bot, const BotSight *sight) {
    if (!bot->has_plan)
        plan_drawing(bot, sight);
    if (bot->drawn == bot->plan.size && (hurries(sight, HURRY_DRAWING_MS) ||
                                         sight->play_ms >= strengths[sight->strength].drawing_ms))
        return make_move(bot, sight, (Move){MOVE_PENCIL, .on = true});
    if (bot->drawn == bot->plan.size)
        return (BotTurn){0};
    const uint8_t *plan = (const uint8_t *)bot->plan.data;
    size_t from = bot->drawn;
    while (bot->drawn < bot->plan.size) {
        InkEntry next = bot->pen;
        size_t size = ink_read(&next, plan + bot->drawn, bot->plan.size - bot->drawn);
        if (bot->pen_ms + next.delay_ms > sight->play_ms + bot->gained_ms)
            break;
        bot->pen = next;
        bot->pen_ms += next.delay_ms;
        bot->drawn += size;
    }
    return (BotTurn){.ink = {.offset = from, .data = plan + from, .size = bot->drawn - from}};
}

typedef struct {
    int number; // 0 for none
    float chance;
} Idea;

static bool holds_card(const BotSight *sight, int number) {
    for (int pile = 0; pile < SEAT_COUNT; pile++)
        if (sight->hand.guesses[pile] == number)
            return false;
    return true;
}

// Its own number is nobody else's, and a number that fits another drawing is less likely here.
static float weigh(const BotEyes *eyes, const BotSight *sight, int pile, int number) {
    float weight =
        number == sight->hand.secret.number ? 0 : eyes->eyes[pile].belief[number] + 1e-6F;
    for (int other = 0; other < SEAT_COUNT; other++)
        if (other != pile && other != sight->seat && !sight->round->players[other].wrong_term)
            weight *= 1 - 0.85F * eyes->eyes[other].belief[number];
    return weight;
}

static Idea think(const BotEyes *eyes, const BotSight *sight, int pile) {
    Idea best = {0};
    Idea second = {0};
    float sum = 0;
    for (int number = 1; number <= NUMBER_COUNT && eyes->eyes[pile].has_idea; number++) {
        Idea idea = {number, weigh(eyes, sight, pile, number)};
        sum += idea.chance;
        if (!holds_card(sight, number) || idea.chance <= second.chance)
            continue;
        second = idea.chance > best.chance ? best : idea;
        best = idea.chance > best.chance ? idea : best;
    }
    uint64_t seed = sight->seed * SEAT_COUNT + (uint64_t)pile;
    if (second.number &&
        random_below(random_seeded(&seed), 100) < strengths[sight->strength].slip_percent)
        best.number = second.number;
    best.chance = best.number ? best.chance / sum : 0;
    return best;
}

static bool is_open(const BotSight *sight, int pile) {
    const PlayerSight *drawer = &sight->round->players[pile];
    return pile != sight->seat && drawer->dealt && !drawer->wrong_term &&
           !sight->hand.guesses[pile];
}

// Whether the eye's belief is about the drawing as it is now.
static bool look(BotEyes *eyes, const BotSight *sight, int pile) {
    Eye *eye = &eyes->eyes[pile];
    if (eye->judged_size != eye->ink_size && eyes->may_judge) {
        eyes->may_judge = false;
        eye_judge(eye, sight->sheets[pile], sight->holder);
    }
    return eye->judged_size == eye->ink_size;
}

static bool has_thought(const Bot *bot, const BotSight *sight, int64_t since_ms, int thought_ms) {
    int64_t began_ms = since_ms > bot->moved_ms ? since_ms : bot->moved_ms;
    if (hurries(sight, HURRY_GUESSES_MS))
        return sight->play_ms - bot->moved_ms >= HURRIED_THOUGHT_MS;
    return sight->play_ms - began_ms >= thought_ms;
}

typedef enum { CHOICE_WAIT, CHOICE_PASS, CHOICE_GUESS } Choice;

// A pencil that is down can be picked up again. So it gives up on a drawing only when that is
// frozen or has rested for long, and on a blank sheet only when it is frozen.
static Choice consider(const Bot *bot, BotEyes *eyes, const BotSight *sight, int pile, Idea *idea) {
    const PlayerSight *drawer = &sight->round->players[pile];
    int64_t changed_ms = eyes->eyes[pile].changed_ms;
    int64_t rested_ms = sight->play_ms - changed_ms;
    int64_t pause_ms = strengths[sight->strength].pause_ms;
    bool is_last_look = drawer->frozen || sight->left_ms < HURRY_GUESSES_MS ||
                        (sight->awaited && rested_ms >= 1000);
    bool looks_done = is_last_look || (drawer->pencil_down && rested_ms >= pause_ms);
    if ((!is_last_look && !drawer->pencil_down && rested_ms < pause_ms) || !look(eyes, sight, pile))
        return CHOICE_WAIT;
    *idea = think(eyes, sight, pile);
    bool is_left_alone =
        drawer->pencil_down && eyes->eyes[pile].has_idea && rested_ms >= 2 * pause_ms;
    if (idea->chance <
        (looks_done ? strengths[sight->strength].worth : strengths[sight->strength].sure))
        return is_last_look || is_left_alone ? CHOICE_PASS : CHOICE_WAIT;
    float thought_ms = (float)strengths[sight->strength].thought_ms * (1.5F - idea->chance);
    return has_thought(bot, sight, changed_ms, (int)thought_ms) ? CHOICE_GUESS : CHOICE_WAIT;
}

// The last black token could end the round under a child's pencil.
static int token_to_take(const BotSight *sight) {
    const Tokens *black = &sight->round->black;
    bool leaves_it = black->count == 0 || (black->count == 1 && sight->person_unfinished);
    return leaves_it || sight->round->players[sight->seat].wrong_term ? 0 : black->stars[0];
}

static BotTurn guess_or_finish(Bot *bot, BotEyes *eyes, const BotSight *sight) {
    bool waits = false;
    for (int pile = 0; pile < SEAT_COUNT; pile++) {
        Idea idea = {0};
        Choice choice =
            is_open(sight, pile) ? consider(bot, eyes, sight, pile, &idea) : CHOICE_PASS;
        if (choice == CHOICE_GUESS)
            return make_move(bot, sight, (Move){MOVE_GUESS, .pile = pile, .number = idea.number});
        waits |= choice == CHOICE_WAIT;
    }
    if (waits || !has_thought(bot, sight, 0, FINISH_THOUGHT_MS))
        return (BotTurn){0};
    return make_move(bot, sight, (Move){MOVE_FINISH, .stars = token_to_take(sight)});
}

BotTurn bot_take_turn(Bot *bot, BotEyes *eyes, const BotSight *sight) {
    if (hurries(sight, HURRY_DRAWING_MS) && bot->last_ms)
        bot->gained_ms += (sight->play_ms - bot->last_ms) * (HURRY_FACTOR - 1);
    bot->last_ms = sight->play_ms;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        eye_follow(&eyes->eyes[seat], sight->sheets[seat], sight->round->players[seat].pencil_down,
                   sight->play_ms);
    return sight->round->players[sight->seat].pencil_down ? guess_or_finish(bot, eyes, sight)
                                                          : draw(bot, sight);
}
