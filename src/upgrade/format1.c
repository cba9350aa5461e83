#include "upgrade/format1.h"

#include "base/memory.h"
#include "protocol/journal.h"

#include <string.h>

static int number_in(const json_t *line, const char *key) {
    json_int_t number = json_integer_value(json_object_get(line, key));
    return number >= NO_SEAT && number <= COUNTER_MAX ? (int)number : 0;
}

static bool flag_in(const json_t *line, const char *key) {
    return json_is_true(json_object_get(line, key));
}

static bool read_as(Translation *t, const json_t *json, const Schema *schema, void *target) {
    return !codec_read(json, schema, target, &t->scratch);
}

static bool try_game_record(Translation *t, const GameRecord *record) {
    bool fits = t->game && game_apply(t->game, record);
    if (fits)
        journal_write(&(Record){RECORD_IN_GAME, .game.record = record}, t->out);
    return fits;
}

static void emit(Translation *t, GameRecord record) {
    record.at_ms = t->at_ms;
    t->misfit |= !try_game_record(t, &record);
}

// People.

static OldMember *find_member(const Translation *t, int id) {
    for (int i = 0; i < t->member_count; i++)
        if (t->members[i].state.id == id)
            return &t->members[i];
    return NULL;
}

static bool is_in_round(const Translation *t) {
    return t->game && !game_key(t->game);
}

static void note_person(Translation *t, const OldMember *member) {
    const PersonRecord *known = game_person(t->game, member->state.id);
    PersonRecord now = {member->state.id, .bot = member->state.bot, .gone = member->gone};
    memcpy(now.name, member->state.name, sizeof now.name);
    // After the end, only a new device counts, and a stranger is there only for their heart.
    if (!is_in_round(t) && known)
        now = *known;
    memcpy(now.token_hash, member->state.token_hash, sizeof now.token_hash);
    if (!known || known->gone != now.gone || strcmp(known->name, now.name) != 0 ||
        strcmp(known->token_hash, now.token_hash) != 0)
        emit(t, (GameRecord){GAME_PERSON, .person = now});
}

static void note_places(Translation *t) {
    for (int place = 0; place < SEAT_COUNT && is_in_round(t); place++) {
        int member = NO_MEMBER;
        for (int i = 0; i < t->member_count; i++)
            if (!t->members[i].gone && t->members[i].state.place == place)
                member = t->members[i].state.id;
        if (member != game_member_in(t->game, place))
            emit(t, (GameRecord){GAME_PLACE, .place = {place, member}});
    }
}

static void note_everyone(Translation *t) {
    for (int i = 0; i < t->member_count; i++)
        if (!t->members[i].gone && !t->members[i].state.applicant)
            note_person(t, &t->members[i]);
    note_places(t);
}

static void put_place(json_t *line, const char *old_key, const char *key) {
    int place = number_in(line, old_key);
    json_put(line, key, place == NO_SEAT ? json_null() : json_integer(place));
}

static bool on_member(Translation *t, json_t *line) {
    MemberState state = {0};
    put_place(line, "seat", "place");
    put_place(line, "reclaims", "reclaims");
    if (!read_as(t, line, &member_state_schema, &state))
        return false;
    OldMember *member = find_member(t, state.id);
    if (!member) {
        t->members = must_grow(t->members, t->member_count, sizeof(OldMember));
        member = &t->members[t->member_count++];
        *member = (OldMember){.state.place = NO_PLACE};
    }
    bool has_moved =
        member->state.place != state.place ||
        (state.place != NO_PLACE && strcmp(member->state.token_hash, state.token_hash) != 0);
    *member = (OldMember){.state = state};
    if (state.id > t->room.last_member_id)
        t->room.last_member_id = state.id;
    if (t->game && has_moved) {
        note_person(t, member);
        note_places(t);
    }
    return true;
}

static bool on_depart(Translation *t, json_t *line) {
    OldMember *member = find_member(t, number_in(line, "member"));
    if (!member)
        return false;
    member->gone = true;
    if (t->room.host == member->state.id)
        t->room.host = NO_MEMBER;
    if (is_in_round(t) && game_person(t->game, member->state.id))
        note_person(t, member);
    note_places(t);
    return true;
}

// The room.

