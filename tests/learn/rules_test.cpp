// The expected values are those of Weka 3.6.14's J48 and JRip on the same rows, unless worked out by hand.
#include "core/base/numbers.h"
#include "core/learn/rule_model.h"
#include "tests/learn/training_sets.h"

#include <map>

namespace ductus {
namespace {

/// Eight columns of whole numbers from −3 to 9. Three rules give the class, but `noise` percent get any.
TrainingSet plantedRules(int count, int noise, Seed seed, bool isWeighted = false)
{
    Random random(seed);
    std::vector<std::vector<float>> rows;
    std::vector<int> labels;
    std::vector<float> weights;
    for (int row = 0; row < count; ++row) {
        std::vector<float>& x = rows.emplace_back(8);
        for (float& value : x)
            value = random.below(3) == 0 ? 0 : float(random.below(13) - 3);
        const int label = x[0] > 4 && x[1] > 0 ? 0 : x[2] > 6 || (x[3] < 0 && x[4] <= 2) ? 1 : 2;
        labels.push_back(random.below(100) < noise ? random.below(3) : label);
        weights.push_back(isWeighted ? float(1 + row % 4) / 2 : 1);
    }
    return denseSet(rows, labels, weights);
}

RuleClassifier rulesFitted(const char* learner, const TrainingSet& training, const Options& options = {},
                           Seed seed = 1)
{
    return dynamic_cast<const RuleClassifier&>(*fitted(learner, training, options, Job(), seed));
}

std::string answersOf(const RuleClassifier& model, const TrainingSet& set)
{
    std::string answers;
    for (int row = 0; row < set.rows.rowCount(); ++row)
        answers += char('0' + model.labelOf(model.ruleFor(set.rows.row(row))));
    return answers;
}

double weightOfErrors(const RuleClassifier& model, const TrainingSet& set)
{
    const std::string answers = answersOf(model, set);
    double errors = 0;
    for (int row = 0; row < sizeOf(answers); ++row)
        errors += answers[row] - '0' == set.labels[row] ? 0 : set.weightOf(row);
    return errors;
}

/// Each deciding rule as "x0>4 x1<=0: 2", with its conditions sorted.
std::vector<std::string> spelledOut(const RuleClassifier& model)
{
    std::vector<std::string> rules;
    for (int rule = 0; rule < sizeOf(model.rules()); ++rule) {
        QStringList conditions;
        for (const auto& [column, threshold, side] : model.conditionsFor(rule))
            conditions
                << QString("x%1%2%3").arg(column).arg(side == Condition::Above ? ">" : "<=").arg(threshold);
        conditions.sort();
        if (model.decides(rule))
            rules.push_back(conditions.join(' ').toStdString() + ": " + std::to_string(model.labelOf(rule)));
    }
    return rules;
}

TEST(DecisionTree, IsJ48sOnQuinlansWeather)
{
    // Sunny, overcast, rainy, temperature, humidity, windy.
    const TrainingSet weather = denseSet({{1, 0, 0, 85, 85, 0},
                                          {1, 0, 0, 80, 90, 1},
                                          {0, 1, 0, 83, 86, 0},
                                          {0, 0, 1, 70, 96, 0},
                                          {0, 0, 1, 68, 80, 0},
                                          {0, 0, 1, 65, 70, 1},
                                          {0, 1, 0, 64, 65, 1},
                                          {1, 0, 0, 72, 95, 0},
                                          {1, 0, 0, 69, 70, 0},
                                          {0, 0, 1, 75, 80, 0},
                                          {1, 0, 0, 75, 70, 1},
                                          {0, 1, 0, 72, 90, 1},
                                          {0, 1, 0, 81, 75, 0},
                                          {0, 0, 1, 71, 91, 1}},
                                         {1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1});
    const RuleClassifier tree = rulesFitted("decision-tree", weather);
    EXPECT_THAT(spelledOut(tree), testing::UnorderedElementsAre("x1>0: 0", "x1<=0 x5>0: 1",
                                                                "x0>0 x1<=0 x5<=0: 1", "x0<=0 x1<=0 x5<=0: 0"));
    // Four overcast days, all of class 0, and one more of each class.
    EXPECT_THAT(scoresFor(tree, {0, 1, 0, 70, 70, 0}),
                testing::Pointwise(testing::FloatNear(1e-6), {std::log(5.0F), -std::log(5.0F)}));
}

TEST(DecisionTree, IsJ48sOnNoisyRowsWithNegativeValuesWeightsAndOtherOptions)
{
    const auto expectTree = [](const TrainingSet& training, const Options& options, int leaves, double errors,
                               const char* answers) {
        const RuleClassifier tree = rulesFitted("decision-tree", training, options);
        EXPECT_EQ(sizeOf(spelledOut(tree)), leaves);
        EXPECT_EQ(weightOfErrors(tree, training), errors);
        EXPECT_EQ(answersOf(tree, plantedRules(80, 0, 99)), answers);
    };
    expectTree(plantedRules(600, 45, 1), {}, 38, 136,
               "22220222221212222220222211112022211222002221222221220221120221221112202220212111");
    expectTree(plantedRules(600, 45, 2, true), {}, 78, 105,
               "21202202212212222200112001112022010222212221222220220222020020221012102221012111");
    // Without the raising of subtrees, this one has 9 leaves.
    expectTree(plantedRules(600, 45, 3), {{"confidence", 0.1}, {"min_covered", 4}}, 11, 169,
               "22220222221212222220222211102022210222212221222221220221220220221112202220212101");
}

TEST(Ripper, FindsThePlantedRulesInNoiseAsJRipDoes)
{
    const TrainingSet training = plantedRules(900, 10, 4);
    const RuleClassifier rules = rulesFitted("rules", training);
    EXPECT_THAT(spelledOut(rules),
                testing::UnorderedElementsAre("x0>4 x1>0: 0", "x2>6: 1", "x3<=-1 x4<=2: 1", ": 2"));
    EXPECT_EQ(weightOfErrors(rules, training), 71);
}

// Three of the 400 rows of class 0, among 1,000, have a feature. Its rule saves 4.8 bits of errors. It
// costs 1.6 bits if there is no other feature, and 5.7 among 500 others.
TEST(Ripper, KeepsARuleOnlyIfItShortensTheDescription)
{
    const auto rulesAmong = [](int others) {
        std::vector<std::vector<float>> rows;
        std::vector<int> labels;
        for (int row = 0; row < 1000; ++row) {
            rows.emplace_back(1 + others, 1)[0] = row < 3 ? 1 : 0;
            labels.push_back(row < 400 ? 0 : 1);
        }
        return spelledOut(rulesFitted("rules", denseSet(rows, labels), {{"min_covered", 1}}));
    };
    EXPECT_THAT(rulesAmong(0), testing::ElementsAre("x0>0: 0", ": 1"));
    EXPECT_THAT(rulesAmong(500), testing::ElementsAre(": 1"));
}

TEST(Ripper, GainsByOptimising)
{
    const TrainingSet unseen = plantedRules(2000, 0, 99);
    std::map<int, double> errors;
    for (Seed seed = 1; seed <= 10; ++seed) {
        for (const int passes : {0, 2})
            errors[passes] += weightOfErrors(
                rulesFitted("rules", plantedRules(400, 30, seed), {{"optimisations", passes}}), unseen);
    }
    EXPECT_LT(errors[2], errors[0]);
}

TEST(RuleModels, NestALongChainOfTestsOnlyOnce)
{
    // Each class has one column to itself, so every test parts one class from the rest.
    constexpr int classes = 70;
    TrainingSet training{{classes}, {}, classes};
    for (int row = 0; row < 4 * classes; ++row) {
        training.rows.entries.push_back({row % classes, 1});
        training.rows.endRow();
        training.labels.push_back(row % classes);
    }
    const RuleClassifier tree = rulesFitted("decision-tree", training);
    EXPECT_EQ(weightOfErrors(tree, training), 0);
    ASSERT_EQ(sizeOf(tree.rules()), classes);
    EXPECT_EQ(tree.parentOf(classes - 1), -1);
    EXPECT_EQ(sizeOf(tree.conditionsFor(classes - 1)), classes - 1);
}

TEST(RuleModels, RefuseRulesThatLeadNowhere)
{
    const TrainingSet training = plantedRules(600, 45, 1);
    const auto tree = fitted("decision-tree", training);
    NamedBlobs blobs;
    tree->save(blobs);
    const auto isRefused = [&](const char* learner, const NamedBlobs& stored, int columns = 8) {
        return failsWith("damaged", [&] { learnerNamed(learner).load(stored, columns, 3, Job()); });
    };
    EXPECT_TRUE(isRefused("rules", blobs));
    EXPECT_TRUE(isRefused("decision-tree", blobs, 2));
    const std::vector<int> ends = arrayFrom<int>(blobs["learner/ends"]);
    for (int rule = 0; rule < sizeOf(ends); ++rule) {
        for (const int end : {rule, sizeOf(ends) + 1}) {
            std::vector<int> changed = ends;
            changed[rule] = end;
            NamedBlobs damaged = blobs;
            damaged["learner/ends"] = bytesOf(changed);
            EXPECT_TRUE(isRefused("decision-tree", damaged));
        }
    }
}

TEST(RuleModels, StopInTheMiddleWhenCancelled)
{
    for (const char* learner : {"rules", "decision-tree"}) {
        Job job;
        TrainingSet training = plantedRules(600, 45, 1);
        int reports = 0;
        training.progress = [&](int /*done*/, int /*total*/) {
            ++reports;
            job.cancel();
        };
        EXPECT_THROW(fitted(learner, training, {}, job), Cancelled);
        EXPECT_EQ(reports, 1) << learner;
    }
}

TEST(DecisionTree, IsTheSameOnThreadsWhenItsValuesFillSeveralStretches)
{
    const TrainingSet training = plantedRules(30'000, 5, 1);
    EXPECT_EQ(allScores(*fitted("decision-tree", training, {}, Job(1)), training),
              allScores(*fitted("decision-tree", training, {}, Job(4)), training));
    EXPECT_EQ(weightOfErrors(rulesFitted("decision-tree", training), plantedRules(200, 0, 99)), 0);
}

} // namespace
} // namespace ductus
