// These warn of lines that are valid, but do not do what they seem to ask.
#pragma once

#include "content/check/reach.h"
#include "content/check/report.h"

void check_keys(const Rules *rules, Report *report);
// This checks triggers, doors, choices, parts and the order of the lines.
void check_script(const Level *level, const Reach *reach, Report *report);