static bool on_open(Translation *t, json_t *line) {
    enum { OLD_TAGS_PER_GAME = 5 };
    t->room.game = number_in(line, "game");
    t->room.step = number_in(line, "step");
    t->room.last_member_id = number_in(line, "lastMember");
    // A browser may hold ink under this tag that it has not sent yet.
    t->room.ink_tag = t->room.game % INK_TAG_COUNT * OLD_TAGS_PER_GAME % INK_TAG_COUNT;
    return t->room.game > 0 && t->room.step >= 0;
}

static bool on_deck(Translation *t, json_t *line) {
    const char *csv = json_string_value(json_object_get(line, "csv"));
    bytes_clear(&t->deck);
    bytes_add_text(&t->deck, csv ? csv : "");
    return t->deck.size > 0;
}

static bool on_settings(Translation *t, json_t *line) {
    return read_as(t, json_object_get(line, "settings"), &settings_schema, &t->settings) &&
           !settings_find_fault(&t->settings);
}

static bool on_seen(Translation *t, json_t *line) {
    const json_t *cards = json_object_get(line, "cards");
    for (size_t i = 0; i < json_array_size(cards); i++) {
        SeenCard card;
        if (!read_as(t, json_array_get(cards, i), &seen_card_schema, &card))
            return false;
        seen_note(&t->seen, card);
    }
    return true;
}

static bool on_door(Translation *t, json_t *line) {
    t->room.locked = flag_in(line, "locked");
    t->room.code_hidden = flag_in(line, "codeHidden");
    return true;
}

static bool on_ban(Translation *t, json_t *line) {
    t->bans = must_grow(t->bans, t->ban_count, sizeof(Ban));
    t->bans[t->ban_count] = (Ban){0};
    return read_as(t, line, &ban_schema, &t->bans[t->ban_count++]);
}

static bool on_host(Translation *t, json_t *line) {
    t->room.host = number_in(line, "member");
    return t->room.host >= 0;
}

// The store has carried it out.
static bool on_delete(Translation *t, json_t *line) {
    (void)t, (void)line;
    return true;
}

// The game.

static bool read_faces(Translation *t, const json_t *line, Face *faces, int count) {
    for (int i = 0; i < count; i++) {
        const json_t *face = json_array_get(json_object_get(line, "faces"), i);
        if (!read_as(t, face, &face_schema, &faces[i]) || !faces[i].text_count)
            return false;
        faces[i].side = library_find_side(t->library, &faces[i]);
        int times = seen_find(&t->seen, faces[i].key).times;
        seen_note(&t->seen, (SeenCard){faces[i].key, times + 1, t->room.game});
    }
    return true;
}

static bool on_preview(Translation *t, json_t *line) {
    GameRecord record = {.type = GAME_PREVIEW};
    if (!read_faces(t, line, record.preview.faces, LETTER_COUNT))
        return false;
    if (!t->game) {
        t->game = game_new((GamePorts){0});
        emit(t, (GameRecord){GAME_BEGIN, .begin = {t->room.game, t->room.step, t->room.ink_tag,
                                                   t->room.host, t->settings}});
    }
    note_everyone(t);
    emit(t, record);
    return true;
}

static bool on_replace(Translation *t, json_t *line) {
    GameRecord record = {GAME_REPLACE, .replace.letter = number_in(line, "letter")};
    if (record.replace.letter < 0 || record.replace.letter >= LETTER_COUNT ||
        !read_faces(t, line, &record.replace.face, 1))
        return false;
    emit(t, record);
    return true;
}

static bool on_end(Translation *t, json_t *line) {
    GameRecord record = {.type = GAME_END};
    json_put(line, "host", json_integer(t->room.host));
    if (!is_in_round(t) || !read_as(t, line, &game_end_schema, &record.end))
        return false;
    note_everyone(t);
    emit(t, record);
    t->settings.learning = false;
    return true;
}

// Format 1 let a drawing be marked that no gallery shows, in a round that was cut short.
static bool mark(Translation *t, json_t *line, GameRecordType type) {
    GameRecord record = {.type = type};
    if (!t->game || !read_as(t, line, &mark_schema, &record.mark))
        return false;
    const OldMember *giver = find_member(t, record.mark.member);
    if (giver && !game_person(t->game, giver->state.id))
        note_person(t, giver);
    try_game_record(t, &record);
    return true;
}

static bool on_heart(Translation *t, json_t *line) {
    return mark(t, line, GAME_HEART);
}

static bool on_cover(Translation *t, json_t *line) {
    return mark(t, line, GAME_HIDE);
}

