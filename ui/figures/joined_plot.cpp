#include "ui/figures/drawing.h"
#include "ui/figures/plots.h"

namespace ductus {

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
        double height = 0;
        for (int place = 0; place < sizeOf(panels); ++place) {
            const std::unique_ptr<Canvas> part = drawFigure(panels[place], settings);
            canvas.embed(*part, {place * (settings.width + gap), top});
            height = std::max(height, part->height());
        }
        top += height + gap;
    }
    return top - gap;
}

} // namespace ductus
