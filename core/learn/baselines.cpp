// What a score is worth is seen beside learners that learn nothing from the text.
#include "core/learn/columns.h"
#include "core/learn/stored.h"

namespace ductus {
namespace {

class MajorityGuess : public Classifier {
public:
    explicit MajorityGuess(std::vector<double> shares) : m_shares(std::move(shares)) {}

    static std::unique_ptr<Classifier> fit(const TrainingSet& training, const Options& /*options*/,
                                           Seed /*seed*/, const Job& job)
    {
        job.throwIfCancelled();
        return std::make_unique<MajorityGuess>(classSharesOf(training));
    }

    static std::unique_ptr<Classifier> load(const NamedBlobs& blobs, int /*columnCount*/, int classCount,
                                            const Job& /*job*/)
    {
        return std::make_unique<MajorityGuess>(storedArray<double>(blobs, "learner/shares", classCount));
    }

    std::vector<float> scores(SparseRow /*row*/) const override { return {m_shares.begin(), m_shares.end()}; }
    void save(NamedBlobs& blobs) const override { blobs["learner/shares"] = bytesOf(m_shares); }

private:
    std::vector<double> m_shares;
};

/// A classifier has no state that scoring could change, so a row's features seed its draw.
class RandomGuess : public Classifier {
public:
    RandomGuess(std::vector<double> shares, Seed seed) : m_shares(std::move(shares)), m_seed(seed) {}

    static std::unique_ptr<Classifier> fit(const TrainingSet& training, const Options& options, Seed seed,
                                           const Job& job)
    {
        job.throwIfCancelled();
        std::vector<double> shares = classSharesOf(training);
        if (options["chances"] == "equal")
            std::ranges::fill(shares, 1.0 / training.classCount);
        return std::make_unique<RandomGuess>(std::move(shares), seed);
    }

    static std::unique_ptr<Classifier> load(const NamedBlobs& blobs, int /*columnCount*/, int classCount,
                                            const Job& /*job*/)
    {
        std::vector<double> shares = storedArray<double>(blobs, "learner/shares", classCount);
        requireIntact(std::ranges::min(shares) > 0);
        return std::make_unique<RandomGuess>(std::move(shares), storedValue<Seed>(blobs, "learner/seed"));
    }

    std::vector<float> scores(SparseRow row) const override
    {
        std::uint64_t stream = 0;
        for (const auto [column, value] : row)
            stream = scramble(stream + (std::uint64_t(column) << 32U) + std::bit_cast<std::uint32_t>(value));
        Random random(m_seed, stream);
        // With Gumbel noise on its logarithm, each share is the chance of being the highest.
        constexpr int steps = 1 << 30;
        std::vector<float> draws;
        for (const double share : m_shares)
            draws.push_back(float(std::log(share) - std::log(-std::log((random.below(steps) + 0.5) / steps))));
        return draws;
    }

    void save(NamedBlobs& blobs) const override
    {
        blobs["learner/shares"] = bytesOf(m_shares);
        storeValue(blobs, "learner/seed", m_seed);
    }

private:
    std::vector<double> m_shares;
    Seed m_seed;
};

LearnerMemory guessingMemory(const TrainingSize& /*size*/, const Options& /*options*/)
{
    return {};
}

} // namespace

Learner majorityLearner()
{
    return {.name = "majority",
            .help = tr("A baseline: always the largest class in training"),
            .fit = MajorityGuess::fit,
            .load = MajorityGuess::load,
            .memory = guessingMemory};
}

Learner randomLearner()
{
    return {.name = "random",
            .help = tr("A baseline: a seeded guess"),
            .options = {choiceOption("chances", {"as-in-training", "equal"},
                                     tr("How often each class is guessed"))},
            .fit = RandomGuess::fit,
            .load = RandomGuess::load,
            .memory = guessingMemory};
}

} // namespace ductus
