#pragma once

#include "core/base/error.h"

#include <gmock/gmock.h>

#include <functional>
#include <ostream>

// GoogleTest finds these by their argument. Include this header before comparing Qt's strings.
void PrintTo(const QString& text, std::ostream* out);
void PrintTo(const QByteArray& bytes, std::ostream* out);

namespace ductus {

void PrintTo(const Warning& warning, std::ostream* out);

/// Matches text that contains `words`.
testing::Matcher<const QString&> mentions(const QString& words);

/// Matches a warning about that line of a file whose path ends in `file`.
testing::Matcher<const Warning&> warnsAt(const QString& file, int line, const QString& words);

/// Whether `action` throws an Error at `place`, whose file is the end of a path, with `words` in its cause or
/// remedy. Use it in EXPECT_TRUE.
testing::AssertionResult failsAt(const Place& place, const QString& words, const std::function<void()>& action);

/// The same, wherever the error is.
testing::AssertionResult failsWith(const QString& words, const std::function<void()>& action);

} // namespace ductus
