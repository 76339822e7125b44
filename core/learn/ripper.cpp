// RIPPER: W. Cohen, "Fast effective rule induction", 1995.
#include "core/base/numbers.h"
#include "core/corpus/selection.h"
#include "core/learn/columns.h"
#include "core/learn/rule_growing.h"

namespace ductus {
namespace {

/// The bits that name `chosen` of `all` things, each of which is expected with the chance `expected`.
double subsetBits(double all, double chosen, double expected)
{
    constexpr double least = 1e-12;
    expected = std::clamp(expected, least, 1 - least);
    return -chosen * std::log2(expected) - (all - chosen) * std::log2(1 - expected);
}

/// The bits that name the rows on which some rules are wrong (Quinlan 1995). `falseShare` is the share of
/// errors that are expected to be false positives.
double exceptionBits(const Cover& covered, const Cover& whole, double falseShare)
{
    const Cover rest = whole - covered;
    const double errors = covered.negative + rest.positive;
    const bool coversMost = covered.total() > rest.total();
    const auto bitsIn = [](double all, double wrong, double expectedWrong) {
        return all > 1e-9 ? subsetBits(all, wrong, expectedWrong / all) : 0;
    };
    return std::log2(whole.total() + 1) +
           bitsIn(covered.total(), covered.negative, coversMost ? falseShare * errors : covered.negative) +
           bitsIn(rest.total(), rest.positive, coversMost ? rest.positive : (1 - falseShare) * errors);
}

struct ClassRule {
    Conditions conditions;
    std::vector<int> rows; ///< All that meet them, whichever rule comes first.
};

using ClassRules = std::vector<ClassRule>;

/// Learns the rules that tell one class from the other rows.
class ClassRipper {
public:
    ClassRipper(const TrainingSet& training, RuleGrower& grower, const std::vector<int>& rows,
                double falseShare, Random random)
        : m_training(training), m_grower(grower), m_rows(rows), m_whole(grower.coverOf(rows)),
          m_falseShare(falseShare), m_possibleConditions(2 * grower.values().distinctValues()), m_random(random)
    {
    }

    ClassRules learn(int optimisations)
    {
        ClassRules rules;
        addRules(rules);
        for (int pass = 0; pass < optimisations; ++pass) {
            optimise(rules);
            addRules(rules);
            if (pass + 1 < optimisations)
                rules = compressed(std::move(rules));
        }
        return compressed(std::move(rules));
    }

private:
    struct Parts {
        std::vector<int> growing;
        std::vector<int> pruning;
    };

    /// A random third of the class's rows and of the others is for pruning. Groups stay whole.
    Parts parted(const std::vector<int>& rows)
    {
        const std::uint64_t salt = scramble(m_random.below(std::numeric_limits<int>::max()));
        std::vector<std::pair<std::uint64_t, int>> order;
        for (const int row : rows) {
            const bool isGrouped = !m_training.groups.empty() && m_training.groups[row] >= 0;
            order.emplace_back(scramble(salt + (isGrouped ? 2 * m_training.groups[row] + 1 : 2 * row)), row);
        }
        std::ranges::sort(order);
        std::vector<bool> prunes(m_training.labels.size());
        std::array<double, 2> seen{};
        std::array<double, 2> taken{};
        for (auto group = order.begin(); group != order.end();) {
            const auto end =
                std::find_if(group, order.end(), [&](const auto& each) { return each.first != group->first; });
            const int stratum = int(m_grower.coverOf(group->second).positive > 0);
            const auto size = double(end - group);
            seen[stratum] += size;
            const bool isTaken = 3 * (taken[stratum] + size / 2) <= seen[stratum];
            taken[stratum] += isTaken ? size : 0;
            for (; group != end; ++group)
                prunes[group->second] = isTaken;
        }
        Parts parts;
        for (const int row : rows)
            (prunes[row] ? parts.pruning : parts.growing).push_back(row);
        return parts;
    }

    ClassRule ruleOf(const Conditions& conditions) const
    {
        return {withoutImplied(conditions), m_grower.covered(conditions, m_rows)};
    }

    /// Halved, as many conditions say nearly the same.
    double bitsOf(const ClassRule& rule) const
    {
        const double length = sizeOf(rule.conditions);
        const double forLength = length > 1 ? std::log2(length) + 2 * std::log2(std::log2(length)) : 0;
        return (forLength + subsetBits(m_possibleConditions, length, length / m_possibleConditions)) / 2;
    }

    double bitsOfErrors(const Cover& covered) const { return exceptionBits(covered, m_whole, m_falseShare); }

    /// Covers what is left of the class, until a rule is wrong half of the time or the description is 64 bits
    /// longer than it has been.
    void addRules(ClassRules& rules)
    {
        constexpr double mostSurplus = 64;
        std::vector<int> left = m_rows;
        for (const ClassRule& rule : rules)
            left = without(left, rule.rows);
        double ruleBits = 0;
        double shortest = bitsOfErrors(m_whole - m_grower.coverOf(left));
        while (m_grower.coverOf(left).positive > 0) {
            const Parts parts = parted(left);
            ClassRule rule = ruleOf(
                m_grower.pruned(m_grower.grown({}, parts.growing), parts.pruning, RuleGrower::Precision));
            const Cover own = m_grower.coverOf(intersected(rule.rows, left));
            if (rule.conditions.empty() || own.positive <= own.negative)
                return;
            left = without(left, rule.rows);
            ruleBits += bitsOf(rule);
            const double bits = ruleBits + bitsOfErrors(m_whole - m_grower.coverOf(left));
            if (bits > shortest + mostSurplus)
                return;
            shortest = std::min(shortest, bits);
            rules.push_back(std::move(rule));
        }
    }

