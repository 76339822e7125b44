#pragma once

#include "app/flags.h"

namespace ductus {

void addAttributeSubcommand(CLI::App& app, Invocation& invocation);

} // namespace ductus
