# Compiles the game and its tests. The top Makefile runs this; GNU make 3.81 must understand it.

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.PHONY: all run test verifier always

quiet = $(if $(filter 1,$(V)),,@)
announce = $(if $(filter 1,$(V)),@:,@echo '  $1')
shell_quote = '$(subst ','\'',$1)'
# Rewrites the target only when its text changes, so what depends on it is rebuilt only then.
remember = @mkdir -p $(@D); text=$(call shell_quote,$1); \
	[ -f $@ ] && [ "$$(cat $@)" = "$$text" ] || printf '%s\n' "$$text" > $@

TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)
ifneq ($(findstring mingw,$(TARGET))$(findstring windows,$(TARGET)),)
SYSTEM := windows
EXE := .exe
SYSTEM_CFLAGS := -D__USE_MINGW_ANSI_STDIO=1
SYSTEM_LIBS := -lws2_32 -lshell32
# No console window on a double click.
GAME_LDFLAGS := -mwindows
else ifneq ($(findstring emscripten,$(TARGET)),)
SYSTEM := web
else
SYSTEM := $(if $(findstring apple,$(TARGET))$(findstring macos,$(TARGET)),macos,unix)
SYSTEM_LIBS := -lm -lpthread
endif
ifeq ($(SYSTEM),macos)
SYSTEM_LIBS += -liconv
FRAMEWORKS := -framework CoreText -framework CoreFoundation
# Room for dist-macos to rewrite the libraries' paths.
GAME_LDFLAGS := -Wl,-headerpad_max_install_names
# Homebrew keeps these two out of pkg-config's usual path.
BREW_PREFIX := $(shell brew --prefix 2>/dev/null)
PKG_CONFIG := PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:$(BREW_PREFIX)/opt/zlib/lib/pkgconfig:$(BREW_PREFIX)/opt/expat/lib/pkgconfig" $(PKG_CONFIG)
endif
OTHER_SYSTEMS := $(if $(EXE),%_posix.c,%_windows.c) $(if $(filter web,$(SYSTEM)), \
	%_desktop.c src/bench/% src/cli/% src/lsp/%,src/platform/web/%)

# Ubuntu 22.04's SDL is too old, so there the game is built on the tarball's own libraries. Under
# sudo they are still the user's, so that `sudo make install` builds nothing again.
ifneq ($(filter-out verifier format check-format web serve,$(MAKECMDGOALS)),)
ifeq ($(shell $(PKG_CONFIG) --exists 'sdl2 >= 2' 'sdl2 < 2.24' 2>/dev/null && echo old),old)
OWN_LIBRARIES := $(shell HOME=$$(eval echo "~$$SUDO_USER") tools/package/static-libraries linux)
$(if $(OWN_LIBRARIES),,$(error Waylay needs SDL 2.24 or later, and could not build its own))
PKG_CONFIG := PKG_CONFIG_PATH=$(call shell_quote,$(OWN_LIBRARIES)/pkgconfig) $(PKG_CONFIG)
endif
endif

PACKAGES := sdl2 SDL2_image SDL2_mixer SDL2_ttf zlib libutf8proc libsodium libzstd expat libcjson \
	libpng sndfile vorbisfile vorbis libzip $(if $(filter web,$(SYSTEM)),,libuv)
# The game has its own main and attaches its own console on Windows, so SDL's are left out.
package_cflags = $(patsubst -I%,-isystem %,$(filter-out -Dmain=SDL_main, \
	$(shell $(PKG_CONFIG) --cflags $1 2>/dev/null)))
package_libs = $(filter-out -lSDL2main -mwindows,$(shell $(PKG_CONFIG) --libs $1 2>/dev/null))
require_packages = @$(PKG_CONFIG) --print-errors --exists $1 || \
	{ echo 'A library is missing. Run "make deps" to install it.' >&2; exit 1; }
GAME_CFLAGS := $(call package_cflags,$(PACKAGES)) -DSDL_MAIN_HANDLED
GAME_LIBS := $(call package_libs,$(PACKAGES)) $(SYSTEM_LIBS) $(FRAMEWORKS)
TEST_CFLAGS := -Itests $(call package_cflags,check)
TEST_LIBS := $(call package_libs,check)

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wformat=2 -Wvla
ifneq ($(findstring clang,$(shell $(CC) --version 2>/dev/null)),)
# Whole-number constants are enumerators here, and mix with floats as any int does.
WARNINGS += -Wno-enum-float-conversion
endif
# Check's macros convert and promote freely.
TEST_WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
# Check declares its messages as formats for Microsoft's printf, which has no %zu, but uses MinGW's.
TEST_WARNINGS += $(if $(EXE),-Wno-format)

LANGUAGE := -std=c11 -Isrc $(SYSTEM_CFLAGS)
# Contraction comes last so that no user flag can change the simulation's bits.
compile = $(CC) $(LANGUAGE) $1 -MMD -MP $(CPPFLAGS) $(CFLAGS) $(WEB_OPTIMIZATION) $2 \
	-ffp-contract=off -c -o $@ $<
