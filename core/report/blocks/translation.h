#pragma once

#include "core/base/job.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

// A sheet has its words and numbers baked in, so another language takes making it again.

using SheetMaker = std::function<Sheet(const Job&)>;

/// The blocks of `make`'s sheet in any language, each made once. `make` must own all that it reads.
Remake remakeBy(const SheetMaker& make);

/// The same maker, whose sheets can be made again.
SheetMaker remakable(const SheetMaker& make);

/// A figure or table on screen, with the way to have it in another language.
struct ShownBlock {
    Block block;
    Remake remake;             ///< Of its sheet.
    std::vector<int> rowOrder; ///< Of a sorted table: where each row was when it was made.

    /// Throws Error if it cannot be made again.
    Block in(Language language, const Job& job) const;
};

/// A link's caption for a title. One that was written in another language gives way to plain words.
QString captionInCurrentLanguage(const Link& link);

/// `make()` in `language`. Its Error comes in the caller's language, at the price of a second attempt.
template <typename Make>
auto madeIn(Language language, const Make& make)
{
    const Language callers = currentLanguage();
    try {
        const LanguageScope scope(language);
        return make();
    } catch (const Error&) {
        if (language != callers)
            make();
        throw;
    }
}

} // namespace ductus
