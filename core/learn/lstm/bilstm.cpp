#include "core/learn/lstm/network_training.h"
#include "core/learn/sequence_classifier.h"
#include "core/learn/stored.h"
#include "core/learn/subsets.h"

#include <atomic>
#include <map>

namespace ductus {
namespace {

constexpr int maxLayerWidth = 512;
constexpr int maxVoters = 10;

/// What the tasks of all genres share.
struct Voters {
    SequenceShape sequence;
    std::vector<Network> networks;
    std::optional<Validation> validation;
};

QString voterPart(int voter, const char* name)
{
    return "lstm/" + QString::number(voter) + '/' + name;
}

class BilstmClassifier : public SequenceClassifier {
public:
    BilstmClassifier(std::shared_ptr<const Voters> voters, int genre)
        : m_voters(std::move(voters)), m_genre(genre)
    {
    }

    SequenceShape shape() const override { return m_voters->sequence; }
    const Validation* validation() const override
    {
        return m_voters->validation ? &*m_voters->validation : nullptr;
    }
    std::unique_ptr<Classifier> forGenre(int genre) const override
    {
        return std::make_unique<BilstmClassifier>(m_voters, genre);
    }

    std::vector<float> scores(SparseRow sequence) const override
    {
        const std::vector<Network>& networks = m_voters->networks;
        std::vector<float> mean(networks[0].shape.classes);
        for (const Network& network : networks) {
            const std::vector<float> own = scoresOfSequence(network, sequence, m_genre);
            for (int label = 0; label < sizeOf(mean); ++label)
                mean[label] += own[label] / float(networks.size());
        }
        return mean;
    }

    /// Only a step's own window is read again, so every token of a long text gets its turn.
    std::vector<double> lossesWithoutSteps(SparseRow sequence, int label, const Job& job) const override
    {
        const std::vector<SparseRow> windows = windowsIn(sequence);
        std::vector<std::vector<double>> ofWindow(windows.size());
        job.forEach(sizeOf(windows), [&](int index) {
            job.report(tr("Tracing scores to words"), index, sizeOf(windows));
            ofWindow[index] = lossesInWindow({stepsIn(windows[index]), m_genre}, label, job);
        });
        std::vector<double> losses;
        for (const std::vector<double>& own : ofWindow) {
            for (const double loss : own)
                losses.push_back(loss / sizeOf(windows));
        }
        return losses;
    }

    void save(NamedBlobs& blobs) const override
    {
        const NetworkShape& first = m_voters->networks[0].shape;
        blobs["lstm/sizes"] =
            copiedBytesOf(std::vector{sizeOf(m_voters->networks), first.inputs, first.hidden, first.genres,
                                      m_genre, shape().window, shape().maxTokens});
        for (int voter = 0; const Network& network : m_voters->networks) {
            blobs[voterPart(voter, "embeddings")] = bytesOf(network.embeddings);
            blobs[voterPart(voter++, "weights")] = bytesOf(network.weights);
        }
    }

private:
    std::vector<double> lossesInWindow(const StepWindow& whole, int label, const Job& job) const
    {
        constexpr int atOnce = 16;
        std::vector<double> losses(whole.steps.size());
        for (const Network& network : m_voters->networks) {
            const double score = logitsOf(network, {&whole, 1})[label];
            for (int first = 0; first < sizeOf(losses); first += atOnce) {
                job.throwIfCancelled();
                std::vector<StepWindow> shorter(std::min(atOnce, sizeOf(losses) - first), whole);
                for (int step = first; StepWindow & window : shorter)
                    window.steps.erase(window.steps.begin() + step++);
                const std::vector<float> logits = logitsOf(network, shorter);
                for (int index = 0; index < sizeOf(shorter); ++index)
                    losses[first + index] +=
                        (score - logits[index * network.shape.classes + label]) / sizeOf(m_voters->networks);
            }
        }
        return losses;
    }