COMPILER_SETTINGS = $(TARGET) $(shell $(CC) -dumpversion) $(CPPFLAGS) $(CFLAGS)
archive = rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)
link = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o %.a,$^) $1 $(LDLIBS)

sources_in = $(sort $(filter-out $(OTHER_SYSTEMS),$(wildcard $1)))
# Every source in some folders, and in the folders inside them.
sources_under = $(call sources_in,$(addsuffix /*.c,$1) $(addsuffix /*/*.c,$1))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$1)
MAIN_SOURCES := $(wildcard src/cli/main.c src/cli/*_main.c)
LIBRARY_SOURCES := $(filter-out $(MAIN_SOURCES),$(call sources_under,src/*))
TEST_SOURCES := $(filter-out tests/fuzz/%,$(call sources_under,tests/*))
# With ONLY, the other files of tests are not even compiled.
ifneq ($(ONLY),)
TEST_SOURCES := $(foreach file,$(TEST_SOURCES),$(if $(filter test_%,$(notdir $(file))), \
	$(if $(findstring $(ONLY),$(file)),$(file)),$(file)))
endif
LIBRARY_OBJECTS := $(call objects_of,$(LIBRARY_SOURCES))
MAIN_OBJECT := $(call objects_of,$(wildcard src/cli/main.c))
TEST_OBJECTS := $(call objects_of,$(TEST_SOURCES))

LIBRARY := $(BUILD)/libwaylay.a
GAME := $(if $(MAIN_OBJECT),$(BUILD)/waylay$(EXE))
TESTS := $(BUILD)/waylay-tests$(EXE)
VERIFIER := $(BUILD)/waylay-verify$(EXE)

## all           build the game (the default)
all: $(GAME) $(LIBRARY)
	@:

## run           build it and play; ARGS='play LEVEL' passes arguments
run: $(GAME)
	@tools/run $(GAME) $(ARGS)

export LSAN_OPTIONS ?= suppressions="$(CURDIR)/tests/support/leaks.supp":print_suppressions=0

## test          build it and run the tests; ONLY=WORD picks files by their path
test: $(GAME) $(TESTS)
	$(quiet)$(TESTS) $(ONLY)

$(BUILD)/flags.txt: always
	$(call require_packages,$(PACKAGES))
	$(call remember,$(COMPILER_SETTINGS) $(GAME_CFLAGS))

$(BUILD)/tests/flags.txt: always
	$(call require_packages,check)
	$(call remember,$(TEST_CFLAGS))

# These two notice a deleted source and changed LDFLAGS.
$(BUILD)/library.txt: always
	$(call remember,$(LIBRARY_SOURCES) $(LDFLAGS) $(LDLIBS))

$(BUILD)/tests.txt: always
	$(call remember,$(TEST_SOURCES))

# Tells the programs in BUILD where data/ and sprites/ are.
$(BUILD)/checkout.txt: always
	$(call remember,$(shell cygpath -m "$$PWD" 2>/dev/null || pwd))

$(BUILD)/src/%.o: src/%.c $(BUILD)/flags.txt | $(BUILD)/checkout.txt
	$(call announce,CC    $<)
	@mkdir -p $(@D)
	$(quiet)$(call compile,$(GAME_CFLAGS) $(WARNINGS),$(INSTRUCTIONS))

# MinGW misaligns the stack for AVX2, and an Intel Mac has a GPU.
ifneq ($(and $(filter x86_64-%,$(TARGET)),$(findstring linux,$(TARGET))),)
$(BUILD)/src/%_avx2.o: INSTRUCTIONS := -mavx2
endif

$(BUILD)/tools/%.o: tools/%.c $(BUILD)/flags.txt
	$(call announce,CC    $<)
	@mkdir -p $(@D)
	$(quiet)$(call compile,-Itools $(WARNINGS))

# Optimising a file of tests takes longer than it saves. Their shared helpers do the heavy work.
test_optimization = $(if $(filter -O%,$(CFLAGS)),$(if $(filter test_%,$(notdir $<)),-O0))

$(BUILD)/tests/%.o: tests/%.c $(BUILD)/flags.txt $(BUILD)/tests/flags.txt
	$(call announce,CC    $<)
	@mkdir -p $(@D)
	$(quiet)$(call compile,$(GAME_CFLAGS) $(TEST_CFLAGS) $(TEST_WARNINGS),$(test_optimization))

$(LIBRARY): $(LIBRARY_OBJECTS) $(BUILD)/library.txt
	$(quiet)$(archive)

$(BUILD)/waylay$(EXE): $(MAIN_OBJECT) $(LIBRARY)
	$(call announce,LINK  $@)
	$(quiet)$(call link,$(GAME_LDFLAGS) $(GAME_LIBS))

$(TESTS): $(TEST_OBJECTS) $(LIBRARY) $(BUILD)/tests.txt | $(GAME)
	$(call announce,LINK  $@)
	$(quiet)$(call link,$(GAME_LIBS) $(TEST_LIBS))

include tools/make/verifier.mk tools/make/fuzz.mk tools/make/package.mk tools/make/checks.mk \
	tools/make/web.mk

-include $(patsubst %.o,%.d,$(LIBRARY_OBJECTS) $(MAIN_OBJECT) $(TEST_OBJECTS))
