#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace ductus {

struct Mailbox {
    QString name;
    QString address; ///< In lower case.
};

/// One inline text of a message, freed of its transfer encoding.
struct MimeText {
    QByteArray bytes;
    QString charset; ///< As declared; may be empty.
    bool isHtml = false;
    bool isFlowed = false;     ///< format=flowed
    bool deletesSpace = false; ///< delsp=yes
    bool wasEncoded = false;   ///< In base64 or quoted-printable.
};

struct MimeMessage {
    Mailbox from;
    std::vector<Mailbox> to;
    std::vector<Mailbox> cc;
    QString subject;
    QString date; ///< In UTC, as "2001-05-22 16:56:24"; empty if there is none that can be read.
    /// The sender, then the recipients, as the Enron corpus spells them out in X-From, X-To and X-cc.
    QStringList displayNames;
    QStringList threadIds;       ///< Its own Message-ID, and those of the messages that it answers.
    std::vector<MimeText> texts; ///< Of alternatives, the plain one.
    int attachments = 0;
    bool isBroken = false; ///< Its parts are cut short or badly nested.
};

/// Nothing if the bytes are no message. Headers with bytes outside ASCII are read as UTF-8, else in
/// `headerCharset`, else as windows-1252. Safe to call from any thread.
std::optional<MimeMessage> parseMime(const QByteArray& bytes, const QString& headerCharset);

} // namespace ductus
