#pragma once

#include "core/base/error.h"

namespace ductus {

// Core says which option for reading mends a fault. These add the flag for it, with an example.

Error withFlagAdvice(const Error& error);
Warning withFlagAdvice(Warning warning);

} // namespace ductus
