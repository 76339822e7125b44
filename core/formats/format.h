#pragma once

#include "core/corpus/building.h"
#include "core/formats/mail_options.h"

#include <QStringList>

#include <optional>

namespace ductus {

struct ReadOptions {
    QString encoding = "UTF-8";
    QString language; ///< Overrules the format's usual language.
    MailOptions mail;
};

struct SourceFile {
    QString path;
    QString relativePath; ///< Within the source; part of its documents' keys.
    QString head;         ///< The start of its text.
    /// Set for a member of an archive, whose `path` only names it.
    std::optional<QByteArray> content;

    QByteArray bytes() const;
    /// As readTextFile() gives it.
    QString text(const QString& encoding) const;
};

/// The files that the user pointed at, as one format sees them.
struct SourceFiles {
    std::vector<SourceFile> documents; ///< Never empty.
    std::vector<SourceFile> gold;
    std::vector<SourceFile> goldNearby; ///< Outside the source: used if it belongs, else passed over.
    QString encoding;
    MailOptions mail;
};

/// A corpus format.
struct Format {
    QString name;
    QString title;
    QString usualLanguage;
    /// The probes look at a file's head, and for gold at its path too.
    bool (*holdsDocuments)(const SourceFile& file);
    bool (*holdsGold)(const SourceFile& file);
    /// Documents, tasks and warnings. Throws Error rather than drop or guess anything.
    Corpus (*read)(const SourceFiles& files, const Job& job);
};

const std::vector<Format>& formats();

/// The format's name for people.
QString formatTitle(const QString& name);

} // namespace ductus
