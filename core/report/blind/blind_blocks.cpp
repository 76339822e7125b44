#include "core/report/blind/blind_blocks.h"

#include "core/base/wording.h"
#include "core/report/blind/blind_sheet.h"

namespace ductus {
namespace {

class BlindBlocks {
public:
    BlindBlocks(const Corpus& corpus, const BlindScores& scores)
        : m_corpus(corpus), m_scores(scores), m_sample(blindSampleTitle(corpus, scores.experiment.sample))
    {
        for (int system = 0; system < sizeOf(scores.systems); ++system) {
            m_names.append(shownBlindSystem(scores, system));
            if (scores.systems[system].isReader)
                m_readers.push_back(system);
        }
    }

    Figure accuracyFigure() const
    {
        DotPlot plot{.series = {{tr("Reader"), {Ink::Accent}, Marker::Dot}},
                     .panels = {{.axis = {tr("Accuracy") + " (%)", Axis::Percent},
                                 .referenceName = tr("largest class")}}};
        if (m_readers.size() < m_scores.systems.size())
            plot.series.push_back({tr("Model"), {Ink::Soft}, Marker::Ring});
        for (int place = 0; const BlindScores::System& system : m_scores.systems) {
            plot.rows.push_back({.label = m_names[place], .strong = system.isReader});
            plot.panels[0].dots.push_back({place, system.isReader ? 0 : 1, system.accuracy,
                                           formatPercent(system.accuracy.value), wholeLink(place)});
            plot.panels[0].references.push_back(m_scores.baseline());
            ++place;
        }
        return {"blind-accuracy", tr("Accuracy on the blind sample"),
                m_sample + ". " + tr("Lines are 95% intervals.") + seedsNote(), provenance(m_corpus), plot};
    }

    Figure kappaFigure() const
    {
        MatrixPlot plot{.panels = {MatrixPlot::Panel()}};
        for (const int reader : m_readers)
            plot.columns.append(m_names[reader]);
        for (int other = 0; other < m_names.size(); ++other) {
            if (m_readers == std::vector{other})
                continue;
            plot.rows.append(m_names[other]);
            for (const int reader : m_readers)
                plot.panels[0].cells.push_back(reader == other ? MatrixPlot::Cell()
                                                               : kappaCell(*m_scores.pairOf(reader, other)));
        }
        return {"blind-kappa", tr("Agreement with each reader (Cohen's κ)"),
                tr("With 95% intervals, on the documents that both answered. At 0, two agree only by chance."),
                provenance(m_corpus), plot};
    }

    Table standingsTable() const
    {
        Table table{"blind-standings",
                    tr("Readers and models on the blind sample"),
                    m_sample + '.' + seedsNote(),
                    {{tr("System")},
                     {tr("Rank")},
                     {tr("Kind")},
                     {tr("Accuracy"), tr("“Cannot tell” counts as an error")},
                     {tr("95% interval")},
                     {tr("Errors")},
                     {tr("Cannot tell")},
                     {tr("When answered"), tr("Accuracy on the documents that got an answer")}}};
        for (int place = 0; const BlindScores::System& system : m_scores.systems) {
            const Selection answered = without(m_scores.documents, system.unanswered);
            const Estimate& whenAnswered =
                system.unanswered.empty() ? system.accuracy : system.accuracyWhenAnswered;
            table.rows.push_back(
                {{textCell(m_names[place]), countCell(system.rank),
                  textCell(system.isReader ? tr("Reader") : tr("Model")), shareCell(system.accuracy.value),
                  intervalCell(system.accuracy),
                  documentsCell(
                      link(place, tr("errors of %1").arg(m_names[place]), without(answered, system.right))),
                  documentsCell(link(place, tr("%1 cannot tell").arg(m_names[place]), system.unanswered)),
                  shareCell(whenAnswered.value,
                            link(place, tr("answered by %1").arg(m_names[place]), answered))},
                 wholeLink(place)});
            ++place;
        }
        return table;
    }

