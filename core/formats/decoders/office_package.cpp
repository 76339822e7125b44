#include "core/formats/decoders/office_package.h"

#include "core/base/wording.h"
#include "core/formats/source/archive.h"

#include <QDir>

namespace ductus {

OfficePackage::OfficePackage(const SourceFile& file, const Job& job) : m_path(file.path), m_job(job)
{
    ArchiveBudget budget{.storedBytes = file.content ? file.size() : 0};
    try {
        const ArchiveContents contents = readArchive(file, budget, job);
        for (const auto& [name, bytes] : contents.files.asKeyValueRange())
            m_parts[name.toLower()] = bytes;
    } catch (const Error& error) {
        // The advice for archives is to unpack them.
        throw Error({m_path}, error.cause(), tr("Save it again from its program, as CSV or plain text."));
    }
}

XmlReader OfficePackage::open(const QString& part) const
{
    const auto found = m_parts.find(part.toLower());
    if (found == m_parts.end())
        throw Error({m_path}, tr("The file is damaged: it lacks its part %1.").arg(inQuotes(part)),
                    tr("Save it again from its program, as CSV or plain text."));
    const bool isUtf16 = found->startsWith("\xFF\xFE") || found->startsWith("\xFE\xFF");
    return {m_path, isUtf16 ? decodedText(*found, m_path, "UTF-16").toUtf8() : *found, m_job};
}

QMap<QString, OfficePackage::Link> OfficePackage::linksOf(const QString& part) const
{
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    const QString list = folder + "_rels/" + part.sliced(folder.size()) + ".rels";
    QMap<QString, Link> links;
    if (!m_parts.contains(list.toLower()))
        return links;
    for (XmlReader xml = open(list); xml.next();) {
        if (!xml.opens("Relationship"))
            continue;
        const QString target = xml.attribute("Target");
        links[xml.attribute("Id")] = {
            xml.attribute("Type").section('/', -1),
            QDir::cleanPath(target.startsWith('/') ? target.sliced(1) : QString(folder + target))};
    }
    return links;
}

QString OfficePackage::linked(const QString& part, const QString& type) const
{
    for (const Link& link : linksOf(part)) {
        if (link.type == type)
            return link.part;
    }
    return {};
}

QString OfficePackage::mainPart(const QString& usual) const
{
    const QString named = linked({}, "officeDocument");
    return named.isEmpty() ? usual : named;
}

bool startsLikeZip(const QByteArray& start)
{
    return start.startsWith("PK\3\4");
}

} // namespace ductus
