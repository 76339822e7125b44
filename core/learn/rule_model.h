#pragma once

#include "core/learn/learner.h"

namespace ductus {

/// A test of one column. An absent value is 0.
struct Condition {
    enum Side : std::int32_t { AtMost, Above };

    int column = 0;
    float threshold = 0;
    Side side = Above;

    bool holdsFor(float value) const { return (value > threshold) == (side == Above); }
    Condition negated() const { return {column, threshold, side == Above ? AtMost : Above}; }
    bool operator==(const Condition&) const = default;
};

/// The same test with at most one condition on each side of a column, in order of first mention.
std::vector<Condition> withoutImplied(const std::vector<Condition>& conditions);

/// One line of "if … else if … otherwise". The lines after it and before `end` are nested in it.
struct Rule {
    std::vector<Condition> conditions; ///< All must hold. The last rule of each level has none.
    int end = 0;
};

/// Rules that are tried in order. The first that holds decides, or else passes on to those nested in it. A
/// rule list nests nothing; in a tree, each rule has one condition.
class RuleClassifier : public Classifier {
public:
    enum Shape : std::uint8_t { List, Tree };

    /// Each rule's scores come from the training rows that it covers.
    RuleClassifier(Shape shape, std::vector<Rule> rules, const TrainingSet& training, const Job& job);
    RuleClassifier(Shape shape, const NamedBlobs& blobs, int columnCount, int classCount);

    std::vector<float> scores(SparseRow row) const override { return scoresOf(ruleFor(row)); }
    void save(NamedBlobs& blobs) const override;

    Shape shape() const { return m_shape; }
    const std::vector<Rule>& rules() const { return m_rules; }
    /// Whether nothing is nested in it.
    bool decides(int rule) const { return m_rules[rule].end == rule + 1; }
    /// The rule that it is nested in, or -1.
    int parentOf(int rule) const { return m_parents[rule]; }
    /// The rule that decides.
    int ruleFor(SparseRow row) const;
    /// What holds for every row that gets to it: in a list its own conditions, in a tree those of the path.
    std::vector<Condition> conditionsFor(int rule) const;

    /// Each class's log odds among the rule's training rows, to which two are added that all classes share.
    std::vector<float> scoresOf(int rule) const;
    /// The same among all training rows.
    std::vector<float> priorScores() const;
    /// The class with most weight among the rule's training rows.
    int labelOf(int rule) const;
    /// The training row with the highest value in a column that a condition tests: where to find its name.
    int exampleOf(int column) const;

private:
    void index();
    std::vector<double> weightsIn(int firstRule, int endRule) const;

    Shape m_shape;
    std::vector<Rule> m_rules;
    SparseMatrix m_weights;      ///< By rule and class, of the training rows that it decides.
    std::vector<int> m_examples; ///< One for each of `m_columns`.
    // These follow from the rules.
    std::vector<int> m_columns; ///< Those that are tested, ascending.
    std::vector<int> m_parents;
};

/// A learner's `load`.
template <RuleClassifier::Shape Shape>
std::unique_ptr<Classifier> loadRules(const NamedBlobs& blobs, int columnCount, int classCount,
                                      const Job& /*job*/)
{
    return std::make_unique<RuleClassifier>(Shape, blobs, columnCount, classCount);
}

/// The most bytes of a model with a rule for every other row.
inline double ruleModelBytes(const TrainingSize& size)
{
    return size.rows * (sizeof(Rule) + 2 * sizeof(Condition) + 3 * sizeof(Entry));
}

} // namespace ductus
