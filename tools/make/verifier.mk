# waylay-verify, for servers: `waylay verify` with no library but zlib. It has objects of its own,
# so that it builds where SDL is not installed.

VERIFIER_SOURCES := $(call sources_in,$(addprefix src/,core/*.c content/*.c sim/*.c replay/*.c \
	io/*.c platform/files*.c platform/os*.c platform/paths*.c \
	cli/options.c cli/help.c cli/verify.c cli/verify_main.c))
VERIFIER_OBJECTS := $(patsubst %.c,$(BUILD)/verifier/%.o,$(VERIFIER_SOURCES))
VERIFIER_MAIN := $(BUILD)/verifier/src/cli/verify_main.o
VERIFIER_CFLAGS := $(call package_cflags,zlib)

## verifier      build waylay-verify, which needs no SDL
verifier: $(VERIFIER)
	@:

$(BUILD)/verifier/flags.txt: always
	$(call require_packages,zlib)
	$(call remember,$(COMPILER_SETTINGS) $(VERIFIER_CFLAGS))

$(BUILD)/verifier/library.txt: always
	$(call remember,$(VERIFIER_SOURCES) $(LDFLAGS) $(LDLIBS))

$(BUILD)/verifier/%.o: %.c $(BUILD)/verifier/flags.txt | $(BUILD)/checkout.txt
	$(call announce,CC    $< (verifier))
	@mkdir -p $(@D)
	$(quiet)$(call compile,$(VERIFIER_CFLAGS) $(WARNINGS))

$(BUILD)/verifier/library.a: $(filter-out $(VERIFIER_MAIN),$(VERIFIER_OBJECTS)) \
		$(BUILD)/verifier/library.txt
	$(quiet)$(archive)

$(VERIFIER): $(VERIFIER_MAIN) $(BUILD)/verifier/library.a
	$(call announce,LINK  $@)
	$(quiet)$(call link,$(call package_libs,zlib) $(SYSTEM_LIBS))

-include $(VERIFIER_OBJECTS:.o=.d)
