#pragma once

#include "core/base/job.h"

#include <QStringList>

namespace ductus {

/// The positions of `texts` in the order that people expect: "a2" before "a10", accents and case second.
/// It is the same in every locale, since the order of classes reaches results.
std::vector<int> naturalOrder(const QStringList& texts, const Job& job);
std::vector<int> naturalOrder(const std::vector<QStringView>& texts, const Job& job);

/// For a short list, such as a corpus's genres.
QStringList naturallySorted(QStringList texts);

} // namespace ductus
