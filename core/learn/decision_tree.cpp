// One tree, pruned by its estimated errors: J. R. Quinlan, "C4.5: Programs for Machine Learning", 1993.
#include "core/base/numbers.h"
#include "core/learn/tree_growing.h"

#include <boost/math/distributions/normal.hpp>

#include <map>

namespace ductus {
namespace {

/// Trees on text are hundreds of tests deep, so it recurses only into the smaller side of a test.
class TreePruner {
public:
    TreePruner(const TrainingSet& training, const RankedValues& values, std::vector<GrownNode> nodes,
               double confidence, const Job& job)
        : m_training(training), m_values(values), m_job(job), m_nodes(std::move(nodes)),
          m_tallies(m_nodes.size()), m_confidence(confidence),
          m_z(quantile(boost::math::normal(), 1 - confidence))
    {
    }

    void prune()
    {
        collapse();
        std::vector<int> pending{0};
        while (!pending.empty()) {
            m_job.throwIfCancelled();
            const int node = pending.back();
            const std::size_t before = pending.size();
            for (const int child : m_nodes[node].children) {
                if (child >= 0 && !m_tallies[child].isPruned)
                    pending.push_back(child);
            }
            if (pending.size() == before && settle(node))
                pending.pop_back();
        }
    }

    /// The smaller side of each test is nested in it, and the larger goes on as "else if". However deep the
    /// tree, that nests at most log₂ of its weight.
    std::vector<Rule> rules() const
    {
        std::vector<Rule> all;
        addRules(0, all);
        return all;
    }

private:
    using ClassWeights = std::map<int, double>;

    struct Tally {
        ClassWeights classes;
        double weight = 0;
        double errors = 0; ///< Of its leaves: on the training rows, and once it is pruned, as estimated.
        bool isPruned = false;
    };

    static double weightOf(const ClassWeights& classes)
    {
        return std::accumulate(classes.begin(), classes.end(), 0.0,
                               [](double sum, const auto& each) { return sum + each.second; });
    }

    static double errorsOf(const ClassWeights& classes)
    {
        return weightOf(classes) -
               std::ranges::max_element(classes, {}, &ClassWeights::value_type::second)->second;
    }

    /// The upper confidence limit of the errors among `weight`.
    double upperLimit(double errors, double weight) const
    {
        if (errors < 1) {
            const double ifNone = weight * (1 - std::pow(m_confidence, 1 / weight));
            return ifNone + errors * (upperLimit(1, weight) - ifNone);
        }
        if (errors + 0.5 >= weight)
            return std::max(errors, weight);
        const double rate = (errors + 0.5) / weight;
        const double spread = m_z * m_z / weight;
        return weight * (rate + spread / 2 + m_z * std::sqrt((rate - rate * rate + spread / 4) / weight)) /
               (1 + spread);
    }

    double estimateFor(const ClassWeights& leaf) const { return upperLimit(errorsOf(leaf), weightOf(leaf)); }

    void add(int row, ClassWeights& classes) const
    {
        classes[m_training.labels[row]] += m_training.weightOf(row);
    }

    int childFor(int node, int row) const
    {
        return m_nodes[node].children[int(m_values.holds(m_nodes[node].test, row))];
    }

    Condition::Side largerSideOf(int node) const
    {
        const auto [atMost, above] = m_nodes[node].children;
        return m_tallies[above].weight > m_tallies[atMost].weight - 1e-6 ? Condition::Above : Condition::AtMost;
    }

    std::vector<int> rowsUnder(int top) const
    {
        std::vector<int> rows;
        for (std::vector<int> pending{top}; !pending.empty();) {
            const GrownNode& node = m_nodes[pending.back()];
            pending.pop_back();
            rows.insert(rows.end(), node.rows.begin(), node.rows.end());
            if (!node.isLeaf())
                pending.insert(pending.end(), node.children.begin(), node.children.end());
        }
        return rows;
    }

    /// Fills the tallies, and makes a leaf of each subtree that mends no training error.
    void collapse()
    {
        for (int node = sizeOf(m_nodes) - 1; node >= 0; --node) {
            m_job.throwIfCancelled();
            Tally& tally = m_tallies[node];
            for (const int row : m_nodes[node].rows)
                add(row, tally.classes);
            for (const int child : m_nodes[node].children) {
                if (child < 0)
                    continue;
                tally.errors += m_tallies[child].errors;
                for (const auto& [label, weight] : m_tallies[child].classes)
                    tally.classes[label] += weight;
            }
            tally.weight = weightOf(tally.classes);
            if (m_nodes[node].isLeaf() || tally.errors >= errorsOf(tally.classes) - 1e-3) {
                m_nodes[node] = {.rows = rowsUnder(node)};
                tally.errors = errorsOf(tally.classes);
            }
        }
    }

