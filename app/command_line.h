#pragma once

#include "app/command.h"

#include <variant>

namespace ductus {

/// What to do: a subcommand, or with none the window.
struct Invocation {
    void (*command)(const Arguments&, Console&) = nullptr;

    Arguments arguments;
};

/// An exit status instead, once help, the version or a usage error has been printed.
std::variant<Invocation, int> parseCommandLine(int argc, char** argv);

} // namespace ductus
