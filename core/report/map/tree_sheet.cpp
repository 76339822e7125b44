#include "core/report/map/tree_sheet.h"

#include "core/report/map/map_colours.h"

namespace ductus {
namespace {

class TreeReport {
public:
    TreeReport(const Corpus& corpus, const StyleTree& style, QString filter)
        : m_corpus(corpus), m_style(style), m_filter(std::move(filter))
    {
    }

    Sheet tree() const
    {
        TreePlot plot = plotOf(m_style.tree);
        plot.axis = {.title = tr("Ward distance"), .low = 0};
        Sheet sheet = neighboursSummary();
        sheet.title = tr("Cluster tree");
        sheet.blocks = {Figure{"tree", sheet.title, tr("Ward’s method.") + ' ' + method(mostWords()),
                               provenance(m_corpus), plot},
                        nearestTable()};
        if (const Selection related = neighboursIn(m_corpus, m_style).besideGroup; !related.empty())
            addCaution(sheet, {tr("Some stand beside a copy, or a text of the same work or thread, which says "
                                  "little about style: %1.")
                                   .arg(countedDocuments(sizeOf(related))),
                               related});
        return sheet;
    }

    Sheet consensus() const
    {
        const ClusterTree& consensus = m_style.consensus;
        TreePlot plot = plotOf(consensus);
        int unanimous = 0;
        for (int branch = 0; branch + 1 < sizeOf(plot.branches); ++branch) {
            const double support = consensus.branches[branch].support;
            unanimous += int(support == 1);
            plot.branches[branch].label = support < 1 ? formatPercent(support, 0) : QString();
        }
        const QString range = tr("%1 to %2", "range").arg(formatCount(m_style.wordCounts[0]), mostWords());
        return {.headline = tr("%1 of the tree’s %2 branches hold at every number of words tried, from %3.")
                                .arg(formatCount(unanimous), formatCount(consensus.leafCount - 2), range),
                .blocks = {Figure{
                    "tree-consensus", tr("Consensus tree"),
                    tr("The branches in more than half of %1, with their percentage if not in all.")
                            .arg(counted(sizeOf(m_style.wordCounts), "%n Ward tree", "%n Ward trees")) +
                        ' ' + method(range),
                    provenance(m_corpus), plot}},
                .title = tr("Consensus tree"),
                .subline = tr("The trees share their most frequent words, so agreement shows that a branch is "
                              "stable, not that it is true.")};
    }

    Sheet distances() const
    {
        const std::vector<int> leaves = indices(sizeOf(m_style.documents));
        const int closest =
            std::ranges::min(leaves, {}, [&](int leaf) { return m_style.distances[leaf][nearestTo(leaf)]; });
        Sheet sheet{.headline = tr("The closest two are %1 and %2, at a Delta of %3.")
                                    .arg(labelOf(closest), labelOf(nearestTo(closest)),
                                         formatNumber(m_style.distances[closest][nearestTo(closest)], 3)),
                    .title = tr("Distances")};
        if (constexpr int largestTable = 40; sizeOf(leaves) <= largestTable)
            sheet.blocks.emplace_back(distancesFigure());
        else
            sheet.subline =
                tr("Choose %1 documents or fewer to see every distance.").arg(formatCount(largestTable));
        sheet.blocks.emplace_back(nearestTable());
        return sheet;
    }

private:
    QString labelOf(int leaf) const { return documentLabel(m_corpus, m_style.documents[leaf]); }
    QString mostWords() const { return formatCount(m_style.wordCounts.back()); }

    Link linkToLeaves(const QString& caption, const std::vector<int>& leaves) const
    {
        Link link{caption};
        for (const int leaf : leaves)
            link.documents.push_back(m_style.documents[leaf]);
        std::ranges::sort(link.documents);
        return link;
    }

    Link pairLink(int leaf, int other) const
    {
        return leaf == other ? linkToLeaves(labelOf(leaf), {leaf})
                             : linkToLeaves(listed({labelOf(leaf), labelOf(other)}), {leaf, other});
    }

    int nearestTo(int leaf) const
    {
        return std::ranges::min(indices(sizeOf(m_style.documents)), {}, [&](int other) {
            return std::pair(other == leaf, m_style.distances[leaf][other]);
        });
    }

