#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/text/layered_text.h"

#include <QStringList>

namespace ductus {

/// Apertium's part-of-speech tagger for Italian or English, run as separate programs. Safe to use from any
/// thread. A text's tags do not depend on the texts that are tagged with it.
class Tagger {
public:
    /// Throws Error, naming the packages, if they are not installed.
    explicit Tagger(const QString& language);

    /// Gives lemmas, tags and fine tags. A fine tag adds the morphology, as "n.f.sg" does to "n". Two words in
    /// one have "pr+det", and a word that is not known has "unknown". Much quicker on many texts at once.
    std::vector<LayeredText> tag(const QStringList& texts, const Job& job) const;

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
