#pragma once

#include "core/analysis/words/key_words.h"

namespace ductus {

/// A way of opening or closing a document, as typed.
struct Formula {
    QString text;
    Contrast contrast; ///< In documents: the class's against the others'.
    Selection documents;
    Selection others;
};

/// What sets one author or class apart from the other labelled documents.
struct Profile {
    std::vector<Formula> openings; ///< Used twice or more, and more than by the others; by falling G².
    std::vector<Formula> closings;
    Keyness keyness; ///< Its first side is the class.
};

/// The classes, and the authors if those are not the classes.
QStringList profileLabels(const Corpus& corpus);

/// The classes or the authors, whichever has `label`. Throws Error if neither does.
const Column& profiledColumn(const Corpus& corpus, const QString& label);

/// Within `documents`. Throws Error for an unknown label, or if there is nothing to compare.
Profile profileOf(const Corpus& corpus, const Selection& documents, const QString& label, int length, int most,
                  const Job& job);

} // namespace ductus
