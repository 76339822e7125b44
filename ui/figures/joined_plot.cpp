#include "ui/figures/drawing.h"
#include "ui/figures/plots.h"

namespace ductus {
namespace {

/// So that the axes of a row end level. Height grows about evenly with the stretch, so one trial tells how far
/// to go.
std::unique_ptr<Canvas> stretchedTo(double height, const Figure& panel, std::unique_ptr<Canvas> drawn)
{
    constexpr double mostStretch = 1.6;
    if (height - drawn->height() < 2)
        return drawn;
    CanvasSettings settings = drawn->settings();
    settings.stretch *= mostStretch;
    std::unique_ptr<Canvas> tallest = drawFigure(panel, settings);
    if (tallest->height() <= height)
        return tallest;
    settings.stretch = std::lerp(drawn->stretch(), settings.stretch,
                                 (height - drawn->height()) / (tallest->height() - drawn->height()));
    return drawFigure(panel, settings);
}

} // namespace

double drawPlot(Canvas& canvas, const JoinedPlot& plot, double top)
{
    constexpr double gap = 8;
    constexpr double narrowest = 130;
    const int across =
        std::clamp(int(canvas.width() / narrowest), 1, std::min(plot.across, sizeOf(plot.panels)));
    CanvasSettings settings = canvas.settings();
    settings.width = (canvas.width() + gap) / across - gap;
    for (int first = 0; first < sizeOf(plot.panels); first += across) {
        const auto panels =
            std::span(plot.panels).subspan(first, std::min(across, sizeOf(plot.panels) - first));
        std::vector<std::unique_ptr<Canvas>> parts;
        double height = 0;
        for (const Figure& panel : panels)
            height = std::max(height, parts.emplace_back(drawFigure(panel, settings))->height());
        for (int place = 0; place < sizeOf(panels); ++place)
            canvas.embed(*stretchedTo(height, panels[place], std::move(parts[place])),
                         {place * (settings.width + gap), top});
        top += height + gap;
    }
    return top - gap;
}

} // namespace ductus
