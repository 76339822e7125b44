#include "tests/support/office_files.h"

#include <archive.h>
#include <archive_entry.h>

namespace ductus {

QByteArray zipOf(const QMap<QString, QByteArray>& files)
{
    QByteArray zip;
    archive* writer = archive_write_new();
    archive_write_set_format_zip(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open(
        writer, &zip, nullptr,
        [](archive*, void* own, const void* bytes, size_t size) {
            static_cast<QByteArray*>(own)->append(static_cast<const char*>(bytes), qsizetype(size));
            return la_ssize_t(size);
        },
        nullptr);
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, qUtf8Printable(name));
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, bytes.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, bytes.constData(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return zip;
}

QByteArray sheetOf(const QStringList& rows)
{
    QString xml;
    for (const QString& row : rows) {
        xml += "<row>";
        for (const QString& cell : row.split('|'))
            xml += "<c t='inlineStr'><is><t>" + cell.toHtmlEscaped() + "</t></is></c>";
        xml += "</row>";
    }
    return "<sheetData>" + xml.toUtf8() + "</sheetData>";
}

QByteArray workbookOf(const QMap<QString, QByteArray>& sheets, const QByteArray& sharedStrings)
{
    QMap<QString, QByteArray> parts{
        {"xl/strings.xml", "<sst>" + sharedStrings + "</sst>"},
        {"xl/styles.xml", "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>"}};
    QByteArray list;
    QByteArray links = "<Relationship Id='s' Type='x/sharedStrings' Target='strings.xml'/>"
                       "<Relationship Id='f' Type='x/styles' Target='/xl/styles.xml'/>";
    for (const auto& [name, xml] : sheets.asKeyValueRange()) {
        const QByteArray id = name.toUtf8();
        list += "<sheet name='" + id + "' r:id='" + id + "'/>";
        links += "<Relationship Id='" + id + "' Type='x/worksheet' Target='sheets/" + id + ".xml'/>";
        parts["xl/sheets/" + name + ".xml"] = "<worksheet>" + xml + "</worksheet>";
    }
    parts["xl/workbook.xml"] = "<workbook xmlns:r='urn:r'><sheets>" + list + "</sheets></workbook>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    return zipOf(parts);
}

QByteArray xlsxOf(const QStringList& rows)
{
    return workbookOf({{"Data", sheetOf(rows)}});
}

QByteArray docxOf(const QByteArray& body)
{
    return zipOf(
        {{"word/document.xml", "<w:document xmlns:w='urn:w'><w:body>" + body + "</w:body></w:document>"}});
}

QByteArray pdfOf(const QByteArrayList& pages)
{
    QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>", "",
                           "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"};
    QByteArray kids;
    for (const QByteArray& text : pages) {
        const QByteArray stream = "BT /F 12 Tf 20 100 Td (" + text + ") Tj ET";
        objects.append("<</Length " + QByteArray::number(stream.size()) + ">>\nstream\n" + stream +
                       "\nendstream");
        objects.append(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 200]/Resources<</Font<</F 3 0 R>>>>/Contents " +
            QByteArray::number(objects.size()) + " 0 R>>");
        kids += QByteArray::number(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Count " + QByteArray::number(pages.size()) + "/Kids[" + kids + "]>>";
    const QByteArray size = QByteArray::number(objects.size() + 1);
    QByteArray pdf = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + size + "\n0000000000 65535 f \n";
    for (int number = 1; number <= objects.size(); ++number) {
        table += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
        pdf += QByteArray::number(number) + " 0 obj\n" + objects[number - 1] + "\nendobj\n";
    }
    return pdf + table + "trailer\n<</Size " + size + "/Root 1 0 R>>\nstartxref\n" +
           QByteArray::number(pdf.size()) + "\n%%EOF\n";
}

} // namespace ductus
