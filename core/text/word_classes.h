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

    /// The tokens of `text` that are in the class of that name.
    std::vector<Span> spansOf(const QString& name, const QString& text) const;

private:
    QStringList m_names;
    QHash<QString, int> m_listed;
};

/// The classes that a model can do without: those that depend on no corpus, and that have tokens.
QStringList removableWordClasses(const QString& language);

} // namespace ductus
