#include "core/learn/lstm/network_training.h"

#include "core/base/numbers.h"
#include "core/corpus/selection.h"
#include "core/features/sequence.h"
#include "core/learn/lstm/adam.h"

namespace ductus {
namespace {

/// A batch is always cut into parts of this size, whose gradients are added in order, so that threads can take
/// any part without changing the sum.
constexpr int partWindows = 8;

/// One window of a training row.
struct WindowOfRow {
    SparseRow entries;
    int row = 0;
    float share = 1; ///< Of its row.
};

std::vector<WindowOfRow> windowsOfRows(const TrainingSet& training, const std::vector<int>& rows,
                                       const Job& job)
{
    std::vector<WindowOfRow> all;
    for (const int row : rows) {
        job.throwIfCancelled();
        const std::vector<SparseRow> windows = windowsIn(training.rows.row(row));
        for (const SparseRow window : windows)
            all.push_back({window, row, 1 / float(windows.size())});
    }
    return all;
}

/// Some windows of a batch, with a share of their entries dropped and the rest scaled up to make up for it.
struct BatchPart {
    void dropEntries(float share, Random random)
    {
        std::size_t count = 0;
        for (const StepWindow& window : windows) {
            for (const SparseRow step : window.steps)
                count += step.size();
        }
        entries.resize(count);
        Entry* end = entries.data();
        for (StepWindow& window : windows) {
            for (SparseRow& step : window.steps) {
                const Entry* const begin = end;
                for (const Entry entry : step) {
                    *end = {entry.column, entry.value / (1 - share)};
                    end += int(random.fraction() >= share);
                }
                step = SparseRow(begin, std::size_t(end - begin));
            }
        }
    }

    std::vector<StepWindow> windows;
    std::vector<Entry> entries;
    Gradient gradient;
};

class NetworkTrainer {
public:
    NetworkTrainer(const TrainingSet& training, const std::vector<int>& heldOut, const NetworkShape& shape,
                   const Options& options, Random random, const Job& job)
        : m_training(training), m_heldOut(heldOut), m_job(job), m_random(random),
          m_dropout(options["dropout"].toFloat()), m_network(Network::initial(shape, m_random)),
          m_adam(shape, options["learning_rate"].toFloat(), job),
          m_windows(windowsOfRows(training, without(indices(training.rows.rowCount()), heldOut), job))
    {
        for (const WindowOfRow& window : m_windows)
            m_totalWeight += weightOf(window);
    }

    const Network& network() const { return m_network; }
    int updates() const { return m_adam.updates(); }

    /// Returns the mean loss.
    double trainEpoch()
    {
        // A few documents take smaller batches, or an epoch would be only one or two updates.
        constexpr int fewestBatches = 16;
        const int batchSize = std::clamp(sizeOf(m_windows) / fewestBatches, 2, batchWindows);
        m_random.shuffle(m_windows);
        double loss = 0;
        for (int first = 0; first < sizeOf(m_windows); first += batchSize) {
            const auto batch =
                std::span(m_windows).subspan(first, std::min(batchSize, sizeOf(m_windows) - first));
            const double scale = sizeOf(m_windows) / m_totalWeight / batchSize;
            loss += trainBatch(batch, float(scale)) / scale;
        }
        return loss / m_totalWeight;
    }

    std::vector<float> heldOutScores() const
    {
        const std::size_t classes = m_training.classCount;
        std::vector<float> scores(m_heldOut.size() * classes);
        m_job.forEachRange(sizeOf(m_heldOut), 16, [&](int begin, int end) {
            for (int index = begin; index < end; ++index) {
                m_job.throwIfCancelled();
                const int row = m_heldOut[index];
                std::ranges::copy(scoresOfSequence(m_network, m_training.rows.row(row), genreOf(row)),
                                  &scores[index * classes]);
            }
        });
        return scores;
    }

