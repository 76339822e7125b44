#include "ui/figures/drawing.h"

#include "ui/figures/plots.h"

namespace ductus {

std::unique_ptr<Canvas> drawFigure(const Figure& figure, const CanvasSettings& settings)
{
    const LanguageScope scope(figure.language);
    auto canvas = std::make_unique<Canvas>(settings);
    const double width = settings.width - 2 * figureMargin;
    const bool narrow = width < 300;
    const QColor muted = settings.theme.muted();
    const auto paragraph = [&](const QString& text, double top, TextStyle style) {
        style.wrapAt = width;
        return canvas->text(text, {figureMargin, top}, Qt::AlignLeft, style).bottom();
    };

    const auto plotFrom = [&](double top) {
        return std::visit([&](const auto& plot) { return drawPlot(*canvas, plot, top); }, figure.plot);
    };
    // On screen, the figure's card has its words.
    if (!settings.forExport) {
        canvas->finish(plotFrom(figureMargin) + figureMargin);
        return canvas;
    }
    double top = paragraph(figure.title, figureMargin, {.size = narrow ? 9.0 : 10.0, .bold = true});
    top = plotFrom(paragraph(figure.subtitle, top + 2, {.size = narrow ? 7.0 : 8.0, .colour = muted}) +
                   (figure.title.isEmpty() && figure.subtitle.isEmpty() ? -2 : 6));
    if (!figure.caution.isEmpty())
        top = paragraph(tr("Caution: %1").arg(figure.caution), top + 4, {.size = 6.5});
    if (!figure.footer.isEmpty())
        top = paragraph(figure.footer, top + 4, {.size = 6.5, .colour = muted});
    canvas->finish(top + figureMargin);
    return canvas;
}

std::unique_ptr<Canvas> drawFigure(const Figure& figure, CanvasSettings settings, double height, bool mayGrow)
{
    double fits = 0.75;
    double tooTall = 12;
    settings.stretch = fits;
    std::unique_ptr<Canvas> best = drawFigure(figure, settings);
    if (best->height() > height && mayGrow)
        return best;
    if (best->height() > height) {
        throw Error(
            tr("At this width, %1 needs a height of at least %2 cm.")
                .arg(inQuotes(figure.title.isEmpty() ? figure.id : figure.title),
                     formatNumber(std::ceil(10 * best->printedSize().height() / pointsPerCentimetre) / 10, 1)),
            tr("Choose a greater height, or let the height follow."));
    }
    for (int step = 0; step < 10; ++step) {
        settings.stretch = std::sqrt(fits * tooTall);
        std::unique_ptr<Canvas> attempt = drawFigure(figure, settings);
        if (attempt->height() > height) {
            tooTall = settings.stretch;
        } else {
            fits = settings.stretch;
            best = std::move(attempt);
        }
    }
    best->setHeight(height);
    return best;
}

} // namespace ductus
