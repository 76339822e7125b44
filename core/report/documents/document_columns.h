#pragma once

#include "core/corpus/annotations.h"
#include "core/corpus/contact_mask.h"
#include "core/report/blocks/link.h"
#include "core/text/pattern.h"
#include "core/text/tokens.h"

namespace ductus {

/// A column of a list of documents. Its cells are made as they are asked for.
struct DocumentColumn {
    QString name;
    QString help;
    std::function<QString(int document)> text;
    std::function<double(int document)> key; ///< What it sorts by; if not set, by `ranks` or else its text.
    bool isNumber = false;
    std::function<std::vector<int>(const Job&)> ranks; ///< Of every document in the corpus.
    /// How a cell reads without its heading, as in "called %1". Empty if it speaks for itself.
    QString phrase;
    bool holdsTags = false;
};

using DocumentColumns = std::vector<DocumentColumn>;

/// The id, every attribute, each document's prediction among `runs` and the tags if there are any, the length,
/// and the start of the text. To make room for predictions, attributes that all `documents` share are left out.
DocumentColumns fullColumns(const CorpusPtr& corpus, const Runs& runs, const Annotations& annotations = {},
                            const Selection& documents = {});

/// The few that tell a link's documents apart. A measure, if it has one, comes first.
DocumentColumns briefColumns(const CorpusPtr& corpus, const RunPtr& run, const Link& link,
                             const Annotations& annotations = {});

/// The words around a match, on one line.
struct MatchExcerpt {
    QString text;
    Span match;
};

/// Of the first of `patterns` that the text has; empty if it has none.
MatchExcerpt matchExcerptOf(const Corpus& corpus, int document, const std::vector<Pattern>& patterns,
                            const Job& job);

/// A line of tab-separated cells for each document, for the clipboard.
QString tabbedRows(const DocumentColumns& columns, const std::vector<int>& documents, const ContactMask& mask,
                   const Job& job);

/// Ties keep their order, and documents without a value come last.
std::vector<int> sortedBy(const DocumentColumn& column, const std::vector<int>& documents, Qt::SortOrder order,
                          const Job& job);

} // namespace ductus
