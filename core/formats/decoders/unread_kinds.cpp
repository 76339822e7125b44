// Kinds of file that people have and Ductus does not read. Each gets a message that says how to convert it.

#include "core/base/wording.h"
#include "core/formats/decoders/decoder.h"
#include "core/formats/decoders/office_package.h"

#include <QFileInfo>

namespace ductus {
namespace {

bool startsLikeOldOffice(const QByteArray& start)
{
    return start.startsWith("\xD0\xCF\x11\xE0");
}

bool isOfUnreadKind(const QString& ending, const QByteArray& start)
{
    return (start.startsWith("PAR1") && (ending == u"parquet" || start.contains('\0'))) ||
           (startsLikeOldOffice(start) && (ending.startsWith(u"doc") || ending.startsWith(u"xls"))) ||
           start.startsWith("{\\rtf") || (startsLikeZip(start) && (ending == u"ods" || ending == u"xlsb"));
}

DecodedFile refuseUnreadKind(const SourceFile& file, const DecodingOptions& /*options*/, const Job& /*job*/)
{
    const QByteArray start = file.start();
    const QString ending = QFileInfo(file.path).suffix().toLower();
    if (start.startsWith("PAR1"))
        throw Error({file.path}, tr("Ductus does not read Parquet."),
                    tr("Convert it to CSV, for example with pandas: %1")
                        .arg("read_parquet(\"a.parquet\").to_csv(\"a.csv\", index=False)"));
    if (startsLikeOldOffice(start) && (ending == u"docx" || ending == u"xlsx"))
        throw Error({file.path},
                    tr("The file is protected by a password, or is in an older format than its name says."),
                    tr("Save it again as .%1, without a password.").arg(ending));
    const QString wanted = ending.startsWith(u"xls") || ending == u"ods" ? "xlsx" : "docx";
    throw Error({file.path}, tr("Ductus does not read .%1 files.").arg(start.startsWith('{') ? "rtf" : ending),
                tr("Save it as .%1, or convert many at once with LibreOffice: %2")
                    .arg(wanted, "soffice --convert-to " + wanted + " *." + ending));
}

} // namespace

FileDecoder unreadKindsDecoder()
{
    return {"unread", FileDecoder::Nothing, isOfUnreadKind, refuseUnreadKind};
}

} // namespace ductus
