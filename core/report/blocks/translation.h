#pragma once

#include "core/base/job.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

// An analysis is computed once. Its sheet is then worded in each language that is asked for.

/// Puts a finished analysis into figures, tables and sentences in the current language. It owns the analysis.
using Wording = std::function<Sheet(const Job&)>;
/// Does the slow work, and returns the way to word it.
using Analysis = std::function<Wording(const Job&)>;

/// Words the blocks at most once in each language.
Translator translatorOf(const Wording& wording);

/// The sheet in the current language, with its translator.
Sheet worded(const Wording& wording, const Job& job);

/// A figure or table on screen, with the way to have it in another language.
struct ShownBlock {
    Block block;
    Translator translator;     ///< Of its sheet.
    std::vector<int> rowOrder; ///< Of a sorted table: where each row was when it was made.

    /// Throws Error if it cannot be translated.
    Block in(Language language, const Job& job) const;
};

/// A link's caption for a title. In any language but its own it gives way to plain words.
LocalizedText localizedCaption(const Link& link);

} // namespace ductus
