// The choice of tests in C4.5, release 8: J. R. Quinlan, "Improved use of continuous attributes in C4.5", 1996.
#include "core/learn/tree_growing.h"

#include "core/base/large_arrays.h"
#include "core/base/numbers.h"

#include <optional>

namespace ductus {
namespace {

using RankedItem = RankedValues::Item;

/// Gains and weights that differ by less are equal.
constexpr double treeRounding = 1e-6;

/// w × log₂ w, from which entropies are made.
double weightedLog(double weight)
{
    static const std::vector<double> ofWholeNumbers = [] {
        std::vector<double> table(1 << 14);
        for (int whole = 1; whole < sizeOf(table); ++whole)
            table[whole] = whole * std::log2(whole);
        return table;
    }();
    if (weight < treeRounding)
        return 0;
    if (weight < sizeOf(ofWholeNumbers) && int(weight) == weight)
        return ofWholeNumbers[int(weight)];
    return weight * std::log2(weight);
}

/// The rows at a node.
struct NodeWeights {
    std::vector<double> ofClasses;
    double total = 0;
    int rows = 0;
    double fewest = 0; ///< On each side of a test.
};

struct TreeTest {
    int column = 0;
    Cut cut;
    double gain = 0; ///< In bits for each row.
    double gainRatio = 0;
};

/// Finds the best cut of one column after another. The work grows with the values, and not with the classes.
class CutFinder {
public:
    CutFinder(const TrainingSet& training, const RankedValues& values, const NodeWeights& node)
        : m_training(training), m_values(values), m_node(node), m_classes(node.ofClasses.size())
    {
    }

    /// The gain is less the bits that it takes to choose among the cuts. Nothing if none is left.
    std::optional<TreeTest> bestIn(std::span<const RankedItem> items)
    {
        TreeTest best{m_values.at(items[0].rank).column};
        double bestParting = 0;
        int cuts = 0;
        forEachCut(
            items, sizeOf(items) < m_node.rows, [&](RankedItem item) { return m_values.at(item.rank).value; },
            [&] { restart(); }, [&](RankedItem item) { gather(item.row); },
            [&](const Cut& cut) {
                if (std::min(m_gathered, m_node.total - m_gathered) < m_node.fewest - treeRounding)
                    return;
                const double parting = partingBits(m_gathered, m_node.total);
                const double gain = (parting - classBits()) / m_node.total;
                const bool isLower = cuts++ > 0 && cut.low < best.cut.low;
                if (gain > best.gain + (isLower ? -treeRounding : treeRounding)) {
                    best.cut = cut;
                    best.gain = gain;
                    bestParting = parting;
                }
            });
        best.gain -= std::log2(std::max(cuts, 1)) / m_node.total;
        if (best.gain < treeRounding)
            return {};
        best.gainRatio = best.gain * m_node.total / bestParting;
        return best;
    }

private:
    struct OfClass {
        double gathered = 0;
        double bits = 0;
        bool isStale = false;
    };

    /// The bits that say on which side each of `whole` lies.
    static double partingBits(double side, double whole)
    {
        return weightedLog(whole) - weightedLog(side) - weightedLog(whole - side);
    }

    void restart()
    {
        for (const int label : m_met)
            m_classes[label] = {};
        m_met.clear();
        m_stale.clear();
        m_gathered = m_classBits = 0;
    }

    void gather(int row)
    {
        const int label = m_training.labels[row];
        OfClass& own = m_classes[label];
        if (!own.isStale) {
            own.isStale = true;
            m_stale.push_back(label);
            if (own.gathered == 0)
                m_met.push_back(label);
        }
        own.gathered += m_training.weightOf(row);
        m_gathered += m_training.weightOf(row);
    }

    /// partingBits() for one who knows each row's class.
    double classBits()
    {
        for (const int label : m_stale) {
            OfClass& own = m_classes[label];
            const double bits = partingBits(own.gathered, m_node.ofClasses[label]);
            m_classBits += bits - std::exchange(own.bits, bits);
            own.isStale = false;
        }
        m_stale.clear();
        return m_classBits;
    }

    const TrainingSet& m_training;
    const RankedValues& m_values;
    const NodeWeights& m_node;
    std::vector<OfClass> m_classes;
    std::vector<int> m_met;
    std::vector<int> m_stale;
    double m_gathered = 0;
    double m_classBits = 0;
};

/// Each node has a stretch of the items, which stay in order as they are parted, so nothing is sorted again.
class TreeGrower {
public:
    TreeGrower(const TrainingSet& training, const RankedValues& values, double fewest, const Job& job)
        : m_training(training), m_values(values), m_fewest(fewest), m_job(job), m_items(values.items(job)),
          m_spare(largeArray<RankedItem>(m_items.size(), job)), m_isAbove(training.labels.size())
    {
    }