    /// The estimated errors of a pruned subtree that gets `rows` besides its own.
    double estimateWith(const std::vector<int>& rows, int top) const
    {
        std::map<int, ClassWeights> changed;
        for (const int row : rows) {
            m_job.throwIfCancelled();
            int node = top;
            while (!m_nodes[node].isLeaf())
                node = childFor(node, row);
            add(row, changed.try_emplace(node, m_tallies[node].classes).first->second);
        }
        double errors = m_tallies[top].errors;
        for (const auto& [leaf, classes] : changed)
            errors += estimateFor(classes) - m_tallies[leaf].errors;
        return errors;
    }

    /// Puts a subtree in its parent's place. What gets more rows must be pruned again.
    void raise(int subtree, int parent, const std::vector<int>& otherRows)
    {
        m_nodes[parent] = std::move(m_nodes[subtree]);
        for (const int row : otherRows) {
            m_job.throwIfCancelled();
            int node = parent;
            while (!m_nodes[node].isLeaf()) {
                node = childFor(node, row);
                add(row, m_tallies[node].classes);
                m_tallies[node].weight += m_training.weightOf(row);
                m_tallies[node].isPruned = false;
            }
            m_nodes[node].rows.push_back(row);
        }
    }

    /// With its children pruned: keeps the node, or puts a leaf or its larger branch in its place, whichever is
    /// estimated to err least. False if it needs pruning again.
    bool settle(int node)
    {
        constexpr double allowance = 0.1 + 1e-6; // For the simpler tree.
        Tally& tally = m_tallies[node];
        tally.errors = estimateFor(tally.classes);
        if (!m_nodes[node].isLeaf()) {
            const int larger = m_nodes[node].children[largerSideOf(node)];
            const int smaller = m_nodes[node].children[1 - largerSideOf(node)];
            const std::vector<int> otherRows = rowsUnder(smaller);
            const double asItIs = m_tallies[larger].errors + m_tallies[smaller].errors;
            const double ifRaised = estimateWith(otherRows, larger);
            if (tally.errors <= std::min(asItIs, ifRaised) + allowance) {
                m_nodes[node] = {.rows = rowsUnder(node)};
            } else if (ifRaised <= asItIs + allowance) {
                raise(larger, node, otherRows);
                return false;
            } else {
                tally.errors = asItIs;
            }
        }
        tally.isPruned = true;
        return true;
    }

    void addRules(int node, std::vector<Rule>& all) const
    {
        for (; !m_nodes[node].isLeaf(); node = m_nodes[node].children[largerSideOf(node)]) {
            const GrownNode& own = m_nodes[node];
            const Condition test = largerSideOf(node) == Condition::AtMost ? own.test : own.test.negated();
            const int rule = sizeOf(all);
            all.push_back({{test}});
            if (!m_nodes[own.children[test.side]].isLeaf())
                addRules(own.children[test.side], all);
            all[rule].end = sizeOf(all);
        }
        all.push_back({{}, sizeOf(all) + 1});
    }

    const TrainingSet& m_training;
    const RankedValues& m_values;
    const Job& m_job;
    std::vector<GrownNode> m_nodes;
    std::vector<Tally> m_tallies;
    double m_confidence;
    double m_z;
};

std::unique_ptr<Classifier> fitDecisionTree(const TrainingSet& training, const Options& options, Seed /*seed*/,
                                            const Job& job)
{
    const RankedValues values(training.rows, job);
    TreePruner pruner(training, values, grownTree(training, values, options["min_covered"].toInt(), job),
                      options["confidence"].toDouble(), job);
    pruner.prune();
    return std::make_unique<RuleClassifier>(RuleClassifier::Tree, pruner.rules(), training, job);
}

LearnerMemory decisionTreeMemory(const TrainingSize& size, const Options& /*options*/)
{
    constexpr double bytesOfNode = 400; // With the weights of a few classes.
    return {ruleModelBytes(size),
            RankedValues::bytesFor(size) + size.entries * sizeof(RankedValues::Item) + size.rows * bytesOfNode};
}

} // namespace

Learner decisionTreeLearner()
{
    return {.name = "decision-tree",
            .help = tr("One pruned decision tree (C4.5)"),
            .options = {{"confidence", 0.25, 0.0001, 0.5, tr("The confidence of pruning; smaller prunes more")},
                        {"min_covered", 2, 1, 1e6, tr("Fewest training documents for a rule or a leaf")}},
            .fit = fitDecisionTree,
            .load = loadRules<RuleClassifier::Tree>,
            .memory = decisionTreeMemory};
}

} // namespace ductus
