// Each voter votes for its best class and vetoes its worst. A class stands if it has a vote and no veto.
#include "core/learn/learner.h"
#include "core/learn/stored.h"
#include "core/learn/subsets.h"

namespace ductus {
namespace {

/// Studies store a voter's place in this list.
const QStringList votingLearners{"svm", "rocchio", "neighbours"};

struct Voter {
    int learner = 0;
    ColumnRange columns;

    const Learner& kind() const { return learnerNamed(votingLearners[learner]); }
};

QString voterPrefix(int voter)
{
    return "learner/voter/" + QString::number(voter) + '/';
}

struct Electorate : Classifier {
    /// A class that stands scores its share of the votes; any other scores that share less 1. The first voter's
    /// scores add less than half a vote, to break ties.
    std::vector<float> scores(SparseRow row) const override
    {
        const float vote = 1.0F / float(voters.size());
        const int fewestAboveVetoed = std::max(1, int(std::ceil(classCount * (1 - vetoShare) - 1e-9)));
        std::vector<float> totals(classCount);
        std::vector<bool> voted(classCount);
        std::vector<bool> vetoed(classCount);
        for (int voter = 0; voter < sizeOf(voters); ++voter) {
            std::vector<Entry> own;
            voters[voter].columns.appendOwn(row, own);
            const std::vector<float> opinion = classifiers[voter]->scores(own);
            const auto best = std::ranges::max_element(opinion) - opinion.begin();
            // A voter that tells no class from another abstains.
            if (opinion[best] > std::ranges::min(opinion)) {
                totals[best] += vote;
                voted[best] = true;
            }
            for (int label = 0; label < classCount; ++label) {
                const float score = opinion[label];
                if (std::ranges::count_if(opinion, [&](float other) { return other > score; }) >=
                    fewestAboveVetoed)
                    vetoed[label] = true;
                if (voter == 0)
                    totals[label] += vote * (1 + score / (1 + std::abs(score))) / 4;
            }
        }
        for (int label = 0; label < classCount; ++label)
            totals[label] -= voted[label] && !vetoed[label] ? 0 : 1;
        return totals;
    }

    bool withholdsAnswer(std::span<const float> totals) const override
    {
        return vetoShare > 0 && std::ranges::max(totals) < 0;
    }

    void save(NamedBlobs& blobs) const override
    {
        blobs["learner/voters"] = bytesOf(voters);
        storeValue(blobs, "learner/voter-count", sizeOf(voters));
        storeValue(blobs, "learner/veto", vetoShare);
        for (int voter = 0; voter < sizeOf(voters); ++voter) {
            NamedBlobs own;
            classifiers[voter]->save(own);
            addBlobs(blobs, voterPrefix(voter), own);
        }
    }

    std::vector<Voter> voters;
    std::vector<std::unique_ptr<Classifier>> classifiers;
    int classCount = 0;
    double vetoShare = 0;
};

std::vector<Voter> votersFor(const TrainingSet& training, const Options& options)
{
    const int columns = training.rows.columnCount;
    std::vector<Voter> voters{{0, {0, columns}}};
    if (options["voters"] == "learners") {
        for (int learner = 1; learner < votingLearners.size(); ++learner)
            voters.push_back({learner, {0, columns}});
        return voters;
    }
    for (const ColumnRange family : familyRanges(training)) {
        if (family.width() > 0 && family.width() < columns)
            voters.push_back({0, family});
    }
    return voters;
}

std::unique_ptr<Classifier> fitVoter(const Voter& voter, const TrainingSet& training, Seed seed, const Job& job)
{
    const Learner& learner = voter.kind();
    if (voter.columns.width() == training.rows.columnCount)
        return learner.fit(training, defaultsOf(learner.options), seed, job);
    TrainingSet narrowed = subsetOf(training, indices(training.rows.rowCount()), voter.columns, job);
    narrowed.progress = training.progress;
    return learner.fit(narrowed, defaultsOf(learner.options), seed, job);
}

std::unique_ptr<Classifier> fitVoting(const TrainingSet& training, const Options& options, Seed seed,
                                      const Job& job)
{
    auto model = std::make_unique<Electorate>();
    model->voters = votersFor(training, options);
    model->classCount = training.classCount;
    model->vetoShare = options["veto"].toDouble();
    for (const Voter& voter : model->voters)
        model->classifiers.push_back(fitVoter(voter, training, seed, job));
    return model;
}

std::unique_ptr<Classifier> loadVoting(const NamedBlobs& blobs, int columnCount, int classCount, const Job& job)
{
    auto model = std::make_unique<Electorate>();
    model->voters = storedArray<Voter>(blobs, "learner/voters", storedValue<int>(blobs, "learner/voter-count"));
    model->classCount = classCount;
    model->vetoShare = storedValue<double>(blobs, "learner/veto");
    requireIntact(!model->voters.empty() && model->voters[0].columns.end == columnCount &&
                  model->vetoShare >= 0 && model->vetoShare <= 1);
    for (const Voter& voter : model->voters) {
        requireIntact(voter.learner >= 0 && voter.learner < votingLearners.size() && voter.columns.first >= 0 &&
                      voter.columns.first <= voter.columns.end && voter.columns.end <= columnCount);
        model->classifiers.push_back(
            voter.kind().load(blobsUnder(blobs, voterPrefix(sizeOf(model->classifiers))), voter.columns.width(),
                              classCount, job));
    }
    return model;
}

LearnerMemory votingMemory(const TrainingSize& size, const Options& options)
{
    // Beside the first SVM there is as much again, and a copy of the rows: kept by neighbours, or one family's.
    const LearnerMemory linear = linearMemory(size, options);
    if (options["voters"] == "learners")
        return {2 * linear.model + size.rowBytes(), linear.working};
    return {2 * linear.model, linear.working + size.rowBytes()};
}

} // namespace

Learner votingLearner()
{
    return {
        .name = "voting",
        .help = tr("Several models vote, and a veto can leave a document unanswered"),
        .options = {choiceOption("voters", {"learners", "families"},
                                 tr("svm, rocchio and neighbours; or an SVM on all families and one on each")),
                    {"veto", 0.5, 0, 1,
                     tr("The share of the classes, its worst, that each voter vetoes; 0 for no veto")}},
        .fit = fitVoting,
        .load = loadVoting,
        .memory = votingMemory};
}

} // namespace ductus
