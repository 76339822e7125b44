// Gradient-boosted trees, grown by XGBoost, one class against the rest. Each class is grown on a single thread,
// because XGBoost's sums depend on its number of threads. The trees are then copied out, so that a study holds
// plain arrays that no version of XGBoost has to read.
#include "core/base/cancellable_call.h"
#include "core/base/numbers.h"
#include "core/learn/columns.h"
#include "core/learn/forest.h"
#include "core/learn/linear.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>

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
                                  int count, const Job& job)
{
    std::vector<double> strengths = centroidOf(training, label, job);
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

/// The chosen columns of every row, as XGBoost takes them.
struct XgboostRows {
    std::vector<int> columns;
    std::vector<std::size_t> starts{0};
    std::vector<unsigned> places; ///< In `columns`.
    std::vector<float> values;
    std::vector<float> targets;
    std::vector<float> weights;
};

/// Zeros are left out, and XGBoost learns for each test which way they go.
XgboostRows xgboostRows(const TrainingSet& training, int label, const std::vector<int>& columns, const Job& job)
{
    std::vector<int> placeOf(training.rows.columnCount, -1);
    for (int place = 0; place < sizeOf(columns); ++place)
        placeOf[columns[place]] = place;
    XgboostRows rows{.columns = columns, .weights = training.weights};
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        job.throwIfCancelled();
        std::vector<Entry> kept;
        for (const auto [column, value] : training.rows.row(row)) {
            if (placeOf[column] >= 0 && value != 0)
                kept.push_back({placeOf[column], value});
        }
        std::ranges::sort(kept, {}, &Entry::column);
        for (const auto [place, value] : kept) {
            rows.places.push_back(place);
            rows.values.push_back(value);
        }
        rows.starts.push_back(rows.values.size());
        rows.targets.push_back(training.labels[row] == label ? 1 : 0);
    }
    return rows;
}

/// NumPy's array interface, in which XGBoost takes all data.
template <typename Number>
QByteArray arrayInterfaceOf(const std::vector<Number>& numbers)
{
    const QString type = QString(QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "<%1%2" : ">%1%2")
                             .arg(std::is_floating_point_v<Number> ? 'f' : 'u')
                             .arg(sizeof(Number));
    return QString(R"({"data": [%1, true], "shape": [%2], "typestr": "%3", "version": 3})")
        .arg(reinterpret_cast<quintptr>(numbers.data()))
        .arg(numbers.size())
        .arg(type)
        .toLatin1();
}

XgboostHandle xgboostMatrix(const XgboostRows& rows)
{
    DMatrixHandle handle = nullptr;
    checkXgboost(XGDMatrixCreateFromCSR(arrayInterfaceOf(rows.starts), arrayInterfaceOf(rows.places),
                                        arrayInterfaceOf(rows.values), rows.columns.size(),
                                        R"({"missing": NaN, "nthread": 1})", &handle));
    XgboostHandle matrix(handle, XGDMatrixFree);
    checkXgboost(XGDMatrixSetInfoFromInterface(handle, "label", arrayInterfaceOf(rows.targets)));
    if (!rows.weights.empty())
        checkXgboost(XGDMatrixSetInfoFromInterface(handle, "weight", arrayInterfaceOf(rows.weights)));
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

Forest boostedForest(const XgboostRows& rows, const Options& options, int seed, const Job& job)
{
    const XgboostHandle matrix = xgboostMatrix(rows);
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
                           {"seed", seed},
                           {"max_depth", options["depth"]},
                           {"eta", options["learning_rate"]},
                           {"colsample_bytree", options["feature_share"]}};
    for (const auto& [name, value] : settings.asKeyValueRange())
        checkXgboost(XGBoosterSetParam(handle, qPrintable(name), qPrintable(value.toString())));
    for (int round = 0; round < options["rounds"].toInt(); ++round) {
        job.throwIfCancelled();
        checkXgboost(XGBoosterUpdateOneIter(handle, round, data));
    }
    return forestIn(handle, rows.columns);
}

Forest grownForest(const TrainingSet& training, int label, const std::vector<int>& columns,
                   const Options& options, Seed seed, const Job& job)
{
    if (columns.empty()) {
        const double share = classSharesOf(training)[label];
        return {{TreeNode{.value = float(std::log(share / (1 - share)))}}, {0}};
    }
    // XGBoost cannot be interrupted while it bins the values, which takes seconds on a large corpus.
    const auto forest = std::make_shared<Forest>();
    cancellableCall(job, [=, rows = xgboostRows(training, label, columns, job)](const Job& own) {
        *forest = boostedForest(rows, options, Random(seed, label).below(1 << 30), own);
    });
    return std::move(*forest);
}

std::unique_ptr<Classifier> fitTrees(const TrainingSet& training, const Options& options, Seed seed,
                                     const Job& job)
{
    const ColumnMoments moments(training, job);
    std::vector<Forest> forests(LinearClassifier::separatorCount(training.classCount));
    std::atomic<int> grown = 0;
    job.forEach(sizeOf(forests), [&](int label) {
        const std::vector<int> columns =
            columnsTellingOf(label, training, moments, options["features"].toInt(), job);
        forests[label] = grownForest(training, label, columns, options, seed, job);
        training.report(++grown, sizeOf(forests));
    });
    return std::make_unique<ForestClassifier>(training.rows.columnCount, std::move(forests));
}

LearnerMemory treesMemory(const TrainingSize& size, const Options& options)
{
    // Each class that is being grown has its values three times: ours, XGBoost's, and in bins.
    const int forests = LinearClassifier::separatorCount(size.classes);
    const double values = std::min(size.entries, size.rows * options["features"].toDouble());
    const double oneClass = 3 * values * sizeof(Entry) + 2 * size.columns * sizeof(double);
    const double nodes =
        options["rounds"].toDouble() * std::min(std::exp2(options["depth"].toInt()), size.rows) * 2;
    return {forests * nodes * sizeof(TreeNode),
            std::min(forests, QThread::idealThreadCount()) * oneClass + 2 * size.columns * sizeof(double)};
}

} // namespace

Learner treesLearner()
{
    return {.name = "trees",
            .help = tr("Gradient-boosted decision trees (XGBoost), one class against the rest"),
            .options = {{"rounds", 100, 1, 5000, tr("Trees for each class")},
                        {"depth", 4, 1, 12, tr("Most tests on the way to a leaf")},
                        {"learning_rate", 0.2, 0.001, 1, tr("How much of each tree is added")},
                        {"features", 300, 1, 100'000,
                         tr("Features kept for each class: those most correlated with it")},
                        {"feature_share", 0.5, 0.01, 1, tr("The share of those that each tree draws")}},
            .fit = fitTrees,
            .load = ForestClassifier::load,
            .memory = treesMemory};
}

} // namespace ductus
