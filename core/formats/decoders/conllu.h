#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/formats/source/source_file.h"
#include "core/text/layered_text.h"

#include <QMap>

#include <deque>

namespace ductus {

/// A file in the format of Universal Dependencies (universaldependencies.org/format.html). Empty nodes and
/// enhanced dependencies are skipped.
struct Conllu {
    /// What stands in the text: one word, or several that are written as one.
    struct Token {
        QString form;
        QString spaceAfter;
        int line = 0;
        int firstWord = 0;
        int endWord = 0;
    };
    struct Sentence {
        int line = 0;
        int firstToken = 0;
        int endToken = 0;
        QMap<QString, QString>
            comments; ///< "# newdoc id = a" gives "newdoc id"; a bare "# newpar" has no value.

        bool opens(const QString& unit) const
        {
            return comments.contains(unit) || comments.contains(unit + " id");
        }
    };

    QString path;
    QStringList values;
    std::vector<LayerWord> words; ///< Their heads count in the whole file. Their spans are within their token.
    std::deque<Token> tokens;
    std::vector<Sentence> sentences; ///< Never empty, and each has a token.
};

/// By its name, or by a line of a word in its head.
bool looksLikeConllu(const SourceFile& file);

/// Throws Error, with the line, at the first thing that the format does not allow.
Conllu parseConllu(const SourceFile& file, const QString& encoding, const Job& job);

} // namespace ductus
