#include "content/endless_bosses.h"

#include "content/endless_routes.h"

void endless_boss_write(Draft *draft, int32_t round) {
    const DraftRoute route = draft_route(draft, ROUTE_LOOP);
    buffer_printf(&draft->waves,
                  "wave delay=3\n  music boss\n"
                  "  spawn carrier boss=on radius=52 health=%d weapon=orb_spiral sight=1400 "
                  "path=p%d from=%d,%d end=circuit prize=life\n",
                  1500 * (round + 1), route.path, route.from.x, route.from.y);
}