    std::shared_ptr<const Voters> m_voters;
    int m_genre;
};

std::unique_ptr<Classifier> loadBilstm(const NamedBlobs& blobs, int columnCount, int classCount, const Job& job)
{
    const std::vector<int> sizes = storedArray<int>(blobs, "lstm/sizes", 7);
    const NetworkShape shape{columnCount, sizes[1], sizes[2], classCount, sizes[3]};
    const int genre = sizes[4];
    Voters voters{{sizes[5], sizes[6]}};
    const auto isUpTo = [](int most, int size) { return size > 0 && size <= most; };
    requireIntact(isUpTo(maxVoters, sizes[0]) && isUpTo(maxLayerWidth, shape.inputs) &&
                  isUpTo(maxLayerWidth, shape.hidden) && shape.genres >= 0 && shape.genres < 1 << 30 &&
                  (shape.genres == 0 || genre < shape.genres) &&
                  isUpTo(voters.sequence.maxTokens, voters.sequence.window));
    for (int voter = 0; voter < sizes[0]; ++voter) {
        job.throwIfCancelled();
        voters.networks.push_back(
            {shape, storedArray<float>(blobs, voterPart(voter, "embeddings"), shape.embeddingCount()),
             storedArray<float>(blobs, voterPart(voter, "weights"), shape.weightCount())});
    }
    return std::make_unique<BilstmClassifier>(std::make_shared<const Voters>(std::move(voters)), genre);
}

/// Each held-out row is scored by the one network that did not train on it.
Validation validationOf(const std::vector<TrainedNetwork>& trained, int classCount)
{
    Validation validation;
    std::map<int, std::span<const float>> scoresOfRow;
    for (const TrainedNetwork& each : trained) {
        validation.curves.push_back(each.curve);
        for (std::size_t index = 0; index < each.curve.heldOut.size(); ++index)
            scoresOfRow[each.curve.heldOut[index]] =
                std::span(each.heldOutScores).subspan(index * classCount, classCount);
    }
    for (const auto& [row, scores] : scoresOfRow) {
        validation.rows.push_back(row);
        validation.scores.insert(validation.scores.end(), scores.begin(), scores.end());
    }
    return validation;
}

template <bool HasGenreHeads>
std::unique_ptr<Classifier> fitBilstm(const TrainingSet& training, const Options& options, Seed seed,
                                      const Job& job)
{
    const NetworkShape shape{training.rows.columnCount, options["embedding_size"].toInt(),
                             options["hidden_size"].toInt(), training.classCount,
                             HasGenreHeads && !training.genres.empty()
                                 ? std::max(std::ranges::max(training.genres), training.testedGenre) + 1
                                 : 0};
    const int folds = options["folds"].toInt();
    const std::vector<std::vector<int>> heldOut =
        folds == 1 ? std::vector<std::vector<int>>{fifthToHoldOut(training)} : foldsToHoldOut(training, folds);
    std::vector<TrainedNetwork> trained(folds);
    std::atomic<int> epochs = 0;
    const auto afterEpoch = [&, most = folds * options["epochs"].toInt()] {
        // Among several models nobody follows this one, but it is too slow to go without a sign.
        if (training.progress)
            training.report(++epochs, most);
        else
            job.report(tr("Training a network"), ++epochs, most);
    };
    job.forEach(folds, [&](int fold) {
        trained[fold] =
            trainNetwork(training, heldOut[fold], shape, options, Random(seed, fold), afterEpoch, job);
    });
    Voters voters{SequenceShape::from(options), {}, validationOf(trained, training.classCount)};
    for (TrainedNetwork& each : trained)
        voters.networks.push_back(std::move(each.network));
    return std::make_unique<BilstmClassifier>(std::make_shared<const Voters>(std::move(voters)),
                                              training.testedGenre);
}

template <bool HasGenreHeads>
LearnerMemory bilstmMemory(const TrainingSize& size, const Options& options)
{
    const NetworkShape shape{0, options["embedding_size"].toInt(), options["hidden_size"].toInt(), size.classes,
                             HasGenreHeads ? size.genres : 0};
    const auto weights = double(shape.weightCount());
    const double values = size.columns * shape.inputs + weights;
    // Beside the best network there are the present one, its gradient and two moments; and for a batch, the
    // gradients of its parts and each step's states.
    const double batch = 4 * weights + double(batchWindows) * SequenceShape::from(options).window *
                                           (6 * shape.inputs + 14 * shape.hidden);
    const double bytes = options["folds"].toDouble() * sizeof(float);
    return {bytes * values, bytes * (4 * values + batch + size.rows * size.classes)};
}

OptionSpecs bilstmOptions()
{
    return OptionSpecs{{"embedding_size", 32, 2, maxLayerWidth,
                        tr("The numbers that a token's features are turned into")},
                       {"hidden_size", 32, 2, maxLayerWidth, tr("The numbers in the state of each direction")},
                       {"dropout", 0.25, 0, 0.9, tr("The share of the features that each update does without")},
                       {"learning_rate", 0.005, 1e-5, 0.5, tr("The size of Adam's steps")},
                       {"epochs", 30, 1, 1000, tr("Most passes over the training documents")},
                       {"patience", 3, 1, 1000,
                        tr("Training stops after this many epochs without a lower held-out loss")},
                       {"folds", 1, 1, maxVoters,
                        tr("Above 1, this many networks vote, and each holds out one fold of the training "
                           "documents")}} +
           SequenceShape::options();
}

template <bool HasGenreHeads>
Learner bilstmNamed(const QString& name, const QString& help)
{
    return {.name = name,
            .help = help,
            .options = bilstmOptions(),
            .fit = fitBilstm<HasGenreHeads>,
            .load = loadBilstm,
            .needsOtherGenres = HasGenreHeads,
            .validates = true,
            .memory = bilstmMemory<HasGenreHeads>,
            .readsSequences = true,
            .servesEveryGenre = HasGenreHeads};
}

} // namespace

Learner bilstmLearner()
{
    return bilstmNamed<false>("bilstm", tr("A bidirectional LSTM, which reads the tokens in their order"));
}

Learner multitaskBilstmLearner()
{
    return bilstmNamed<true>("bilstm-multitask",
                             tr("A bidirectional LSTM that all genres share, with a head for each"));
}

} // namespace ductus
