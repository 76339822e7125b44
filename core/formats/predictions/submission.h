#pragma once

#include "core/base/random.h"
#include "core/corpus/corpus.h"

#include <optional>

namespace ductus {

/// How the rows of a file name their documents.
enum class Alignment : std::uint8_t {
    Ids,      ///< By id or key.
    Index,    ///< By the corpus's own index column.
    FromZero, ///< By their place in the test set.
    FromOne,
    FileRows, ///< By their row in the corpus's file, from 0.
    InOrder,  ///< Not at all: there is a row for each, in order.
    Texts,
};

/// The stable names used by `--rows` and in JSON, in the order of Alignment.
QStringList alignmentNames();
/// As in "Join the rows by their ids".
QString alignmentPhrase(Alignment alignment);

/// What the user has said about how to read a file. What is empty is recognised.
struct SubmissionOptions {
    QString encoding = "UTF-8";
    QStringList classes;           ///< The order behind class numbers and unheaded probabilities.
    QMap<QString, QString> labels; ///< Classes by what the file calls them.
    QString idColumn;              ///< By heading or number, like the next; or `noRole`.
    QString answerColumn;
    std::optional<Alignment> alignment;
};

/// Predictions for one test set as they were written, before they are held against any task.
struct Submission {
    /// A span that the user's tools weighed. Offsets count code points.
    struct WeightedSpan {
        int begin = 0;
        int end = 0;
        float weight = 0;
        QString text; ///< What it should cover; may be empty.
    };

    struct Row {
        int line = 0;
        QString id;
        QString label; ///< Empty for no answer.
        double score = undefined;
        std::vector<float> classScores; ///< One for each of `scoredClasses`, or none.
        QString gold;
        QString text;
        QString explained; ///< The class that the spans are for; empty for the predicted one.
        std::vector<WeightedSpan> spans;
    };

    /// What sets these rows apart from the file's others.
    struct Part {
        QString title;     ///< Empty if they are all of the file.
        QStringList tasks; ///< The only ones that they may be for; empty for any.
        QString system;
        std::optional<Seed> seed;
    };

    QString file;
    std::vector<Row> rows;
    bool hasLabels = true;     ///< Otherwise the best of the class scores is the answer.
    QStringList scoredClasses; ///< Spelled as in the corpus.
    /// PAN 2011 result files can say "someone else" only by leaving a document out.
    bool omitsRejections = false;
    std::vector<Warning> warnings;
    std::vector<Error> faults; ///< Each keeps it from being scored.
    Part part;

    QStringList columns; ///< The headings or, without a header, numbers from 1.
    QString idColumn;
    QString answerColumn;
    QStringList otherAnswers;   ///< Columns that may hold the answers, if `answerColumn` is really the gold.
    QStringList writtenClasses; ///< The answers and headings of scores, as the file spells them.
    bool hasIds = true;
    bool hasIndexAsId = false; ///< The ids stand where pandas writes its index.
    bool hasTexts = false;
    bool hasOnlySpans = false;          ///< It explains predictions that are elsewhere.
    std::optional<Alignment> alignment; ///< As the user chose it.
};

/// Reads predictions in any format that Ductus knows, from `text` as readTextFile() gives it. A column of
/// tasks, genres, splits, systems or seeds makes several of one file. It touches no file, and throws nothing
/// but Error, which means that there is no table to speak of.
std::vector<Submission> parseSubmissions(const Corpus& corpus, const QString& file, const QString& text,
                                         const SubmissionOptions& options = {});

/// Adds a fault unless many with the same remedy are there already.
void addFault(std::vector<Error>& faults, const Error& fault);

/// Whether the start of a file is that of predictions rather than of documents.
bool startsLikeSubmission(const QString& head);

} // namespace ductus
