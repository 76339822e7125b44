#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/text/tokens.h"

#include <QStringList>

namespace ductus {

struct TaggedWord {
    Span span;
    /// The part of speech and then the morphology, as in "n.f.sg"; "pr+det.def.m.sg" for two words in one;
    /// or "unknown". It lives as long as the program.
    const QString* tags;
};

using TaggedText = std::vector<TaggedWord>;

/// Apertium's part-of-speech tagger for Italian or English, run as separate programs. Safe to use from any
/// thread. A text's tags do not depend on the texts that are tagged with it.
class Tagger {
public:
    /// Throws Error, naming the packages, if they are not installed.
    explicit Tagger(const QString& language);

    /// Much quicker on many texts than on each alone.
    std::vector<TaggedText> tag(const QStringList& texts, const Job& job) const;

private:
    struct Program {
        QString path;
        QStringList arguments;
    };

    QByteArray outputOf(const Program& program, const QByteArray& input, const Job& job) const;
    Error failureOf(const Program& program) const;

    QString m_packages;
    Program m_analyser;
    std::vector<Program> m_disambiguators;
};

} // namespace ductus
