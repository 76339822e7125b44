#pragma once

#include "core/corpus/corpus.h"
#include "core/formats/decoders/decoder.h"

namespace ductus {

/// A text whose author is asked for.
struct QuestionedText {
    QString key; ///< A document's key, or a file's path as it was given.
    QString name;
    QString text;
    int document = -1; ///< -1 if it is in no corpus.
    QString fileHash;  ///< SHA-256 of its file's bytes, if it was read from one.
};

Selection unlabelledDocuments(const Corpus& corpus);
/// The last of those, which were added last: more than anyone reads one by one, and few enough to answer at
/// once.
Selection latestQuestioned(const Corpus& corpus);
std::vector<QuestionedText> questionedDocuments(const Corpus& corpus, const Selection& documents,
                                                const Job& job);
/// One text for each file, or for each message in it. Throws Error for what is not a text.
std::vector<QuestionedText> questionedFiles(const QStringList& paths, const DecodingOptions& options,
                                            std::vector<Warning>& warnings, const Job& job);

/// A short name for people: the id, or its file or key where the id is only a number.
QString shortNameOf(const Corpus& corpus, int document);

} // namespace ductus
