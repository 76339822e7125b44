#include "core/formats/decoders/decoder.h"

#include "core/corpus/building.h"
#include "core/corpus/size_limits.h"

#include <QFileInfo>

#include <algorithm>
#include <limits>

namespace ductus {

FileDecoder xlsxDecoder();
FileDecoder docxDecoder();
FileDecoder odtDecoder();
FileDecoder pdfDecoder();
FileDecoder teiDecoder();
FileDecoder htmlDecoder();
FileDecoder unreadKindsDecoder();

namespace {

const std::vector<FileDecoder>& fileDecoders()
{
    static const std::vector<FileDecoder> all{
        xlsxDecoder(), docxDecoder(), odtDecoder(),         pdfDecoder(),
        teiDecoder(),  htmlDecoder(), unreadKindsDecoder(),
    };
    return all;
}

/// Ends with the row that takes it past `most` characters.
QString rowsAsTsv(const std::vector<TableRow>& rows, qsizetype most)
{
    QString text;
    int line = 1;
    for (auto row = rows.begin(); row != rows.end() && text.size() < most; ++row) {
        QStringList cells = row->cells.toList();
        std::ranges::transform(cells, cells.begin(), tsvField);
        text += QString(row->line - line, '\n') + cells.join('\t') + '\n';
        line = row->line + 1;
    }
    return text;
}

} // namespace

void identifyFile(SourceFile& file, const QByteArray& start, const DecodingOptions& options, const Job& job)
{
    const qsizetype dot = file.path.lastIndexOf('.');
    const QString ending = dot > file.path.lastIndexOf('/') ? file.path.sliced(dot + 1).toLower() : QString();
    const auto found = std::ranges::find_if(
        fileDecoders(), [&](const FileDecoder& decoder) { return decoder.recognises(ending, start); });
    file.decoder = found == fileDecoders().end() ? nullptr : &*found;
    if (file.decoder == nullptr) {
        // Decoding with the chosen encoding first shows whether there is one of that name.
        file.head = decodedHead(start, options.encoding);
        if (const QString own = file.encoding(options.encoding); own != options.encoding)
            file.head = decodedHead(start, own);
    } else if (file.decoder->yield == FileDecoder::Rows) {
        try {
            file.head =
                rowsAsTsv(decodeFile(file, {options.encoding, options.sheet, true}, job).rows, textHeadBytes);
        } catch (const Error&) {
            file.head.clear(); // It may be a stray. If it is needed, reading it will say what is wrong.
        }
    }
}

SourceFile identifiedFile(const QString& path, const DecodingOptions& options, const Job& job)
{
    SourceFile file{path, QFileInfo(path).fileName()};
    identifyFile(file, file.start(), options, job);
    return file;
}

bool yields(const SourceFile& file, FileDecoder::Yield yield)
{
    return file.decoder != nullptr && file.decoder->yield == yield;
}

DecodedFile decodeFile(const SourceFile& file, const DecodingOptions& options, const Job& job)
{
    if (file.decoder == nullptr)
        return {file.text(options.encoding)};
    if (!yields(file, FileDecoder::Nothing))
        refuseOverlargeText(file.path, file.size());
    DecodedFile decoded = file.decoder->decode(file, options, job);
    decoded.text = normalised(std::move(decoded.text));
    return decoded;
}

QString decodeAsText(const SourceFile& file, const DecodingOptions& options, const Job& job)
{
    const DecodedFile decoded = decodeFile(file, options, job);
    return decoded.rows.empty() ? decoded.text : rowsAsTsv(decoded.rows, std::numeric_limits<qsizetype>::max());
}

QString tsvField(QString text)
{
    const bool needsQuotes = text.contains('\t') || text.contains('\n') || text.contains('"');
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

void limitDecodedLength(qsizetype length, const QString& path)
{
    if (length > maxDocumentCharacters)
        throw overlongDocumentError({path});
}

} // namespace ductus
