#pragma once

#include "core/analysis/words/key_words.h"
#include "core/study/study_filter.h"

namespace ductus {

/// A mistake in the second of two filters.
class SecondFilterError : public FilterError {
public:
    explicit SecondFilterError(const FilterError& error) : FilterError(error) {}
};

/// A filter's documents under its text. Throws FilterError.
NamedSelection filteredSelection(const Study& study, const QString& filter, const Job& job,
                                 const QString& system = {});

/// The same for the second side of a comparison, where no filter means the rest. Throws SecondFilterError.
NamedSelection referenceSelection(const Study& study, const QString& filter, const Job& job,
                                  const QString& system = {});

/// Two filters worth comparing.
struct KeynessPreset {
    QString title;
    QString first;
    QString second;
};

/// Class against class, the errors of each of `system`'s runs, and each genre or class against the rest.
std::vector<KeynessPreset> keynessPresets(const Study& study, const QString& system);

} // namespace ductus