    Table pairsTable() const
    {
        Table table{"blind-pairs",
                    tr("Each reader against the others"),
                    m_sample + ". " +
                        tr("Δ is the reader's accuracy minus the other's, with a paired test; p has Holm's "
                           "correction. Cohen's κ is over the n documents that both answered.") +
                        seedsNote(),
                    {{tr("Reader and other")},
                     {"Δ"},
                     {tr("95% interval of Δ")},
                     {"p", tr("Paired test, with Holm's correction")},
                     {"κ"},
                     {tr("95% interval of κ")},
                     {"n"},
                     {tr("Disagree")}}};
        for (const BlindScores::Pair& pair : m_scores.pairs) {
            const Selection& first = m_scores.systems[pair.reader].right;
            const Selection& second = m_scores.systems[pair.other].right;
            const Link both = pairLink(pair, tr("answered by %1 and %2"), pair.bothAnswered);
            Cell interval = intervalCell(pair.kappa, 2);
            interval.link = both;
            interval.exact.areShares = false;
            table.rows.push_back(
                {{textCell(m_names[pair.reader] + " – " + m_names[pair.other]),
                  changeCell(pair.difference.value), intervalCell(pair.difference), pValueCell(pair.p),
                  numberCell(pair.kappa.value, 2, both), interval, documentsCell(both),
                  documentsCell(pairLink(pair, tr("%1 and %2 disagree"), pair.disagreements))},
                 pairLink(pair, tr("just one of %1 and %2 is right"),
                          united(without(first, second), without(second, first)))});
        }
        return table;
    }

    Table classesTable() const
    {
        constexpr int mostModels = 3;
        Table table{"blind-classes",
                    tr("Right answers in each class"),
                    m_sample + '.',
                    {{tr("Class")}, {tr("Documents")}}};
        std::vector<int> shown = m_readers;
        std::ranges::copy(firstOf(without(indices(sizeOf(m_names)), m_readers), mostModels),
                          std::back_inserter(shown));
        for (const int system : shown)
            table.headings.push_back({m_names[system]});
        for (int label = 0; label < m_scores.labels.size(); ++label) {
            const Selection& documents = m_scores.byClass[label];
            if (documents.empty())
                continue;
            const QString name = shownChoice(m_scores.labels[label]);
            Table::Row row{{textCell(name), countCell(sizeOf(documents))}, link(m_readers[0], name, documents)};
            for (const int system : shown)
                row.cells.push_back(
                    documentsCell(link(system, name + " · " + tr("%1 is right").arg(m_names[system]),
                                       intersected(documents, m_scores.systems[system].right))));
            table.rows.push_back(std::move(row));
        }
        return table;
    }

private:
    QString seedsNote() const
    {
        const auto hasSeeds = [](const BlindScores::System& system) { return system.seeds.size() > 1; };
        return std::ranges::any_of(m_scores.systems, hasSeeds)
                   ? ' ' + tr("With several seeds, accuracy is their mean, a document is right if most get it "
                              "right, and κ is of the current one.")
                   : QString();
    }

    Link link(int place, const QString& what, Selection documents) const
    {
        const BlindScores::System& system = m_scores.systems[place];
        Link link{tr("Blind sample") + " · " + what, std::move(documents)};
        if (system.isReader)
            link.run = system.run;
        else
            std::tie(link.system, link.task) = std::tie(system.name, system.run->task.name);
        return link;
    }

    Link wholeLink(int place) const { return link(place, m_names[place], m_scores.documents); }

    Link pairLink(const BlindScores::Pair& pair, const QString& pattern, Selection documents) const
    {
        return link(pair.reader, pattern.arg(m_names[pair.reader], m_names[pair.other]), std::move(documents));
    }

    MatrixPlot::Cell kappaCell(const BlindScores::Pair& pair) const
    {
        const Estimate& kappa = pair.kappa;
        return {.shade = kappa.value > 0 ? kappa.value : 0,
                .text = formatNumber(kappa.value, 2),
                .subtext = isDefined(kappa.low) ? intervalCell(kappa, 2).text : QString(),
                .link = pairLink(pair, tr("answered by %1 and %2"), pair.bothAnswered)};
    }

    const Corpus& m_corpus;
    const BlindScores& m_scores;
    QString m_sample;
    QStringList m_names;
    std::vector<int> m_readers;
};

} // namespace

std::vector<Block> blindBlocks(const Corpus& corpus, const BlindScores& scores)
{
    const BlindBlocks blocks(corpus, scores);
    if (scores.pairs.empty())
        return {blocks.accuracyFigure(), blocks.standingsTable(), blocks.classesTable()};
    return {blocks.accuracyFigure(), blocks.kappaFigure(), blocks.standingsTable(), blocks.pairsTable(),
            blocks.classesTable()};
}

QString shownBlindSystem(const BlindScores& scores, int system)
{
    const BlindScores::System& own = scores.systems[system];
    const bool needsTask = std::ranges::any_of(scores.systems, [&](const BlindScores::System& other) {
        return other.isReader ? other.name == own.name
                              : other.run->task.name != scores.experiment.sample.design.task;
    });
    if (own.isReader || !needsTask)
        return shownSystem(own.name);
    const Task& task = own.run->task;
    return shownSystem(own.name) + ", " +
           (task.genre.isEmpty() ? shownTask(task) : settingTitle(task.setting).toLower());
}

} // namespace ductus
