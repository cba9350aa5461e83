// A draft as the host's dialog shows it, and sends it back edited (docs/protocol.md).
#pragma once

#include "deck/draft.h"
#include "protocol/json.h"

// Checks the draft. If it has no problems, the answer has the clean file and the deck's summary
// too.
json_t *draft_json(Draft *draft);

// False if the JSON is no draft. It must be freed either way.
bool draft_read_json(Draft *draft, const char *data, size_t size);
