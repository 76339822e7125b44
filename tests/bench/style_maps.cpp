#include "tests/bench/style_maps.h"

#include "tests/bench/watched_window.h"

namespace ductus {

Timing showMapView(const QString& source, const QString& view, const QString& filter)
{
    WatchedWindow window;
    window.workspace().open(source);
    window.settle();
    window.goTo("Map");
    window.enter("Documents to compare", filter);
    double stall = 0;
    Timing timing = median([&] {
        window.chooseTab(view == u"Map" ? "Tree" : "Map");
        window.settle();
        window.takeLongestStall();
        const Timing trial = timed([&] {
            window.chooseTab(view);
            window.settle();
        });
        stall = std::max(stall, window.takeLongestStall());
        return trial;
    });
    timing.note = QString("longest stall %1 ms").arg(stall);
    return timing;
}

} // namespace ductus
