#include "ui/figures/export.h"

#include "core/base/files.h"
#include "core/base/version.h"
#include "core/report/blocks/table_writers.h"
#include "ui/figures/drawing.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace ductus {
namespace {

constexpr int sceneDotsPerInch = int(72 * unitsPerPoint);

QRectF pageOf(const Canvas& canvas)
{
    return {{}, canvas.printedSize()};
}

void paintOn(QPaintDevice& device, Canvas& canvas, const QRectF& target)
{
    QPainter painter(&device);
    canvas.render(painter, target, {0, 0, canvas.width(), canvas.height()});
}

/// Blanks take the place of dates and of the random id, so that the offsets in the file stay right.
QByteArray withoutDatesAndId(QByteArray pdf)
{
    static const QRegularExpression varying(
        R"re(/(Creation|Mod)Date \(D:[^)]*\)|xmp:\w+Date="[^"]*"|xmpMM:DocumentID="[^"]*"|/ID \[ <\w+> <\w+> \])re");
    for (const QRegularExpressionMatch& found : varying.globalMatch(QString::fromLatin1(pdf)))
        pdf.replace(found.capturedStart(), found.capturedLength(), QByteArray(found.capturedLength(), ' '));
    return pdf;
}

} // namespace

std::unique_ptr<Canvas> drawForPrint(const Figure& figure, PrintSize size)
{
    const double points = pointsPerCentimetre / size.enlargement;
    const CanvasSettings settings{.width = size.widthCm * points,
                                  .theme = {.greyOnly = size.grey},
                                  .forExport = true,
                                  .serif = size.serif,
                                  .enlargement = size.enlargement};
    return size.heightCm > 0 ? drawFigure(figure, settings, size.heightCm * points, size.mayGrow)
                             : drawFigure(figure, settings);
}

QByteArray toPng(const QImage& image)
{
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw Error(tr("The figure is too large for a PNG image."), tr("Export it as PDF or SVG."));
    return buffer.data();
}

QByteArray toPdf(Canvas& canvas)
{
    // Qt writes fonts in the order of a hash table, which would differ from one process to the next.
    QHashSeed::setDeterministicGlobalSeed();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Ductus " + version());
    writer.setResolution(sceneDotsPerInch);
    writer.setPageSize(QPageSize(pageOf(canvas).size(), QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintOn(writer, canvas, toScene(pageOf(canvas)));
    return withoutDatesAndId(buffer.data());
}

QByteArray toSvg(Canvas& canvas)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle("Ductus");
    generator.setResolution(sceneDotsPerInch);
    generator.setSize(toScene(pageOf(canvas)).size().toSize());
    generator.setViewBox(toScene(pageOf(canvas)));
    paintOn(generator, canvas, toScene(pageOf(canvas)));
    // SVG embeds no fonts, and a reader without this one would otherwise fall back on a serif.
    return QByteArray(buffer.data())
        .replace(R"(font-family="Lato")", R"(font-family="Lato, Carlito, Calibri, sans-serif")")
        .replace(R"(font-family="Liberation Serif")",
                 R"(font-family="Liberation Serif, Times New Roman, serif")");
}

QImage toImage(Canvas& canvas, double dotsPerInch)
{
    QImage image((pageOf(canvas).size() * dotsPerInch / 72).toSize(), QImage::Format_RGB32);
    if (image.isNull())
        return image;
    paintOn(image, canvas, image.rect());
    image.setDotsPerMeterX(qRound(dotsPerInch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray figureBytes(Canvas& canvas, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "pdf")
        return toPdf(canvas);
    if (suffix == "svg")
        return toSvg(canvas);
    if (suffix == "png")
        return toPng(toImage(canvas));
    throw Error({path}, tr("The name does not say which format to write."),
                tr("End it in .pdf, .svg or .png."));
}

OutputFiles sheetFiles(const std::vector<Sheet>& sheets, PrintSize size, const Job& job)
{
    OutputFiles files;
    QHash<QString, int> uses; // Masking can make two ids one.
    const auto stemOf = [&](const QString& folder, const QString& id) {
        const QString stem = folder + safeFileName(id);
        const int use = ++uses[stem];
        return use == 1 ? stem : QString(stem + '-' + QString::number(use));
    };
    for (int index = 0; index < sizeOf(sheets); ++index) {
        job.report(tr("Drawing figures"), index, sizeOf(sheets));
        for (const Block& block : sheets[index].blocks) {
            if (const auto* table = std::get_if<Table>(&block))
                files.push_back({stemOf("tables/", table->id) + ".csv", delimitedText(*table).toUtf8()});
            if (const auto* figure = std::get_if<Figure>(&block)) {
                const std::unique_ptr<Canvas> canvas = drawForPrint(*figure, size);
                const QString stem = stemOf("figures/", figure->id);
                for (const char* suffix : {".pdf", ".svg", ".png"})
                    files.push_back({stem + suffix, figureBytes(*canvas, stem + suffix)});
            }
        }
    }
    return files;
}

} // namespace ductus
