#include "core/report/results/scores_sheet.h"

#include "core/analysis/errors/rejection.h"
#include "core/analysis/errors/skew.h"
#include "core/corpus/verification_problems.h"
#include "core/report/results/problems_sheet.h"
#include "core/report/results/rejection_tables.h"

namespace ductus {
namespace {

/// "0.744 on LargeTest", or the range over several results; empty if none has the score.
QString scoreRange(Results results, double (*scoreOf)(const Result&))
{
    std::erase_if(results, [&](const Result& result) { return !isDefined(scoreOf(result)); });
    if (results.empty())
        return {};
    const auto onTask = [&](const Result& result) {
        const QString score = formatNumber(scoreOf(result), 3);
        return result.task().name == crossValidationTask ? tr("%1 in cross-validation").arg(score)
                                                         : tr("%1 on %2").arg(score, shownTask(result.task()));
    };
    const auto [lowest, highest] = std::ranges::minmax_element(results, {}, scoreOf);
    return results.size() == 1 ? tr("is %1").arg(onTask(results[0]))
                               : tr("ranges from %1 to %2").arg(onTask(*lowest), onTask(*highest));
}

/// Each kind of task by the score that suits it.
Sheet scoresByKind(const QString& system, const Results& results)
{
    const auto accuracy = [](const Result& result) { return result.scores.accuracy.value; };
    const auto f1 = [](const Result& result) { return result.scores.micro.f1; };
    const auto auc = [](const Result& result) { return rejectionOf(result).auc.value; };
    QStringList sentences;
    const auto add = [&](const QString& first, const QString& later, const QString& range) {
        if (!range.isEmpty())
            sentences.append(sentences.isEmpty() ? first.arg(shownSystem(system), range) : later.arg(range));
    };
    add(tr("The accuracy of %1 %2."), {}, scoreRange(ofKind(results, TaskKind::Closed), accuracy));
    add(tr("With outsiders, the micro F1 of %1 %2."), tr("With outsiders, micro F1 %1."),
        scoreRange(ofKind(results, TaskKind::Open), f1));
    const Results verified = ofKind(results, TaskKind::Verification);
    if (const QString range = scoreRange(verified, auc); !range.isEmpty())
        add(tr("In verification, the AUC of %1 %2."), tr("In verification, AUC %1."), range);
    else
        add(tr("In verification, the F1 of %1 %2."), tr("In verification, F1 %1."), scoreRange(verified, f1));
    if (sentences.isEmpty())
        return {tr("No test document is by the author that %1 looks for.").arg(shownSystem(system))};
    return {.headline = sentences[0], .subline = sentences.mid(1).join(' ')};
}

Table withOfficialScoreMarked(const Corpus& corpus, Table table)
{
    if (corpus.conventions.scoring == Scoring::Pan2018)
        table.note.prepend(tr("Macro F1 is the official score: the mean over the true authors, leaving out %1.")
                               .arg(unknownAuthor) +
                           ' ');
    return table;
}

} // namespace

Table scoresTable(const Results& results)
{
    Table table{"scores",
                tr("Scores"),
                {},
                {{tr("Task")},
                 {tr("Documents")},
                 {tr("Accuracy"), tr("Correct out of all test documents")},
                 {tr("95% interval"), tr("Wilson interval of the accuracy")},
                 {tr("Errors")},
                 {tr("Macro F1"), tr("Mean F1 over the classes in the test set's gold")},
                 {tr("Over-predicted"),
                  tr("The class predicted most in excess of its true share, if by more than chance")}}};
    table.legend = tr("Intervals are Wilson’s, and macro F1 is the mean over the true classes.");
    const std::vector<Skew> skews = largestSkews(results);
    for (int index = 0; index < sizeOf(results); ++index) {
        const Result& result = results[index];
        const Scores& scores = result.scores;
        const Skew& skew = skews[index];
        const QString& label = result.labels[skew.label];
        const Cell overPredicted =
            !skew.exceedsChance()
                ? textCell("–")
                : textCell(tr("%1 (%2, truly %3)")
                               .arg(shownClass(label), percentPhrase(skew.predictedShare.value),
                                    percentPhrase(skew.trueShare)),
                           predictedLink(result, skew.label));
        table.rows.push_back(
            {{textCell(shownTask(result.task())), countCell(scores.documents), shareCell(scores.accuracy.value),
              intervalCell(scores.accuracy),
              result.hasGold() ? documentsCell(linkTo(result, tr("errors"), result.errors())) : missingCell(),
              shareCell(scores.macro.f1), overPredicted},
             allTestedLink(result)});
    }
    table.note = tr("A class is over-predicted if its share of the predictions exceeds its true share by more "
                    "than chance.");
    if (!ofKind(results, TaskKind::Open).empty()) {
        constexpr int place = 5;
        table.headings.insert(table.headings.begin() + place,
                              {{tr("Rightly rejected"), tr("Outsiders’ documents given to Someone else")},
                               {tr("Micro F1"), tr("Harmonic mean of correct / answered and correct / all")}});
        for (int index = 0; index < sizeOf(results); ++index) {
            const Result& result = results[index];
            std::vector<Cell>& cells = table.rows[index].cells;
            cells.insert(cells.begin() + place,
                         {result.hasGold() ? documentsCell(linkTo(result, tr("outsiders, rejected"),
                                                                  result.rightlyRejected()))
                                           : missingCell(),
                          shareCell(result.scores.micro.f1)});
        }
        table.note += ' ' + tr("Each document is given to its author, which alone counts towards accuracy, or "
                               "is an error, or is rightly rejected.");
    }
    if (std::ranges::any_of(results, [](const Result& result) {
            return std::ranges::count(result.groups, alone) < sizeOf(result.groups);
        }))
        table.note += ' ' + tr("Intervals count the documents of a group as one unit.");
    return table;
}

Table averagesTable(const Results& results)
{
    Table table{
        "averages",
        tr("Averages over classes"),
        results[0].scores.unpredicted == Unpredicted::Skip
            ? tr("Macro and weighted means cover the classes in the gold; their precision leaves out classes "
                 "that were never predicted.")
            : tr("Macro and weighted means cover the classes in the gold; a class that was never predicted has "
                 "precision 0 in them."),
        {{tr("Task")},
         {tr("Average"),
          tr("Micro pools all documents; macro counts each class once; weighted counts it by its size")},
         {tr("Precision"), tr("Correct out of those predicted")},
         {tr("Recall"), tr("Correct out of those that truly are")},
         {tr("F1"),
          tr("Harmonic mean of precision and recall; for macro and weighted, the mean of each class's F1")},
         {tr("Classes"), tr("Classes that recall and F1 cover")},
         {tr("Classes in precision"), tr("Classes that precision covers")}}};
    table.legend = tr("Micro scores pool all documents, macro scores count each class once, and weighted "
                      "scores count it by its size.");
    for (const Result& result : withGold(results)) {
        const Scores& scores = result.scores;
        const auto add = [&](const QString& name, const Average& average, bool overClasses) {
            table.rows.push_back(
                {{textCell(shownTask(result.task())), textCell(name), shareCell(average.precision),
                  shareCell(average.recall), shareCell(average.f1),
                  numberCell(overClasses ? scores.macroClasses : undefined, 0),
                  numberCell(overClasses ? scores.macroPrecisionClasses : undefined, 0)},
                 allTestedLink(result)});
        };
        add(tr("micro"), scores.micro, false);
        add(tr("macro"), scores.macro, true);
        add(tr("weighted"), scores.weighted, true);
    }
    return table;
}

Sheet scoresSummary(const Corpus& corpus, const Results& results)
{
    const QString& system = results[0].run->system;
    const Results scored = withGold(results);
    if (scored.empty())
        return {tr("The predictions of %1 cannot be scored without true labels.").arg(shownSystem(system))};
    if (holdsProblems(corpus, scored[0].task()))
        return problemsSummary(corpus, scored);

    if (corpus.conventions.scoring == Scoring::Pan2018) {
        const double mean = meanOverProblems(corpus, results);
        if (isDefined(mean) && results.size() > 1)
            return {tr("The official score of %1, its mean macro F1 over %2 problems, is %3.")
                        .arg(shownSystem(system), formatCount(sizeOf(results)), formatNumber(mean, 3))};
        const QString range = scoreRange(scored, [](const Result& result) { return result.scores.macro.f1; });
        if (!range.isEmpty())
            return {tr("The official score of %1, macro F1, %2.").arg(shownSystem(system), range)};
    }
    QStringList means;
    for (const GenreMean& mean : genreMeans(corpus, results)) {
        if (isDefined(mean.accuracy))
            means.append(formatNumber(mean.accuracy, 3) + ' ' + settingTitle(mean.setting).toLower());
    }
    if (!means.isEmpty())
        return {tr("The mean accuracy of %1 over genres is %2.").arg(shownSystem(system), listed(means))};
    return scoresByKind(system, scored);
}

Sheet scoresSheet(const Corpus& corpus, const Results& results)
{
    Sheet sheet = scoresSummary(corpus, results);
    qint64 unanswered = 0;
    for (const Result& result : results)
        unanswered += std::ranges::count(result.run->predicted, noAnswer);
    if (unanswered > 0)
        sheet.subline =
            QString(sheet.subline + ' ' + tr("It gives no answer for %1.").arg(countedDocuments(unanswered)))
                .trimmed();
    Results attributing = results;
    std::erase_if(attributing, std::mem_fn(&Result::verifies));
    if (!attributing.empty())
        sheet.blocks.emplace_back(withOfficialScoreMarked(corpus, scoresTable(attributing)));
    if (const Results open = withGold(ofKind(results, TaskKind::Open)); !open.empty())
        sheet.blocks.emplace_back(outsidersTable(open));
    if (const Results verified = ofKind(results, TaskKind::Verification); !verified.empty())
        sheet.blocks.emplace_back(holdsProblems(corpus, verified[0].task()) ? problemsTable(corpus, verified)
                                                                            : verificationTable(verified));
    if (std::ranges::any_of(attributing, &Result::hasGold))
        sheet.blocks.emplace_back(averagesTable(attributing));
    return withCautions(std::move(sheet), corpus, results);
}

} // namespace ductus
