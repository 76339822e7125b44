#include "ui/pages/attribute/case_files.h"

#include "core/base/version.h"
#include "core/report/attribute/case_html.h"
#include "ui/figures/export.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QEventLoop>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace ductus {
namespace {

/// That of the HTML's pixels, times enough for text to be placed finely.
constexpr int caseDotsPerInch = 96 * 6;

/// Makes room for each figure, and returns the paragraphs that stand for them.
std::vector<QTextBlock> reserveFigures(QTextDocument& document, const std::vector<QSizeF>& sizes)
{
    std::vector<QTextBlock> places;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.length() < 2 || !block.begin().fragment().charFormat().isImageFormat())
            continue;
        QTextCursor cursor(block);
        QTextImageFormat format = block.begin().fragment().charFormat().toImageFormat();
        const QSizeF pixels = sizes[places.size()] * 96 / 72;
        format.setWidth(pixels.width());
        format.setHeight(pixels.height());
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
        places.push_back(block);
    }
    return places;
}

/// Qt lays out lazily, and after a change leaves later paragraphs without lines.
void layOutAgain(QTextDocument& document)
{
    document.markContentsDirty(0, document.characterCount());
    document.pageCount();
}

/// Where that which must stay on a paragraph's page ends: a caption's table with its note, some room under a
/// heading, or else the paragraph itself. After a table, Qt would cut a line in two.
double keptUntil(const QTextBlock& block)
{
    const QTextDocument& document = *block.document();
    const QAbstractTextDocumentLayout& layout = *document.documentLayout();
    const QTextTable* table = block.next().isValid() ? QTextCursor(block.next()).currentTable() : nullptr;
    if (table != nullptr) {
        const QTextBlock last = table->lastCursorPosition().block();
        return layout.blockBoundingRect(last).bottom() + document.pageSize().height() / 20;
    }
    const QTextLayout& lines = *block.layout();
    const double bottom = lines.position().y() + lines.lineAt(lines.lineCount() - 1).rect().bottom() - 1;
    return bottom + (block.blockFormat().headingLevel() > 0 ? document.pageSize().height() / 6 : 0);
}

/// Starts a new page where a break would part what belongs together.
void keepWithNext(QTextDocument& document)
{
    const double page = document.pageSize().height();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextCursor(block).currentTable() != nullptr || block.layout()->lineCount() == 0)
            continue;
        const double top = block.layout()->position().y() + block.layout()->lineAt(0).y() + 1;
        const double bottom = keptUntil(block);
        if (int(top / page) == int(bottom / page) || bottom - top > page * 0.7)
            continue;
        QTextBlockFormat format = block.blockFormat();
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(block).setBlockFormat(format);
        layOutAgain(document);
    }
}

/// The picture is in a canvas's units. Qt scales it by the ratio of the two resolutions, which is undone here.
void playInto(QPainter& painter, const QPicture& picture, const QRectF& area)
{
    const double scale = picture.logicalDpiX() / (72 * unitsPerPoint);
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

} // namespace

CaseFiles::CaseFiles(CaseReport report) : m_report(std::move(report)) {}

bool CaseFiles::drawNextFigure()
{
    const std::vector<const Figure*> figures = figuresOf(m_report);
    if (m_svgs.size() == figures.size())
        return false;
    const std::unique_ptr<Canvas> canvas = drawForPrint(*figures[m_svgs.size()], {});
    m_svgs.push_back(toSvg(*canvas));
    m_sizes.push_back(canvas->printedSize());
    QPainter painter(&m_pictures.emplace_back());
    canvas->render(painter, toScene({{}, m_sizes.back()}), {0, 0, canvas->width(), canvas->height()});
    return true;
}

QByteArray CaseFiles::pdf(const Job& job) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Ductus " + version());
    writer.setTitle(m_report.title);
    writer.setResolution(caseDotsPerInch);
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({22, 20, 22, 12}, QPageLayout::Millimeter);
    const double footer = caseDotsPerInch / 2.0;
    const QSizeF page(writer.width(), writer.height() - footer);

    const QEventLoop timers; // The layout starts one, which a job's thread cannot have without this.
    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    QFont font("Lato", 10);
    font.setLetterSpacing(QFont::PercentageSpacing, 100.1); // No ligatures, which a search would not find.
    document.setDefaultFont(font);
    document.setDocumentMargin(0);
    QImage blank(1, 1, QImage::Format_RGB32);
    blank.fill(Qt::white);
    document.setHtml(caseHtml(m_report, QStringList(sizeOf(m_svgs), "blank")));
    document.addResource(QTextDocument::ImageResource, QUrl("blank"), blank);
    const std::vector<QTextBlock> places = reserveFigures(document, m_sizes);
    document.setPageSize(page);
    layOutAgain(document);
    keepWithNext(document);

    QPainter painter(&writer);
    for (int index = 0; index < document.pageCount(); ++index) {
        job.throwIfCancelled();
        if (index > 0)
            writer.newPage();
        const QRectF shown({0, index * page.height()}, page);
        painter.save();
        painter.translate(-shown.topLeft());
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = shown;
        context.palette.setColor(QPalette::Text, Qt::black);
        painter.setClipRect(shown);
        document.documentLayout()->draw(&painter, context);
        for (int figure = 0; figure < sizeOf(places); ++figure) {
            const QTextLayout& line = *places[figure].layout();
            const QRectF area(line.position() + line.lineAt(0).position(),
                              m_sizes[figure] * caseDotsPerInch / 72);
            if (shown.contains(area.center()))
                playInto(painter, m_pictures[figure], area);
        }
        painter.restore();
        painter.setFont(QFont("Lato", 8));
        painter.drawText(QRectF(0, page.height(), page.width(), footer), Qt::AlignHCenter | Qt::AlignBottom,
                         QString("%1 / %2").arg(index + 1).arg(document.pageCount()));
    }
    painter.end();
    return buffer.data();
}

OutputFiles CaseFiles::files(const Job& job) const
{
    QStringList images;
    for (const QByteArray& svg : m_svgs)
        images.append("data:image/svg+xml;base64," + QString::fromLatin1(svg.toBase64()));
    return {{caseReportPdf, pdf(job)},
            {"case-report.html", caseHtml(m_report, images).toUtf8()},
            {knownTextsFile, m_report.knownTexts}};
}

} // namespace ductus
