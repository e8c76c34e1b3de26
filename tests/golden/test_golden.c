#include "core/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static const char FOLDER[] = "tests/golden";

static const char *hash_list(void) {
    return scratch_read(path_join(FOLDER, "hashes.txt").text, NULL);
}

TEST(every_golden_replay_ends_on_its_hash) {
    TextLine line = text_lines("hashes.txt", span_of(hash_list()));
    int count = 0;
    while (text_next_line(&line)) {
        Span name;
        Span hash;
        ck_assert(span_split(line.text, ' ', &name, &hash));
        const Path replay = path_format("%s/%.*s", FOLDER, SPAN_ARGS(name));
        const Path expected = path_format("\"hash\":\"%.*s\"", SPAN_ARGS(hash));
        const RunResult result = RUN_WAYLAY("verify", "--json", replay.text);
        ck_assert_msg(result.status == 0 && strstr(result.out, expected.text),
                      "%s must end on %s: %s%s", replay.text, expected.text, result.out,
                      result.err);
        count++;
    }
    ck_assert_int_gt(count, 0);
}
END_TEST
