#pragma once

#include "core/corpus/building.h"
#include "core/formats/mail/mail_messages.h"

#include <QHash>
#include <QSet>

namespace ductus {

using NameWords = QSet<QString>; ///< Case-folded.

/// The words of names in the message's own headers and in those that it quotes.
NameWords namesInHeaders(const MailMessage& message);

/// Writes tags for contacts, and for the names that the headers of any of some messages give.
class NameRedactor {
public:
    /// Strict also takes a name in lower case, and one that is a word too if it has a capital within a
    /// sentence.
    enum Strictness : std::uint8_t { Usual, Strict };

    NameRedactor(const std::vector<MailMessage>& messages, const Job& job, Strictness strictness = Usual);

    /// `own` are the names in the message's headers.
    QString redacted(const QString& original, const NameWords& own) const;

private:
    bool isName(const QString& folded, bool isCapitalised, bool looksLikeName, const NameWords& own) const;

    Strictness m_strictness;
    /// For each word of a name: its uses with a capital, less those without.
    QHash<QString, int> m_capitalLead;
};

/// Writes <NAME/>, <EMAIL/>, <PHONE/> and <ADDRESS/> in texts and subjects. Names are those that the headers of
/// any message give, and those after a greeting or a title: many others remain.
void redactMessages(std::vector<MailMessage>& messages, const Job& job);

/// Numbers the authors, files, folders and ids, which name people too. Usual folders such as inbox keep
/// their names.
void numberIdentities(std::vector<Document>& documents);

/// Takes out the rest that names people: the source's name, and the paths and addresses in warnings.
void redactTraces(Corpus& corpus);

} // namespace ductus