    std::vector<GrownNode> grow()
    {
        const int rowCount = m_training.rows.rowCount();
        std::vector<GrownNode> nodes{{.rows = indices(rowCount)}};
        std::vector<std::pair<int, std::span<RankedItem>>> open{{0, m_items}};
        int settled = 0;
        while (!open.empty()) {
            m_job.throwIfCancelled();
            const auto [node, items] = open.back();
            open.pop_back();
            const std::optional<Condition> test = bestTest(nodes[node].rows, items);
            if (!test) {
                m_training.report(settled += sizeOf(nodes[node].rows), rowCount);
                continue;
            }
            std::array<GrownNode, 2> children;
            for (const int row : nodes[node].rows) {
                m_isAbove[row] = m_values.holds(*test, row) ? 1 : 0;
                children[m_isAbove[row]].rows.push_back(row);
            }
            nodes[node] = {*test, {sizeOf(nodes), sizeOf(nodes) + 1}};
            const std::size_t atMost = part(items);
            open.emplace_back(sizeOf(nodes), items.first(atMost));
            open.emplace_back(sizeOf(nodes) + 1, items.subspan(atMost));
            std::ranges::move(children, std::back_inserter(nodes));
        }
        return nodes;
    }

private:
    static constexpr std::size_t itemsAtOnce = 1 << 16;

    /// Moves the items of rows that are above the threshold to the end, and returns the number of the others.
    std::size_t part(std::span<RankedItem> items)
    {
        std::size_t atMost = 0;
        std::size_t above = 0;
        for (const RankedItem item : items) {
            if ((atMost + above) % itemsAtOnce == 0)
                m_job.throwIfCancelled();
            if (m_isAbove[item.row] != 0)
                m_spare[above++] = item;
            else
                items[atMost++] = item;
        }
        std::copy_n(m_spare.begin(), above, items.subspan(atMost).begin());
        return atMost;
    }

    /// The best of each column that has one, in order.
    std::vector<TreeTest> testsIn(std::span<const RankedItem> items, const NodeWeights& node) const
    {
        const auto columnAt = [&](std::size_t index) { return m_values.at(items[index].rank).column; };
        std::vector<std::vector<TreeTest>> found(items.size() / itemsAtOnce + 1);
        m_job.forEach(sizeOf(found), [&](int stretch) {
            // A column belongs to the stretch that it begins in.
            const std::size_t stop = std::min(items.size(), (stretch + 1) * itemsAtOnce);
            std::size_t begin = stretch * itemsAtOnce;
            while (begin > 0 && begin < stop && columnAt(begin) == columnAt(begin - 1))
                ++begin;
            CutFinder finder(m_training, m_values, node);
            while (begin < stop) {
                std::size_t end = begin + 1;
                while (end < items.size() && columnAt(end) == columnAt(begin))
                    ++end;
                if (const std::optional<TreeTest> test = finder.bestIn(items.subspan(begin, end - begin)))
                    found[stretch].push_back(*test);
                begin = end;
            }
        });
        std::vector<TreeTest> tests;
        for (const std::vector<TreeTest>& some : found)
            tests.insert(tests.end(), some.begin(), some.end());
        return tests;
    }

    /// The highest gain ratio among tests of at least average gain.
    std::optional<Condition> bestTest(const std::vector<int>& rows, std::span<const RankedItem> items) const
    {
        NodeWeights node{std::vector<double>(m_training.classCount), 0, sizeOf(rows)};
        for (const int row : rows) {
            node.ofClasses[m_training.labels[row]] += m_training.weightOf(row);
            node.total += m_training.weightOf(row);
        }
        node.fewest = std::max(m_fewest, std::min(25.0, 0.1 * node.total / m_training.classCount));
        if (std::min<double>(node.total, node.rows) < 2 * node.fewest - treeRounding ||
            std::ranges::max(node.ofClasses) > node.total - treeRounding)
            return {};
        const std::vector<TreeTest> tests = testsIn(items, node);
        double average = 0;
        for (const TreeTest& test : tests)
            average += test.gain / sizeOf(tests);
        const TreeTest* best = nullptr;
        for (const TreeTest& test : tests) {
            if (test.gain >= average - 1e-3 &&
                (best == nullptr || test.gainRatio > best->gainRatio + treeRounding))
                best = &test;
        }
        if (best == nullptr)
            return {};
        return Condition{best->column, m_values.thresholdBetween(best->column, best->cut.low, best->cut.high)};
    }

    const TrainingSet& m_training;
    const RankedValues& m_values;
    double m_fewest;
    const Job& m_job;
    std::vector<RankedItem> m_items;
    std::vector<RankedItem> m_spare;
    std::vector<unsigned char> m_isAbove; ///< By row, for the test that is being applied.
};

} // namespace

std::vector<GrownNode> grownTree(const TrainingSet& training, const RankedValues& values, double fewest,
                                 const Job& job)
{
    return TreeGrower(training, values, fewest, job).grow();
}

} // namespace ductus
