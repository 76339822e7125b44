// The text of a PDF in reading order, from Poppler.

#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/formats/decoders/decoder.h"

#include <poppler-document.h>
#include <poppler-page.h>

#include <memory>
#include <mutex>

namespace ductus {
namespace {

constexpr int maxPdfPages = 10'000;

QString textOfPdfPage(const poppler::document& document, int index)
{
    const std::unique_ptr<poppler::page> page(document.create_page(index));
    if (!page)
        return {};
    const poppler::byte_array bytes = page->text({}, poppler::page::non_raw_non_physical_layout).to_utf8();
    QString text = QString::fromUtf8(bytes.data(), sizeOf(bytes)).remove('\f');
    // The ligatures from "ff" to "st" are the typesetter's, and would make other words of the author's.
    for (char16_t ligature = 0xFB00; ligature <= 0xFB06; ++ligature)
        text.replace(QChar(ligature), QString(QChar(ligature)).normalized(QString::NormalizationForm_KC));
    return text.trimmed();
}

DecodedFile decodePdf(const SourceFile& file, const DecodingOptions& /*options*/, const Job& job)
{
    static std::once_flag silenced;
    std::call_once(silenced,
                   [] { poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr); });
    const QByteArray bytes = file.bytes();
    const std::unique_ptr<poppler::document> document(
        poppler::document::load_from_raw_data(bytes.constData(), sizeOf(bytes)));
    if (document && document->is_locked())
        throw Error({file.path}, tr("The PDF is protected by a password."), tr("Save a copy without one."));
    if (!document || document->pages() < 1)
        throw Error({file.path}, tr("The PDF is damaged."), tr("It may be truncated; get a whole copy."));
    const int pages = document->pages();
    if (pages > maxPdfPages)
        throw Error({file.path},
                    tr("The PDF has more than the limit of %1 pages.").arg(formatCount(maxPdfPages)),
                    tr("Split it into several files."));
    DecodedFile decoded;
    int blankPages = 0;
    for (int index = 0; index < pages; ++index) {
        job.throwIfCancelled();
        const QString page = textOfPdfPage(*document, index);
        blankPages += page.isEmpty() ? 1 : 0;
        decoded.text += page.isEmpty() ? page : QString(page + '\n');
        limitDecodedLength(decoded.text.size(), file.path);
    }
    const QString remedy = tr("Have its text recognised first, for example with OCRmyPDF.");
    if (blankPages == pages)
        throw Error({file.path}, tr("The PDF holds no text: it is probably scanned."), remedy);
    if (2 * blankPages > pages)
        decoded.warnings.push_back(
            {{file.path}, tr("Most pages of the PDF hold no text: they may be scanned.") + ' ' + remedy});
    return decoded;
}

} // namespace

FileDecoder pdfDecoder()
{
    return {"pdf", FileDecoder::Text,
            [](const QString& ending, const QByteArray& start) {
                return start.startsWith("%PDF-") || (ending == u"pdf" && start.contains("%PDF-"));
            },
            decodePdf};
}

} // namespace ductus
