#pragma once

#include "core/base/wording.h"
#include "core/metrics/keyness.h"
#include "core/report/blocks/table.h"

namespace ductus {

// What the tables of the Words page have in common.

inline double perTenThousand(double count, double size)
{
    return ratio(10'000 * count, size);
}

inline Cell rateCell(double count, double size, Link link = {})
{
    return numberCell(perTenThousand(count, size), 1, std::move(link));
}

/// "word" or "3-gram".
inline QString phraseUnit(int length)
{
    return length == 1 ? tr("word") : tr("%1-gram").arg(length);
}

inline QString phraseUnits(int length)
{
    return length == 1 ? tr("words") : tr("%1-grams").arg(length);
}

inline Table::Heading phraseHeading(int length)
{
    return {length == 1 ? tr("Word") : phraseUnit(length)};
}

inline Table::Heading logLikelihoodHeading()
{
    return {tr("G²"), tr("Log-likelihood: how strong the evidence for a difference is")};
}

inline Table::Heading logRatioHeading()
{
    return {tr("Log ratio"), tr("How large the difference is: each 1 doubles the rate")};
}

/// Documents of `place` with a word or phrase marked.
inline Link phraseLink(const QString& phrase, const QString& place, Selection documents)
{
    return {.caption = place + " · " + inQuotes(phrase),
            .documents = std::move(documents),
            .marked = {{phrase, Pattern::Literal}}};
}

} // namespace ductus
