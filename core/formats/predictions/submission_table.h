#pragma once

#include "core/formats/predictions/class_spellings.h"
#include "core/formats/tables/records.h"

namespace ductus {

/// Headings in files of predictions, the likeliest first.
namespace submitted_headings {

inline const QStringList id{"id",  "doc id", "document id", "text id", "unknown-text",
                            "key", "doc",    "document",    "file",    "file name"};
inline const QStringList answer{"predicted",       "prediction",       "predictions",      "pred",
                                "preds",           "predicted label",  "predicted author", "pred label",
                                "predicted class", "predicted gender", "y pred",           "y hat",
                                "answer",          "predizione",       "previsione"};
/// These hold the answer, unless another column does.
inline const QStringList label{"label", "class", "gender", "author", "labels"};
inline const QStringList gold{"gold",   "gold label", "true",   "true label", "y true",      "truth",
                              "actual", "reference",  "target", "y test",     "ground truth"};
inline const QStringList score{"score", "confidence", "probability", "prob", "proba", "conf", "p"};
inline const QStringList spans{"spans", "attributions"};

} // namespace submitted_headings

bool isSubmissionHeader(const QStringList& cells);

/// Predictions as a table: a delimited one, JSON records, a JSON list, or one answer on each line. It has a
/// row at least.
Records submittedTable(const Corpus& corpus, const ClassSpellings& spellings, const QString& file,
                       const QString& text);

/// Whether a column holds numbers of which not all are whole.
bool holdsFractions(const Records& records, int column);

} // namespace ductus
