#include "core/paper/added_systems.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// A caution that not all the systems have is put under the name of its own.
template <typename Kind>
QString cautionsOfSystems(const std::vector<Block>& blocks, const QStringList& systems)
{
    QStringList sentences;
    for (int index = 0; index < systems.size(); ++index) {
        for (const QString& sentence : sentencesOfCaution(std::get<Kind>(blocks[index]).caution)) {
            const bool isShared = std::ranges::all_of(
                blocks, [&](const Block& block) { return std::get<Kind>(block).caution.contains(sentence); });
            sentences.append(isShared ? sentence
                                      : sentence.chopped(1) + " [" + shownSystem(systems[index]) + "].");
        }
    }
    sentences.removeDuplicates();
    return sentences.join(' ');
}

Error unlikeSystems(const QString& system)
{
    return Error(tr("The results of %1 have other columns or panels.").arg(inQuotes(system)));
}

Table stackedTables(const std::vector<Block>& blocks, const QStringList& systems)
{
    Table whole = std::get<Table>(blocks[0]);
    whole.title.remove(" · " + shownSystem(systems[0]));
    whole.rows.clear();
    whole.caution = cautionsOfSystems<Table>(blocks, systems);
    for (int index = 0; index < systems.size(); ++index) {
        const auto& table = std::get<Table>(blocks[index]);
        if (!std::ranges::equal(table.headings, whole.headings, {}, &Table::Heading::name,
                                &Table::Heading::name))
            throw unlikeSystems(systems[index]);
        for (Table::Row row : table.rows) {
            row.cells.insert(row.cells.begin(), textCell(shownSystem(systems[index])));
            whole.rows.push_back(std::move(row));
        }
    }
    whole.headings.insert(whole.headings.begin(), {tr("System")});
    return whole;
}

/// A system differs from the first in its marker, and in its colour unless that tells a class.
Series seriesOfAdded(const Series& own, const QString& system, int index)
{
    Series series = systemSeries(system, Ink::Class, own.marker);
    series.ink.classIndex = index + 1;
    if ((index == 0 && series.ink.colour.isEmpty()) || own.ink.role == Ink::Class)
        series.ink = own.ink;
    if (index > 0 && own.marker != Marker::Ring)
        series.marker = Marker((int(own.marker) + 2 + (index - 1)) % int(Marker::Ring));
    if (!own.name.isEmpty())
        series.name += ", " + own.name;
    return series;
}

void addDots(DotPlot& whole, const DotPlot& plot, const QString& system, int index)
{
    const auto titleOf = [](const DotPlot::Panel& panel) { return panel.axis.title; };
    if (!std::ranges::equal(plot.panels, whole.panels, {}, titleOf, titleOf))
        throw unlikeSystems(system);
    const int first = sizeOf(whole.series);
    const bool isNamed = !plot.series[0].name.isEmpty();
    for (const Series& series : isNamed ? plot.series : std::vector<Series>(1))
        whole.series.push_back(seriesOfAdded(series, system, index));

    for (int panel = 0; panel < sizeOf(plot.panels); ++panel) {
        const DotPlot::Panel& own = plot.panels[panel];
        for (DotPlot::Dot dot : own.dots) {
            const DotPlot::Row& row = plot.rows[dot.row];
            const double reference = own.references.empty() ? undefined : own.references[dot.row];
            dot.row = int(std::ranges::find(whole.rows, row.label, &DotPlot::Row::label) - whole.rows.begin());
            dot.series = first + (isNamed ? dot.series : 0);
            if (dot.row == sizeOf(whole.rows))
                whole.rows.push_back({row.label, row.sublabel});
            for (DotPlot::Panel& each : whole.panels)
                each.references.resize(whole.rows.size(), undefined);
            whole.panels[panel].references[dot.row] = reference;
            whole.panels[panel].dots.push_back(std::move(dot));
        }
    }
}

Figure overlaidFigures(const Corpus& corpus, const std::vector<Block>& blocks, const QStringList& systems)
{
    Figure whole = std::get<Figure>(blocks[0]);
    DotPlot plot;
    for (const DotPlot::Panel& panel : std::get<DotPlot>(whole.plot).panels)
        plot.panels.push_back({panel.axis, {}, panel.referenceName});
    QStringList names;
    for (int index = 0; index < systems.size(); ++index) {
        const auto& figure = std::get<Figure>(blocks[index]);
        addDots(plot, std::get<DotPlot>(figure.plot), systems[index], index);
        names.append(shownSystem(systems[index]));
    }
    // The title and all but the first sentence of the note may be true of the first system alone.
    QStringList measures;
    for (const DotPlot::Panel& panel : plot.panels)
        measures.append(QString(panel.axis.title).remove(" (%)"));
    whole.title = measures.join(", ") + ": " + listed(names);
    whole.subtitle = whole.subtitle.section(". ", 0, 0, QString::SectionIncludeTrailingSep).trimmed();
    whole.caution = cautionsOfSystems<Figure>(blocks, systems);
    whole.footer = provenance(corpus);
    whole.plot = std::move(plot);
    return whole;
}

} // namespace

QStringList sentencesOfCaution(const QString& caution)
{
    static const QRegularExpression between(R"((?<=\.) (?=\p{Lu}))");
    return caution.split(between, Qt::SkipEmptyParts);
}

bool canAddSystems(const Question& question, const Block& block)
{
    const auto* figure = std::get_if<Figure>(&block);
    return QStringList{"summary", "runs", "scores", "classes", "class", "compare"}.contains(question.kind) &&
           (figure == nullptr || std::holds_alternative<DotPlot>(figure->plot));
}

Block withSystemsAdded(const Corpus& corpus, const std::vector<Block>& blocks, const QStringList& systems)
{
    const LanguageScope scope(languageOf(blocks[0]));
    if (std::holds_alternative<Table>(blocks[0]))
        return stackedTables(blocks, systems);
    return overlaidFigures(corpus, blocks, systems);
}

} // namespace ductus
