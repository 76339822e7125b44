#pragma once

#include "app/flags.h"

namespace ductus {

void addBlindSubcommand(CLI::App& app, Invocation& invocation);

} // namespace ductus
