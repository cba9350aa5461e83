// What the hub counts, as Prometheus text, and what it does about overload. No label names a room
// or a person.
#include "base/log.h"
#include "hub/internal.h"

#include <inttypes.h>

static const int bounds_ms[HISTOGRAM_BOUNDS] = {1, 2, 5, 10, 25, 50, 100, 250, 1000};

void histogram_add(Histogram *histogram, int64_t duration_ms) {
    int bucket = 0;
    while (bucket < HISTOGRAM_BOUNDS && duration_ms > bounds_ms[bucket])
        bucket++;
    histogram->counts[bucket]++;
    histogram->sum_ms += duration_ms;
}

void hub_count_refusal(Hub *hub, Refusal refusal) {
    hub->metrics.refusals[refusal]++;
}

// The gap between the two shares keeps it from swinging.
void hub_report_load(Hub *hub, int busy_percent) {
    int before = hub->ink_slowdown;
    if (busy_percent >= OVERLOAD_PERCENT && hub->ink_slowdown < INK_SLOWDOWN_MAX)
        hub->ink_slowdown++;
    else if (busy_percent < RELIEF_PERCENT && hub->ink_slowdown > 1)
        hub->ink_slowdown--;
    if (hub->ink_slowdown != before)
        log_line(hub->ink_slowdown > before ? LOG_LEVEL_WARN : LOG_LEVEL_INFO,
                 "%d%% busy: ink is now relayed every %d ms", busy_percent,
                 hub->ink_slowdown * HUB_SLOTS * HUB_TICK_MS);
}

static void write_head(Bytes *out, const char *name, const char *type, const char *help) {
    bytes_printf(out, "# HELP kritzel_%s %s\n# TYPE kritzel_%s %s\n", name, help, name, type);
}

static void write_number(Bytes *out, const char *name, const char *type, const char *help,
                         int64_t value) {
    write_head(out, name, type, help);
    bytes_printf(out, "kritzel_%s %" PRId64 "\n", name, value);
}

static void write_histogram(Bytes *out, const char *name, const char *help,
                            const Histogram *histogram) {
    write_head(out, name, "histogram", help);
    int64_t count = 0;
    for (int bucket = 0; bucket < HISTOGRAM_BOUNDS; bucket++) {
        count += histogram->counts[bucket];
        bytes_printf(out, "kritzel_%s_bucket{le=\"%g\"} %" PRId64 "\n", name,
                     bounds_ms[bucket] / 1000.0, count);
    }
    count += histogram->counts[HISTOGRAM_BOUNDS];
    bytes_printf(out, "kritzel_%s_bucket{le=\"+Inf\"} %" PRId64 "\n", name, count);
    bytes_printf(out, "kritzel_%s_sum %.3f\nkritzel_%s_count %" PRId64 "\n", name,
                 (double)histogram->sum_ms / 1000, name, count);
}

void hub_write_metrics(const Hub *hub, Bytes *out) {
    int connections = 0;
    int players = 0;
    for (int slot = 0; slot < HUB_SLOTS; slot++) {
        for (const LiveRoom *live = LIST_FIRST(&hub->slots[slot]); live;
             live = LIST_NEXT(live, in_slot)) {
            for (const Peer *peer = LIST_FIRST(&live->peers); peer; peer = LIST_NEXT(peer, link)) {
                connections++;
                players += peer->seating.seat != NO_SEAT;
            }
        }
    }
    const Metrics *metrics = &hub->metrics;
#ifdef __SANITIZE_ADDRESS__
    // For the endurance test. Only this allocator counts exactly, and at no cost.
    extern size_t heap_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes");
    write_number(out, "heap_bytes", "gauge", "Bytes allocated.", (int64_t)heap_bytes());
#endif
    write_number(out, "rooms", "gauge", "Rooms in memory.", hub->room_count);
    write_number(out, "connections", "gauge", "Open sockets.", connections);
    write_number(out, "players", "gauge", "Seated people who are connected.", players);
    write_number(out, "reports_open", "gauge", "Reports that the operator has not settled.",
                 hub->watch.open_reports);
    write_number(out, "ink_bytes_total", "counter", "Ink drawn.", metrics->ink_bytes);
    write_number(out, "rooms_lost_total", "counter", "Rooms that another node took over.",
                 metrics->rooms_lost);
    write_number(out, "tick_stretch", "gauge", "How many times slower than usual ink is relayed.",
                 hub->ink_slowdown);
    write_histogram(out, "commit_seconds", "From submitting a write to hearing that it is stored.",
                    &metrics->commits);
    write_histogram(out, "tick_delay_seconds", "How late ticks come while rooms are loaded.",
                    &metrics->tick_delays);
    write_head(out, "refusals_total", "counter", "Refused messages, requests and connections.");
    for (Refusal refusal = ACCEPTED + 1; refusal < REFUSAL_COUNT; refusal++)
        if (metrics->refusals[refusal])
            bytes_printf(out, "kritzel_refusals_total{code=\"%s\"} %" PRId64 "\n",
                         refusal_code(refusal), metrics->refusals[refusal]);
}
