#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/formats/mail/mime.h"
#include "core/formats/source/source_file.h"

namespace ductus {

struct MailMessage {
    Place place;
    QString file;        ///< Within the source.
    QString folder;      ///< An mbox file counts as a folder.
    QString id;          ///< The file's name, or the message's number in an mbox.
    MimeMessage headers; ///< Without its texts.
    QString text;
};

/// Whether the file is one message or an mbox.
bool holdsMail(const SourceFile& file);

/// Whether a file that holds mail is an mbox.
bool isMboxFile(const SourceFile& file);

/// The messages in order. One that is damaged is read as far as possible, and adds a warning.
std::vector<MailMessage> readMessages(const std::vector<SourceFile>& files, const QString& encoding,
                                      std::vector<Warning>& warnings, const Job& job);

} // namespace ductus
