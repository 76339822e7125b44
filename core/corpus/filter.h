#pragma once

#include "core/corpus/corpus.h"
#include "core/corpus/filter_syntax.h"

namespace ductus {

/// Anything that a filter can ask of a document: an attribute, its length, a tag, a prediction.
/// It has `values` with `split` or `onlyValue`, or `number`, or `select`.
struct Field {
    QString name;
    QStringList values;
    /// For each of `values`, those of the given documents that have it.
    std::function<std::vector<Selection>(const Selection&)> split;
    std::function<double(int document)> number;
    /// For a field that takes any text, or whose documents are slow to find. `values` then only complete it.
    std::function<Selection(const QString& typed, const Job& job)> select;
    bool isFacet = true; ///< Worth listing with its counts.
    QString whyNot;      ///< Why it cannot be used as things stand.
    /// If no document has two values: its position in `values`, or -1. Spares splitting by a million values.
    std::function<int(int document)> onlyValue;
    /// Of a field of dates: how much of one names the year, month or day that its facet counts by.
    int periodLength = 0;
};

using Fields = std::vector<Field>;

/// Attributes, id, lengths and tasks. The corpus must outlive them.
Fields corpusFields(const Corpus& corpus);

/// A field whose values have fixed, perhaps overlapping, documents.
Field fieldOfSelections(const QString& name, const QStringList& values, std::vector<Selection> members);

/// The positions of the `values` that `typed` names: exactly, or else in any letter case and with * and ?.
std::vector<int> valuesNamed(const QStringList& values, const QString& typed);

/// The same, but throws Error with a suggestion if `typed` names none.
std::vector<int> knownValuesNamed(const QString& field, const QStringList& values, const QString& typed);

/// A field's values with how many documents each would give, were it the one chosen.
struct Facet {
    struct Value {
        QString name; ///< As a filter names it. A period ends in *.
        int documents = 0;
        bool chosen = false;
    };
    QString field;
    std::vector<Value> values;
    bool isByPeriod = false;
};

struct Filtered {
    Selection documents;
    std::vector<Facet> facets;
};

/// Throws FilterError.
Filtered applyFilter(const Corpus& corpus, const Fields& fields, const Filter& filter, const Job& job);

/// Field names, or a field's values, that continue the term that `typed` ends in. Each is all of `typed`,
/// continued.
QStringList filterCompletions(const Fields& fields, const QString& typed);

} // namespace ductus