    /// Each rule in turn competes with one that is grown afresh, and one that is grown on from it.
    void optimise(ClassRules& rules)
    {
        std::vector<int> left = m_rows;
        for (int place = 0; place < sizeOf(rules); ++place) {
            Parts parts = parted(left);
            for (const ClassRule& later : std::span(rules).subspan(place + 1))
                parts.pruning = without(parts.pruning, later.rows);
            double shortest = compression(rules).bits;
            for (const Conditions& start : {rules[place].conditions, Conditions()}) {
                const Conditions conditions =
                    m_grower.pruned(m_grower.grown(start, parts.growing), parts.pruning, RuleGrower::Accuracy);
                if (conditions.empty())
                    continue;
                ClassRule other = std::exchange(rules[place], ruleOf(conditions));
                if (const double bits = compression(rules).bits; bits < shortest - 1e-9)
                    shortest = bits;
                else
                    rules[place] = std::move(other);
            }
            left = without(left, rules[place].rows);
        }
    }

    struct Compression {
        std::vector<bool> keeps;
        double bits = 0; ///< Of the rules that are kept, and of their errors.
    };

    /// From the last to the first, drops each rule that does not shorten the description, or that is wrong on
    /// half of the rows that only it covers.
    Compression compression(const ClassRules& rules) const
    {
        std::vector<int> coverings(m_training.labels.size());
        Cover covered;
        for (const ClassRule& rule : rules) {
            for (const int row : rule.rows)
                covered += coverings[row]++ == 0 ? m_grower.coverOf(row) : Cover();
        }
        Compression result{std::vector<bool>(rules.size())};
        for (int place = sizeOf(rules) - 1; place >= 0; --place) {
            const ClassRule& rule = rules[place];
            const Cover own = m_grower.coverOf(where(rule.rows, [&](int row) { return coverings[row] == 1; }));
            if (own.positive > own.negative &&
                bitsOf(rule) + bitsOfErrors(covered) < bitsOfErrors(covered - own)) {
                result.keeps[place] = true;
                result.bits += bitsOf(rule);
                continue;
            }
            covered = covered - own;
            for (const int row : rule.rows)
                --coverings[row];
        }
        result.bits += bitsOfErrors(covered);
        return result;
    }

    ClassRules compressed(ClassRules rules) const
    {
        const std::vector<bool> keeps = compression(rules).keeps;
        ClassRules kept;
        for (int place = 0; place < sizeOf(rules); ++place) {
            if (keeps[place])
                kept.push_back(std::move(rules[place]));
        }
        return kept;
    }

    const TrainingSet& m_training;
    RuleGrower& m_grower;
    const std::vector<int>& m_rows;
    Cover m_whole;
    double m_falseShare;
    double m_possibleConditions;
    Random m_random;
};

/// The classes get their rules from the smallest up, and the largest gets none. Of equals the last counts as
/// the largest, so that verification describes the known author.
std::unique_ptr<Classifier> fitRipper(const TrainingSet& training, const Options& options, Seed seed,
                                      const Job& job)
{
    RuleGrower grower(training, options["min_covered"].toInt(), job);
    const std::vector<double> weights = classWeightsOf(training);
    const std::vector<int> order =
        descendingOrder(training.classCount, [&](int label) { return -float(weights[label]); });
    double remaining = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::vector<int> left = indices(training.rows.rowCount());
    std::vector<Rule> rules;
    for (int done = 0; done + 1 < training.classCount; ++done) {
        job.throwIfCancelled();
        training.report(done, training.classCount - 1);
        const int label = order[done];
        grower.seek(label);
        const ClassRules learned =
            ClassRipper(training, grower, left, weights[label] / remaining, Random(seed, label))
                .learn(options["optimisations"].toInt());
        for (const ClassRule& rule : learned) {
            rules.push_back({rule.conditions, sizeOf(rules) + 1});
            left = without(left, rule.rows);
        }
        remaining -= weights[label];
    }
    rules.push_back({{}, sizeOf(rules) + 1});
    return std::make_unique<RuleClassifier>(RuleClassifier::List, std::move(rules), training, job);
}

LearnerMemory ripperMemory(const TrainingSize& size, const Options& /*options*/)
{
    // The tallies come once the items are gone.
    return {ruleModelBytes(size),
            RankedValues::bytesFor(size) + size.entries * (sizeof(Cover) - sizeof(RankedValues::Item))};
}

} // namespace

Learner rulesLearner()
{
    return {.name = "rules",
            .help = tr("An ordered list of if–then rules (RIPPER)"),
            .options = {{"optimisations", 2, 0, 20, tr("How often every rule is grown and pruned again")},
                        {"min_covered", 2, 1, 1e6, tr("Fewest training documents for a rule or a leaf")}},
            .fit = fitRipper,
            .load = loadRules<RuleClassifier::List>,
            .memory = ripperMemory};
}

} // namespace ductus
