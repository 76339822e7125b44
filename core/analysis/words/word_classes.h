#pragma once

#include "core/text/web_markup.h"

#include <QHash>
#include <QStringList>

namespace ductus {

/// Sorts tokens into groups that a linguist would recognise.
class WordClasses {
public:
    /// Uses the lists in resources/words for `language`. With none, `frequentWords` stand in for function
    /// words.
    WordClasses(const QString& language, const QStringList& frequentWords);

    /// In English; they are keys of the JSON.
    const QStringList& names() const { return m_names; }
    /// `word` is in lower case.
    int classOf(const QString& word, TokenKind kind) const;
    int markupClass() const;
    int whiteSpaceClass() const;

private:
    QStringList m_names;
    QHash<QString, int> m_listed;
};

} // namespace ductus
