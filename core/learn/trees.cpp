// Gradient-boosted trees, grown by XGBoost, one class against the rest. Each class is grown on a single thread,
// because XGBoost's sums depend on its number of threads. The trees are then copied out, so that a study holds
// plain arrays that no version of XGBoost has to read.
#include "core/base/numbers.h"
#include "core/learn/columns.h"
#include "core/learn/forest.h"
#include "core/learn/linear.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <xgboost/c_api.h>

namespace ductus {
namespace {

using XgboostHandle = std::unique_ptr<void, int (*)(void*)>;

void checkXgboost(int status)
{
    if (status != 0)
        throw Error(tr("XGBoost failed: %1").arg(QString::fromUtf8(XGBGetLastError()).section('\n', 0, 0)));
}

/// At most `count` of the columns that vary, the most correlated with the class first.
std::vector<int> columnsTellingOf(int label, const TrainingSet& training, const ColumnMoments& moments,
                                  int count)
{
    std::vector<double> strengths = centroidOf(training, label);
    std::vector<int> columns = indices(training.rows.columnCount);
    std::erase_if(columns, [&](int column) { return moments.deviations[column] == 0; });
    for (const int column : columns)
        strengths[column] = std::abs(moments.zScore(column, strengths[column]));
    count = std::min(count, sizeOf(columns));
    std::ranges::partial_sort(columns, columns.begin() + count, {},
                              [&](int column) { return std::pair(-strengths[column], column); });
    columns.resize(count);
    return columns;
}

/// Zeros are left out, and XGBoost learns for each test which way they go.
XgboostHandle xgboostMatrix(const TrainingSet& training, int label, const std::vector<int>& columns)
{
    std::vector<int> placeOf(training.rows.columnCount, -1);
    for (int place = 0; place < sizeOf(columns); ++place)
        placeOf[columns[place]] = place;
    std::vector<std::size_t> starts{0};
    std::vector<unsigned> places;
    std::vector<float> values;
    std::vector<float> targets;
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        std::vector<Entry> kept;
        for (const auto [column, value] : training.rows.row(row)) {
            if (placeOf[column] >= 0 && value != 0)
                kept.push_back({placeOf[column], value});
        }
        std::ranges::sort(kept, {}, &Entry::column);
        for (const auto [place, value] : kept) {
            places.push_back(place);
            values.push_back(value);
        }
        starts.push_back(values.size());
        targets.push_back(training.labels[row] == label ? 1 : 0);
    }
    DMatrixHandle handle = nullptr;
    checkXgboost(XGDMatrixCreateFromCSREx(starts.data(), places.data(), values.data(), starts.size(),
                                          values.size(), columns.size(), &handle));
    XgboostHandle matrix(handle, XGDMatrixFree);
    checkXgboost(XGDMatrixSetFloatInfo(handle, "label", targets.data(), targets.size()));
    if (!training.weights.empty())
        checkXgboost(XGDMatrixSetFloatInfo(handle, "weight", training.weights.data(), training.weights.size()));
    return matrix;
}

Forest forestIn(BoosterHandle booster, const std::vector<int>& columns)
{
    bst_ulong length = 0;
    const char* text = nullptr;
    checkXgboost(XGBoosterSaveModelToBuffer(booster, R"({"format": "json"})", &length, &text));
    const QJsonDocument model = QJsonDocument::fromJson(QByteArray(text, qsizetype(length)));
    const QJsonArray trees = model["learner"]["gradient_booster"]["model"]["trees"].toArray();
    if (trees.isEmpty())
        throw Error(tr("This version of XGBoost describes its trees in a way that Ductus cannot read."));
    Forest forest;
    for (const QJsonValue tree : trees) {
        forest.roots.push_back(sizeOf(forest.nodes));
        for (int index = 0; index < tree["left_children"].toArray().size(); ++index) {
            TreeNode node{.value = float(tree["split_conditions"][index].toDouble())};
            if (const int left = tree["left_children"][index].toInt(); left >= 0) {
                node.column = columns.at(tree["split_indices"][index].toInt());
                node.ifBelow = left - index;
                node.otherwise = tree["right_children"][index].toInt() - index;
                node.ifZero = tree["default_left"][index].toVariant().toBool() ? node.ifBelow : node.otherwise;
            }
            forest.nodes.push_back(node);
        }
    }
    return forest;
}

Forest grownForest(const TrainingSet& training, int label, const std::vector<int>& columns,
                   const Options& options, Seed seed, const Job& job)
{
    if (columns.empty()) {
        const double share = classSharesOf(training)[label];
        return {{TreeNode{.value = float(std::log(share / (1 - share)))}}, {0}};
    }
    const XgboostHandle matrix = xgboostMatrix(training, label, columns);
    DMatrixHandle data = matrix.get();
    BoosterHandle handle = nullptr;
    checkXgboost(XGBoosterCreate(&data, 1, &handle));
    const XgboostHandle booster(handle, XGBoosterFree);
    const Options settings{{"nthread", 1},
                           {"verbosity", 0},
                           {"objective", "binary:logistic"},
                           {"base_score", 0.5},
                           {"tree_method", "hist"},
                           {"max_bin", 32},
                           {"min_child_weight", 0.1},
                           {"seed", Random(seed, label).below(1 << 30)},
                           {"max_depth", options["depth"]},
                           {"eta", options["learning_rate"]},
                           {"colsample_bytree", options["feature_share"]}};
    for (const auto& [name, value] : settings.asKeyValueRange())
        checkXgboost(XGBoosterSetParam(handle, qPrintable(name), qPrintable(value.toString())));
    for (int round = 0; round < options["rounds"].toInt(); ++round) {
        job.throwIfCancelled();
        checkXgboost(XGBoosterUpdateOneIter(handle, round, data));
    }
    return forestIn(handle, columns);
}

std::unique_ptr<Classifier> fitTrees(const TrainingSet& training, const Options& options, Seed seed,
                                     const Job& job)
{
    const ColumnMoments moments(training);
    std::vector<Forest> forests(LinearClassifier::separatorCount(training.classCount));
    job.forEach(sizeOf(forests), [&](int label) {
        const std::vector<int> columns =
            columnsTellingOf(label, training, moments, options["features"].toInt());
        forests[label] = grownForest(training, label, columns, options, seed, job);
    });
    return std::make_unique<ForestClassifier>(training.rows.columnCount, std::move(forests));
}

} // namespace

Learner treesLearner()
{
    return {"trees",
            tr("Gradient-boosted decision trees (XGBoost), one class against the rest"),
            {{"rounds", 100, 1, 5000, tr("Trees for each class")},
             {"depth", 4, 1, 12, tr("Most tests on the way to a leaf")},
             {"learning_rate", 0.2, 0.001, 1, tr("How much of each tree is added")},
             {"features", 300, 1, 100'000, tr("Features kept for each class: those most correlated with it")},
             {"feature_share", 0.5, 0.01, 1, tr("The share of those that each tree draws")}},
            fitTrees,
            ForestClassifier::load};
}

} // namespace ductus
