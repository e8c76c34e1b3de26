# One libFuzzer program for each tests/fuzz/fuzz_NAME.c, under ASan and UBSan. They have objects of
# their own, since they need clang whatever CC is.

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(sort $(wildcard tests/fuzz/fuzz_*.c)))
FUZZ ?= $(FUZZ_NAMES)
FUZZ_SANITIZERS := address,undefined,float-cast-overflow
FUZZ_FLAGS := -O1 -g -fno-omit-frame-pointer -fno-sanitize-recover=all
# No reader draws or opens a device, so most of the game need not be compiled.
FUZZ_SOURCES := $(filter-out tests/fuzz/fuzz_%,$(call sources_under,tests/fuzz \
	$(addprefix src/,core content sim replay io convert platform/os platform/process platform/input app/profile \
	audio/synth audio/music)) src/audio/mixer.c src/audio/game/bank.c src/audio/game/effect_player.c \
	src/lsp/message.c src/lsp/uri.c src/share/zip.c \
	$(addprefix src/share/link/,compress.c link.c text.c))
FUZZ_OBJECTS := $(patsubst %.c,$(BUILD)/fuzz/%.o,$(FUZZ_SOURCES))
FUZZ_MAINS := $(patsubst %,$(BUILD)/fuzz/tests/fuzz/fuzz_%.o,$(FUZZ_NAMES))

.PHONY: fuzz fuzzers
.SECONDARY: $(FUZZ_MAINS)

## fuzz          fuzz each reader for FUZZ_SECONDS (600); FUZZ='wave script' picks readers
fuzz: fuzzers $(GAME)
	$(quiet)tools/fuzz $(BUILD) '$(FUZZ)' -max_total_time=$(FUZZ_SECONDS) $(FUZZ_OPTIONS)

fuzzers: $(addprefix $(BUILD)/fuzz-,$(FUZZ))
	@:

$(BUILD)/fuzz/flags.txt: always
	$(call require_packages,$(PACKAGES))
	$(call remember,$(FUZZ_CC) $(FUZZ_FLAGS) $(FUZZ_SANITIZERS) $(value FUZZ_UNTRACED) $(GAME_CFLAGS))

$(BUILD)/fuzz/library.txt: always
	$(call remember,$(FUZZ_SOURCES))

$(BUILD)/fuzz/%.o: %.c $(BUILD)/fuzz/flags.txt | $(BUILD)/checkout.txt
	$(call announce,CC    $< (fuzz))
	@mkdir -p $(@D)
	$(quiet)$(FUZZ_CC) $(LANGUAGE) -Itests $(GAME_CFLAGS) $(WARNINGS) -MMD -MP $(FUZZ_FLAGS) \
		-fsanitize=fuzzer-no-link,$(FUZZ_SANITIZERS) -fno-sanitize-coverage=$(FUZZ_UNTRACED) \
		-ffp-contract=off -c -o $@ $<

# Tracing comparisons guides a fuzzer through bytes. For text a dictionary does, three times faster.
FUZZ_UNTRACED = stack-depth$(if $(filter src/replay/wlr/% src/share/%,$<),,$(comma)trace-cmp)
comma := ,

$(BUILD)/fuzz/library.a: $(FUZZ_OBJECTS) $(BUILD)/fuzz/library.txt
	$(quiet)$(archive)

$(BUILD)/fuzz-%: $(BUILD)/fuzz/tests/fuzz/fuzz_%.o $(BUILD)/fuzz/library.a
	$(call announce,LINK  $@)
	$(quiet)$(FUZZ_CC) -fsanitize=fuzzer,$(FUZZ_SANITIZERS) -o $@ $^ $(GAME_LIBS)

-include $(FUZZ_OBJECTS:.o=.d) $(FUZZ_MAINS:.o=.d)

SOAK_MINUTES ?= 600
.PHONY: soak

## soak          play SOAK_MINUTES (600) of game time at random, under sanitizers, and verify it
soak:
	$(quiet)WAYLAY_SOAK_MINUTES=$(SOAK_MINUTES) CK_TIMEOUT_MULTIPLIER=100 \
		UBSAN_OPTIONS=print_stacktrace=1 $(MAKE) -f tools/make/build.mk BUILD=$(BUILD)/sanitize \
		CFLAGS='-O1 -g -fsanitize=$(FUZZ_SANITIZERS) -fno-sanitize-recover=all -fno-omit-frame-pointer' \
		test ONLY=tests/soak/
