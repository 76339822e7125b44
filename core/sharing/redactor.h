#pragma once

#include "core/corpus/revisions.h"
#include "core/formats/mail/mail_redaction.h"

namespace ductus {

/// What the user chooses about a redacted copy.
struct SharingOptions {
    QStringList keptAttributes; ///< Their values name nobody, and stay as they are.
    QStringList removedWords;   ///< Beside those that are recognised.
};

/// The attributes whose values get pseudonyms unless they are kept: all but dates, small numbers, free text and
/// the usual categories.
QStringList identifyingAttributes(const Corpus& corpus);

/// Redacts all that belongs to one corpus, so that a value has the same pseudonym wherever it is named.
class Redactor {
public:
    /// Throws Error if an attribute to keep is unknown.
    Redactor(const Corpus& corpus, const SharingOptions& options, const Job& job);

    /// It gets tags such as <NAME/>, and no pseudonyms, which would tell a model the class. Thread-safe.
    QString documentText(const QString& text, int document) const;
    /// A note, caption or filter, in which attributes' values and ids become their pseudonyms.
    QString text(const QString& text, int document = -1) const;
    /// An attribute's value in any revision.
    QString value(const QString& attributeName, const QString& value) const;
    const QString& id(int document) const { return m_ids[document]; }
    /// The name of an attribute, task, system, tag or filter. Names stay distinct, and text() knows them from
    /// then on.
    QString name(const QString& name);
    /// Has text() write `replacement` for `phrase`, unless that has a pseudonym already.
    void replace(const QString& phrase, const QString& replacement);

private:
    void findNames(const Corpus& corpus, const QStringList& personal, const Job& job);
    void numberValues(const QString& attributeName, const QStringList& values);
    void numberIds(const Corpus& corpus);
    QString withoutNames(const QString& text, int document) const;

    std::optional<NameRedactor> m_names;
    std::vector<NameWords> m_ownNames; ///< Per document: those of its attributes, headers and greetings.
    NameWords m_removedWords;
    QHash<QString, QHash<QString, QString>> m_values; ///< By attribute; those that change.
    QStringList m_ids;
    QHash<QString, QString> m_pseudonyms; ///< What text() replaces.
    qsizetype m_longestPhrase = 0;
    QHash<QString, QString> m_givenNames;
    QSet<QString> m_takenNames;
};

} // namespace ductus