    /// The loss is weighted as in training, and the accuracy is not.
    LearningCurve::Epoch summary(double trainingLoss, std::span<const float> scores) const
    {
        double loss = 0;
        double weight = 0;
        int correct = 0;
        for (const int row : m_heldOut) {
            const std::span<const float> own = scores.first(m_training.classCount);
            scores = scores.subspan(own.size());
            loss += m_training.weightOf(row) * crossEntropy(own, m_training.labels[row]);
            weight += m_training.weightOf(row);
            correct += int(std::ranges::max_element(own) - own.begin() == m_training.labels[row]);
        }
        return {trainingLoss, ratio(loss, weight), ratio(correct, sizeOf(m_heldOut))};
    }

private:
    int genreOf(int row) const { return m_network.shape.genres > 0 ? m_training.genres[row] : -1; }
    float weightOf(const WindowOfRow& window) const { return m_training.weightOf(window.row) * window.share; }

    double trainBatch(std::span<WindowOfRow> batch, float scale)
    {
        // Windows of like length keep a part's matrices full.
        std::ranges::stable_sort(batch, std::greater(),
                                 [](const WindowOfRow& each) { return each.entries.size(); });
        const auto seed = Seed(m_random.below(std::numeric_limits<int>::max()));
        std::vector<BatchPart> parts((batch.size() + partWindows - 1) / partWindows);
        m_job.forEachRange(sizeOf(batch), partWindows, [&](int begin, int end) {
            BatchPart& part = parts[begin / partWindows];
            for (const WindowOfRow& each : batch.subspan(begin, end - begin))
                part.windows.push_back({stepsIn(each.entries), genreOf(each.row), m_training.labels[each.row],
                                        scale * weightOf(each)});
            part.dropEntries(m_dropout, Random(seed, begin));
            part.gradient = gradientOf(m_network, part.windows);
        });
        double loss = 0;
        for (const BatchPart& part : parts) {
            m_adam.add(part.gradient, part.windows);
            loss += part.gradient.loss;
        }
        m_adam.update(m_network);
        return loss;
    }

    const TrainingSet& m_training;
    const std::vector<int>& m_heldOut;
    const Job& m_job;
    Random m_random;
    float m_dropout;
    Network m_network;
    Adam m_adam;
    std::vector<WindowOfRow> m_windows;
    double m_totalWeight = 0;
};

} // namespace

TrainedNetwork trainNetwork(const TrainingSet& training, const std::vector<int>& heldOut,
                            const NetworkShape& shape, const Options& options, Random random,
                            const std::function<void()>& afterEpoch, const Job& job)
{
    // A new network may need this many updates before its loss begins to fall, however short an epoch is.
    constexpr int fewestIdleUpdates = 100;
    NetworkTrainer trainer(training, heldOut, shape, options, random, job);
    TrainedNetwork best{.curve = {.heldOut = heldOut}};
    LearningCurve& curve = best.curve;
    int keptUpdates = 0;
    for (int epoch = 0; epoch < options["epochs"].toInt(); ++epoch) {
        const double loss = trainer.trainEpoch();
        if (!std::isfinite(loss))
            throw Error(tr("The network's loss is no longer a finite number."), tr("Lower learning_rate."));
        std::vector<float> scores = trainer.heldOutScores();
        curve.epochs.push_back(trainer.summary(loss, scores));
        afterEpoch();
        if (epoch == 0 || heldOut.empty() ||
            curve.epochs.back().heldOutLoss < curve.epochs[curve.keptEpoch].heldOutLoss) {
            best.network = trainer.network();
            best.heldOutScores = std::move(scores);
            curve.keptEpoch = epoch;
            keptUpdates = trainer.updates();
        } else if (epoch - curve.keptEpoch >= options["patience"].toInt() &&
                   trainer.updates() - keptUpdates >= fewestIdleUpdates) {
            break;
        }
    }
    return best;
}

std::vector<float> scoresOfSequence(const Network& network, SparseRow sequence, int genre)
{
    const std::vector<SparseRow> all = windowsIn(sequence);
    std::vector<float> scores(network.shape.classes);
    for (int first = 0; first < sizeOf(all); first += batchWindows) {
        std::vector<StepWindow> windows;
        for (int index = first; index < std::min(sizeOf(all), first + batchWindows); ++index)
            windows.push_back({stepsIn(all[index]), genre});
        const std::vector<float> logits = logitsOf(network, windows);
        for (std::size_t index = 0; index < logits.size(); ++index)
            scores[index % scores.size()] += logits[index] / float(all.size());
    }
    return scores;
}

} // namespace ductus