static bool on_hide(Translation *t, json_t *line) {
    json_put(line, "round", json_integer(t->game ? game_round(t->game) : 0));
    return mark(t, line, GAME_HIDE);
}

static bool take_as_it_is(void *translation, const Record *record) {
    return record->type == RECORD_IN_GAME && try_game_record(translation, record->game.record);
}

// A pause, and whatever happens at the table, have kept their form.
static bool on_other(Translation *t, json_t *line) {
    Bytes text = {0};
    json_flush(json_incref(line), &text);
    bytes_add_byte(&text, '\n');
    bool good = !journal_read(text.data, text.size, take_as_it_is, t);
    bytes_free(&text);
    return good;
}

static bool on_deal(Translation *t, json_t *line) {
    json_t *secrets = json_object_get(line, "secrets");
    for (size_t seat = 0; seat < json_array_size(secrets); seat++) {
        json_t *pair = json_array_get(secrets, seat);
        json_array_set_new(secrets, seat,
                           json_pack("{sO? sO?}", "letter", json_array_get(pair, 0), "number",
                                     json_array_get(pair, 1)));
    }
    return on_other(t, line);
}

static bool on_guest_guess(Translation *t, json_t *line) {
    const OldMember *guest = find_member(t, number_in(line, "member"));
    if (!guest || !t->game)
        return false;
    note_person(t, guest);
    return on_other(t, line);
}

static bool translate_json(Translation *t, json_t *line) {
    static const struct {
        const char *type;
        bool (*translate)(Translation *, json_t *);
    } types[] = {
        {"open", on_open},     {"deck", on_deck},       {"settings", on_settings},
        {"seen", on_seen},     {"door", on_door},       {"ban", on_ban},
        {"member", on_member}, {"depart", on_depart},   {"host", on_host},
        {"delete", on_delete}, {"preview", on_preview}, {"replace", on_replace},
        {"end", on_end},       {"heart", on_heart},     {"cover", on_cover},
        {"hide", on_hide},     {"deal", on_deal},       {"guestGuess", on_guest_guess},
    };
    const char *type = json_string_value(json_object_get(line, "type"));
    if (!type || (t->room.game == 0) != (strcmp(type, "open") == 0))
        return false;
    // A mark bore the time of whichever game the room was playing.
    if (strcmp(type, "heart") != 0 && strcmp(type, "cover") != 0)
        t->at_ms = json_integer_value(json_object_get(line, "at"));
    for (int i = 0; i < COUNT_OF(types); i++)
        if (strcmp(types[i].type, type) == 0)
            return types[i].translate(t, line);
    return on_other(t, line);
}

bool translate_line(Translation *translation, const char *line, size_t size) {
    json_t *json = json_loadb(line, size, 0, NULL);
    bool good = translate_json(translation, json) && !translation->misfit;
    OldMember *sender = find_member(translation, number_in(json, "by"));
    if (sender && number_in(json, "n") > 0)
        sender->state.ack = number_in(json, "n");
    scratch_free(&translation->scratch);
    json_decref(json);
    return good;
}

void translation_apply_bans(Translation *translation) {
    for (int i = 0; i < translation->ban_count && is_in_round(translation); i++) {
        int member = game_member_using(translation->game, translation->bans[i].token_hash);
        if (member != NO_MEMBER)
            emit(translation, (GameRecord){GAME_EXCLUDE, .exclude = {member}});
    }
}

void translation_write_room(Translation *translation, Bytes *out) {
    translation->room.playing = translation->game != NULL;
    journal_write(&(Record){RECORD_ROOM, .room = translation->room}, out);
    journal_write(&(Record){RECORD_SETTINGS, .settings = translation->settings}, out);
    for (int i = 0; i < translation->member_count; i++)
        if (!translation->members[i].gone)
            journal_write(&(Record){RECORD_MEMBER, .member = translation->members[i].state}, out);
    for (int i = 0; i < translation->ban_count; i++)
        journal_write(&(Record){RECORD_BAN, .ban = translation->bans[i]}, out);
    for (int i = 0; i < translation->seen.count; i++)
        journal_write(&(Record){RECORD_SEEN, .seen = translation->seen.cards[i]}, out);
}

void translation_free(Translation *translation) {
    game_free(translation->game);
    free(translation->members);
    free(translation->bans);
    free(translation->seen.cards);
    bytes_free(&translation->deck);
}
