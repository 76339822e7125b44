#include "core/report/map/map_sheet.h"

#include "core/report/map/map_colours.h"

namespace ductus {
namespace {

/// Up to here each document has its own mark, tooltip and label.
constexpr int fewMappedDocuments = 200;

/// Three figures are finer than any drawing, and keep a pin small.
std::vector<double> roundedPositions(const std::vector<double>& positions)
{
    const auto [lowest, highest] = std::ranges::minmax(positions);
    const double scale = std::pow(10.0, std::ceil(-std::log10(std::max(1e-9, highest - lowest) / 500)));
    std::vector<double> rounded;
    for (const double position : positions)
        rounded.push_back(std::round(position * scale) / scale);
    return rounded;
}

QString axisTitle(const StyleMap& map, int axis)
{
    return tr("Component %1 (%2 of the variance)")
        .arg(formatCount(axis + 1), formatPercent(map.axes[axis].varianceShare) + '%');
}

ScatterPlot scatterOf(const Corpus& corpus, const StyleMap& map, const Colouring& colouring)
{
    ScatterPlot plot{.series = colouring.series, .x = {axisTitle(map, 0)}, .y = {axisTitle(map, 1)}};
    const std::vector<double> x = roundedPositions(map.axes[0].positions);
    const std::vector<double> y = roundedPositions(map.axes[1].positions);
    const auto add = [&](int series, const QString& label, const Link& link) {
        ScatterPlot::Cloud& cloud = plot.clouds.emplace_back(ScatterPlot::Cloud{series, label, link});
        for (const int document : link.documents) {
            cloud.x.push_back(x[positionIn(map.documents, document)]);
            cloud.y.push_back(y[positionIn(map.documents, document)]);
        }
    };
    for (int series = 0; series < sizeOf(colouring.series); ++series) {
        const Link& members = colouring.members[series];
        if (sizeOf(map.documents) > fewMappedDocuments) {
            add(series, colouring.series[series].name, members);
            continue;
        }
        for (const int document : members.documents) {
            constexpr int fewEnoughToName = 40;
            add(series, sizeOf(map.documents) <= fewEnoughToName ? corpus.ids[document] : QString(),
                {documentLabel(corpus, document), {document}, members.system, members.task});
        }
    }
    return plot;
}

QString mapMethod(const StyleMap& map, const QString& filter)
{
    const QString documents = countedDocuments(sizeOf(map.documents));
    return tr("PCA of %1, on %2 of %3 as %4.")
        .arg(filter.isEmpty() ? documents : tr("%1 that pass %2").arg(documents, inQuotes(filter)),
             counted(map.features, "%n feature", "%n features"), map.family,
             map.weighting == Weighting::TfIdf   ? tr("tf-idf")
             : map.weighting == Weighting::Count ? tr("plain values")
                                                 : tr("z-scores"));
}

Figure mapFigure(const Corpus& corpus, const StyleMap& map, const Colouring& colouring, const QString& system,
                 const QString& filter)
{
    QString subtitle = mapMethod(map, filter);
    if (!system.isEmpty())
        subtitle += ' ' + tr("Only those that it tests are drawn.");
    if (sizeOf(map.documents) > fewMappedDocuments)
        subtitle += ' ' + tr("A ring spans one standard deviation. Crowded marks are thinned.");
    return {"map-" + colouring.name,
            system.isEmpty() ? tr("Documents by %1").arg(colouring.name)
                             : tr("The errors of %1").arg(shownSystem(system)),
            subtitle, provenance(corpus, system), scatterOf(corpus, map, colouring)};
}

Figure driversFigure(const Corpus& corpus, const StyleMap& map)
{
    BarPlot plot{.series = {{tr("Component 1: left to right"), {Ink::Strong}, Marker::Square},
                            {tr("Component 2: bottom to top"), {Ink::Soft}, Marker::Square}},
                 .axis = {tr("Loading", "in PCA")}};
    for (int axis = 0; axis < 2; ++axis) {
        for (const StyleMap::Driver& driver : map.axes[axis].drivers) {
            Link link{tr("most of %1").arg(inQuotes(driver.name)), driver.documents};
            if (driver.pattern)
                link.marked = {*driver.pattern};
            plot.rows.push_back(
                {inQuotes(driver.name), {{0, driver.loading, axis, link}}, formatSigned(driver.loading, 2)});
        }
    }
    return {"map-axes", tr("What drives the axes"),
            tr("The features that pull a document furthest towards each end."), provenance(corpus), plot};
}

QString spreadPhrase(double share)
{
    return share < 0.01 ? tr("less than 1%") : percentPhrase(share);
}

QString mapHeadline(const Corpus& corpus, const StyleMap& map, const std::vector<Colouring>& colourings)
{
    std::vector<std::pair<double, QString>> shares;
    for (const Colouring& colouring : colourings) {
        const Column* column = corpus.findColumn(colouring.name);
        if (const double share = column != nullptr ? spreadExplainedBy(*column, map) : undefined;
            isDefined(share))
            shares.emplace_back(share, colouring.name);
    }
    std::ranges::sort(shares, std::greater());
    if (shares.size() == 2)
        return tr("On this map, %1 accounts for %2 of the spread, and %3 for %4.")
            .arg(shares[0].second, spreadPhrase(shares[0].first), shares[1].second,
                 spreadPhrase(shares[1].first));
    if (shares.size() == 1)
        return tr("On this map, %1 accounts for %2 of the spread.")
            .arg(shares[0].second, spreadPhrase(shares[0].first));
    return tr("Documents that are alike in %1 lie close together.").arg(map.family);
}

QString errorsHeadline(const Colouring& colouring, const Runs& runs)
{
    int tested = 0;
    for (const Link& members : colouring.members)
        tested += sizeOf(members.documents);
    const int wrong =
        colouring.series.back().ink.role == Ink::Error ? sizeOf(colouring.members.back().documents) : 0;
    return (runs.size() == 1 ? tr("%1 is wrong about %2 of the %3 that it tests here.")
                             : tr("In one task or another, %1 is wrong about %2 of the %3 that it tests here."))
        .arg(shownSystem(runs[0]->system), formatCount(wrong), countedDocuments(tested));
}

} // namespace

Sheet mapSheet(const Corpus& corpus, const StyleMap& map, const QString& colour, const Runs& runs,
               const QString& filter)
{
    std::vector<Colouring> colourings;
    if (const Column* genres = corpus.findColumn(attribute::genre); colour.isEmpty() && genres != nullptr &&
                                                                    genres != &corpus.classes() &&
                                                                    genres->valuesIn(map.documents).size() > 1)
        colourings.push_back(colouringBy(corpus, map.documents, attribute::genre));
    const bool ofErrors = colour == byErrors;
    colourings.push_back(ofErrors ? colouringByErrors(corpus, map.documents, runs)
                                  : colouringBy(corpus, map.documents, colour.isEmpty() ? byClass : colour));

    Sheet sheet{
        .headline = ofErrors ? errorsHeadline(colourings[0], runs) : mapHeadline(corpus, map, colourings),
        .title = tr("Map"),
        .subline =
            tr("The two axes hold %1 of the variance; documents that lie together may differ in the rest.")
                .arg(percentPhrase(map.axes[0].varianceShare + map.axes[1].varianceShare))};
    for (const Colouring& colouring : colourings)
        sheet.blocks.emplace_back(
            mapFigure(corpus, map, colouring, ofErrors ? runs[0]->system : QString(), filter));
    sheet.blocks.emplace_back(driversFigure(corpus, map));
    return sheet;
}

} // namespace ductus
