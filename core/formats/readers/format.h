#pragma once

#include "core/corpus/building.h"
#include "core/formats/mail/mail_options.h"
#include "core/formats/source/source_file.h"
#include "core/formats/tables/roles.h"

#include <QStringList>

#include <optional>

namespace ductus {

struct ReadOptions {
    QString encoding = "UTF-8";
    QString language; ///< Overrules the format's usual language.
    MailOptions mail;
    Roles roles;
    QString group; ///< The attribute whose values make groups, or `noGroups`. Empty to find it from the data.
};

/// The files that the user pointed at, as one format sees them.
struct SourceFiles {
    std::vector<SourceFile> documents; ///< Never empty.
    std::vector<SourceFile> gold;
    std::vector<SourceFile> goldNearby; ///< Outside the source: used if it belongs, else skipped.
    QString encoding;
    MailOptions mail;
    Roles roles; ///< For the general formats; any other's corpus gets its roles once it is read.
};

enum class FileUse : std::uint8_t { None, Documents, Gold };

/// A corpus format.
struct Format {
    QString name;
    QString title;
    QString defaultLanguage;
    /// The probes look at a file's head, and for gold at its path too.
    bool (*holdsDocuments)(const SourceFile& file);
    bool (*holdsGold)(const SourceFile& file);
    /// Documents, tasks and warnings. Throws Error rather than drop or guess anything.
    Corpus (*read)(const SourceFiles& files, const Job& job);
    /// Whether an empty file is an error, as a part of the corpus that was lost.
    bool refusesEmptyFiles = false;
    /// Set for a general format, which is tried only if no other fits, and judges all the files together.
    std::vector<FileUse> (*classifyFiles)(const std::vector<SourceFile>& files, const Roles& roles) = nullptr;
    Conventions conventions;
};

const std::vector<Format>& formats();

/// Those of the format of that name.
Conventions conventionsOf(const QString& name);

/// The format's name for people.
QString formatTitle(const QString& name);

} // namespace ductus
