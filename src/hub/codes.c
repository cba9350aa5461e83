// Room codes: making them up, and reading them.
#include "base/memory.h"
#include "hub/internal.h"

#include <ctype.h>
#include <string.h>

// Without vowels a code spells no word. docs/limits.md has a sum that rests on these two lists.
static const char letters[] = "BDFGHJLMNPQRSTVWXZ";

// What people read into consonants all the same.
// clang-format off
static const char *const offensive[] = {
    // Nazi abbreviations
    "HH", "HJ", "NS", "NZ", "SS", "BDM", "HTL", "NPD", "SGH",
    // English slurs
    "FGG", "FGT", "NGG", "NGR", "RTD", "RTRD", "SPZ", "TRNN",
    // English
    "BJ", "BDSM", "DLD", "DMN", "FFS", "FML", "GTF", "JZZ", "LMF", "MLF", "PRN", "SHT", "SLT", "STF",
    "SXX", "TTS", "TWT", "WHR", "WTF", "XXX",
    // German slurs
    "MNG", "SPST", "SHWL", "ZGN",
    // German
    "FTZ", "HDF", "HRN", "NTT", "PMML", "SHLMP", "TTN", "WXR",
};
// clang-format on

static bool offends(const char *code) {
    for (int i = 0; i < COUNT_OF(offensive); i++)
        if (strstr(code, offensive[i]))
            return true;
    return false;
}

void codes_make(Random random, char code[CODE_LETTERS + 1]) {
    code[CODE_LETTERS] = '\0';
    do
        for (int i = 0; i < CODE_LETTERS; i++)
            code[i] = letters[random_below(random, sizeof letters - 1)];
    while (offends(code));
}

bool hub_parse_code(const char *text, size_t size, char code[CODE_LETTERS + 1]) {
    if (size != CODE_LETTERS)
        return false;
    for (size_t i = 0; i < size; i++) {
        if (!isalpha((unsigned char)text[i]))
            return false;
        code[i] = (char)toupper((unsigned char)text[i]);
    }
    code[size] = '\0';
    return true;
}