    QString method(const QString& words) const
    {
        const TreeOptions& options = m_style.options;
        QStringList sentences{
            (options.lettersOnly ? tr("%1 on the %2 most frequent words.")
                                 : tr("%1 on the %2 most frequent tokens."))
                .arg(options.distance == u"burrows" ? tr("Burrows’s Delta") : tr("Cosine Delta"), words)};
        if (options.culling > 0)
            sentences.append(tr("Culled at %1%.").arg(options.culling));
        if (!m_filter.isEmpty())
            sentences.append(tr("Only documents that pass %1.").arg(inQuotes(m_filter)));
        return sentences.join(' ');
    }

    Sheet neighboursSummary() const
    {
        const TreeNeighbours neighbours = neighboursIn(m_corpus, m_style);
        const int others = sizeOf(m_style.documents) - sizeOf(neighbours.comparable);
        if (neighbours.comparable.empty() || m_corpus.classes().valuesIn(m_style.documents).size() < 2)
            return {tr("Documents that use frequent words alike share a branch.")};
        return {.headline = tr("%1 of %2 stand beside one with the same %3.")
                                .arg(formatCount(sizeOf(neighbours.besideClass)),
                                     countedDocuments(sizeOf(neighbours.comparable)), m_corpus.target),
                .subline = others == 0 ? QString()
                                       : tr("Not counted, as unlabelled or alone in their class: %1.")
                                             .arg(countedDocuments(others))};
    }

    TreePlot plotOf(const ClusterTree& tree) const
    {
        const Colouring colouring = colouringBy(m_corpus, m_style.documents, byClass);
        TreePlot plot{.series = colouring.series};
        std::vector<int> placeOfNode = indices(tree.root() + 1);
        for (const int leaf : tree.leavesUnder(tree.root())) {
            const auto own = std::ranges::find_if(colouring.members, [&](const Link& members) {
                return positionIn(members.documents, m_style.documents[leaf]) >= 0;
            });
            placeOfNode[leaf] = sizeOf(plot.leaves);
            plot.leaves.push_back({labelOf(leaf), int(own - colouring.members.begin()), pairLink(leaf, leaf)});
        }
        for (const ClusterTree::Branch& branch : tree.branches) {
            const std::vector<int> leaves = tree.leavesUnder(tree.leafCount + sizeOf(plot.branches));
            TreePlot::Branch drawn{.height = branch.height, .link = linkToLeaves(tr("One branch"), leaves)};
            for (const int child : branch.children)
                drawn.children.push_back(placeOfNode[child]);
            plot.branches.push_back(std::move(drawn));
        }
        return plot;
    }

    Table nearestTable() const
    {
        Table table{"tree-nearest",
                    tr("The nearest to each document"),
                    method(mostWords()),
                    {{tr("Document")}, {tr("Nearest")}, {tr("Delta"), tr("The lower, the more alike")}}};
        for (const int leaf : m_style.tree.leavesUnder(m_style.tree.root())) {
            const int nearest = nearestTo(leaf);
            table.rows.push_back({{textCell(labelOf(leaf)), textCell(labelOf(nearest)),
                                   numberCell(m_style.distances[leaf][nearest], 3)},
                                  pairLink(leaf, nearest)});
        }
        return table;
    }

    Figure distancesFigure() const
    {
        const std::vector<int> order = m_style.tree.leavesUnder(m_style.tree.root());
        double least = undefined;
        double most = undefined;
        for (const int leaf : order) {
            least = std::fmin(least, m_style.distances[leaf][nearestTo(leaf)]);
            most = std::fmax(most, std::ranges::max(m_style.distances[leaf]));
        }
        MatrixPlot plot{.panels = {{}}, .isDense = true};
        for (const int leaf : order) {
            plot.rows.append(labelOf(leaf));
            for (const int other : order) {
                const double distance = m_style.distances[leaf][other];
                const double shade = leaf == other ? 0 : std::fmax(0, ratio(most - distance, most - least));
                plot.panels[0].cells.push_back({shade, formatNumber(distance, 2), {}, pairLink(leaf, other)});
            }
        }
        plot.columns = plot.rows;
        return {"tree-distances", tr("Distances"),
                method(mostWords()) + ' ' + tr("In the tree’s order; a stronger shade is nearer."),
                provenance(m_corpus), plot};
    }

    const Corpus& m_corpus;
    const StyleTree& m_style;
    QString m_filter;
};

} // namespace

Sheet treeSheet(const Corpus& corpus, const StyleTree& style, TreeView view, const QString& filter)
{
    const TreeReport report(corpus, style, filter);
    return view == TreeView::Tree        ? report.tree()
           : view == TreeView::Consensus ? report.consensus()
                                         : report.distances();
}

} // namespace ductus
