BUILD ?= build
CFLAGS ?= -O2 -g
PACKAGES = sdl2 SDL2_image SDL2_mixer SDL2_ttf zlib libzstd expat libcjson
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wformat=2 -Wvla
PACKAGE_CFLAGS := $(shell pkg-config --cflags $(PACKAGES) check)
LIBS := $(shell pkg-config --libs $(PACKAGES)) -lm
# Contraction comes last so that no user flag can change the simulation's bits.
COMPILE = $(CC) -std=c11 -Isrc $(PACKAGE_CFLAGS) -MMD -MP $(CFLAGS) -ffp-contract=off

MAIN = $(patsubst %.c,$(BUILD)/%.o,$(wildcard src/cli/main.c))
OBJECTS = $(filter-out $(MAIN),$(patsubst %.c,$(BUILD)/%.o,$(wildcard src/*/*.c)))
TEST_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/*/*.c))

all: $(if $(MAIN),$(BUILD)/waylay) $(OBJECTS)

$(BUILD)/libwaylay.a: $(OBJECTS)
	rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/waylay: $(MAIN) $(BUILD)/libwaylay.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/waylay-tests: $(TEST_OBJECTS) $(BUILD)/libwaylay.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(shell pkg-config --libs check)

$(BUILD)/src/%.o: src/%.c
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) -c -o $@ $<

$(BUILD)/tests/%.o: tests/%.c
	@mkdir -p $(@D)
	$(COMPILE) -Itests -Wall -c -o $@ $<

test: all $(BUILD)/waylay-tests
	$(BUILD)/waylay-tests

.PHONY: all test
-include $(OBJECTS:.o=.d) $(MAIN:.o=.d) $(TEST_OBJECTS:.o=.d)
