# `make help` lists the targets, and docs/developers/building.md explains them.
#
# This file runs `deps` and `clean`, then hands every other goal to tools/make/build.mk. A second
# make is what lets `make deps run` find libraries that the same command has only just installed.

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

FIRST_GOALS := $(filter deps clean help,$(MAKECMDGOALS))
BUILD_GOALS := $(if $(MAKECMDGOALS),$(filter-out $(FIRST_GOALS),$(MAKECMDGOALS)),all)
# Older makes show their own -j only once a recipe runs, so this must expand late.
JOB_FLAG = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(JOBS))

.SUFFIXES:
.PHONY: $(BUILD_GOALS) second-make deps clean help

ifneq ($(BUILD_GOALS),)
$(BUILD_GOALS): second-make
	@:
endif

second-make: $(FIRST_GOALS)
	@$(MAKE) --no-print-directory -f tools/make/build.mk $(JOB_FLAG) BUILD='$(BUILD)' $(BUILD_GOALS)

# Installs what the other goals need; alone, what the game and its tests do.
deps:
	@tools/deps $(if $(BUILD_GOALS),$(filter test check lint dist dist-windows web,$(BUILD_GOALS:serve=web)),test)

# BUILD may be any folder, so it is removed only if this Makefile built in it.
clean:
	@if [ -f '$(BUILD)/checkout.txt' ] && [ ! -e '$(BUILD)/Makefile' ]; then rm -rf '$(BUILD)'; fi

help:
	@echo 'make deps          install the libraries and tools that are missing'
	@sed -n 's/^## /make /p' tools/make/*.mk
	@echo 'make clean         remove the build folder'
	@echo 'Settings: BUILD=folder CC CFLAGS CPPFLAGS LDFLAGS JOBS=N V=1 (show commands)'
	@echo 'For packages: DIST=folder DIST_CFLAGS; WEB_LINK=-O1 links the site faster'
