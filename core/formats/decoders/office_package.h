#pragma once

#include "core/formats/decoders/xml_reader.h"
#include "core/formats/source/source_file.h"

#include <QMap>

namespace ductus {

/// The zip archive of XML parts that an xlsx, docx or odt file is.
class OfficePackage {
public:
    struct Link {
        QString type; ///< The last word of its URI, such as "worksheet".
        QString part;
    };

    /// Throws Error if the file is damaged or expands past the limit for archives.
    OfficePackage(const SourceFile& file, const Job& job);

    /// Throws Error if there is no such part.
    XmlReader open(const QString& part) const;
    /// How often the bytes occur in a part, which is much quicker to find than what it means.
    qsizetype count(const QString& part, QByteArrayView bytes) const
    {
        return m_parts.value(part.toLower()).count(bytes);
    }
    /// The parts that `part` refers to, by the ids of its relationships.
    QMap<QString, Link> linksOf(const QString& part) const;
    /// The first of them that has `type`; empty if none does.
    QString linked(const QString& part, const QString& type) const;
    /// The workbook or document itself.
    QString mainPart(const QString& usual) const;

private:
    QString m_path;
    const Job& m_job;
    QMap<QString, QByteArray> m_parts; ///< By their names in lower case.
};

bool startsLikeZip(const QByteArray& start);

} // namespace ductus
