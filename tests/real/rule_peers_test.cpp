#include "core/base/files.h"
#include "core/experiment/runner.h"
#include "core/learn/rule_model.h"
#include "tests/support/corpora.h"
#include "tests/support/real_corpora.h"

#include <iostream>

namespace ductus {
namespace {

using RulePeers = RealCorpora;

QByteArray sparseArff(const Corpus& corpus, const Task& task, const Scorer& scorer, const Selection& documents)
{
    const int columns = scorer.vocabulary().columnCount();
    QString text = "@relation features\n";
    for (int column = 0; column < columns; ++column)
        text += QString("@attribute x%1 numeric\n").arg(column);
    text += "@attribute class {" + scorer.classes().join(',') + "}\n@data\n";
    for (const int document : documents) {
        std::vector<Entry> row = scorer.weigher().row(scorer.passage(corpus, document));
        std::ranges::sort(row, {}, &Entry::column);
        text += '{';
        for (const auto [column, value] : row)
            text += QString("%1 %2,").arg(column).arg(value, 0, 'g', 9);
        text += QString("%1 %2}\n").arg(columns).arg(corpus.column(task.target).valueOf(document));
    }
    return text.toUtf8();
}

// For tests/bench/rule_peers.py, in the working directory. Weka would take hours on all features.
TEST_F(RulePeers, DISABLED_WritesOurFeaturesAndScores)
{
    const CorpusPtr corpus = corpusAt(realPath("pan11"));
    const Task& task = corpus->task("SmallValid");
    for (const char* name : {"decision-tree", "rules"}) {
        Recipe recipe = builtInRecipe(name);
        for (FamilyChoice& choice : recipe.features) {
            if (!choice.family->measures)
                choice.options["max_features"] = 40;
        }
        for (Seed seed = 1; seed <= (recipe.name == "rules" ? 5 : 1); ++seed) {
            const RunPtr run = runRecipe(*corpus, recipe, {task}, {seed}, Job()).at(0);
            const Scorer& scorer = run->models[0].scorer(Job());
            const auto& model = dynamic_cast<const RuleClassifier&>(scorer.classifier());
            std::cout << "ours " << name << ", seed " << seed << ": "
                      << evaluate(*corpus, run).scores.accuracy.value << ", "
                      << std::ranges::count_if(indices(sizeOf(model.rules())),
                                               [&](int rule) { return model.decides(rule); })
                      << '\n';
            if (recipe.name == "rules")
                continue;
            writeFile("training.arff", sparseArff(*corpus, task, scorer, task.training()));
            writeFile("test.arff", sparseArff(*corpus, task, scorer, task.test()));
        }
    }
}

} // namespace
} // namespace ductus
