#pragma once

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/corpus/corpus.h"

namespace ductus {

/// A file of predictions as it was written, before it is held against any task.
struct Submission {
    struct Row {
        int line = 0;
        QString id;
        QString label; ///< Empty for no answer.
        double score = undefined;
        std::vector<float> classScores; ///< One for each of `scoredClasses`, or none.
    };

    QString file;
    std::vector<Row> rows;
    bool hasLabels = true;     ///< Otherwise the best of the class scores is the answer.
    QStringList scoredClasses; ///< Spelled as in the corpus.
    /// PAN 2011 result files can say "someone else" only by leaving a document out.
    bool omitsRejections = false;
    std::vector<Warning> warnings;
};

/// Reads predictions in any format that Ductus knows, from `text` as readTextFile() gives it. It touches no
/// file, and throws nothing but Error.
Submission parseSubmission(const Corpus& corpus, const QString& file, const QString& text);

/// Whether the start of a file is that of predictions rather than of documents.
bool startsLikeSubmission(const QString& head);

} // namespace ductus
