#include "core/analysis/explain/evidence.h"
#include "core/analysis/summary/lengths.h"
#include "core/base/wording.h"
#include "core/report/blocks/sheet.h"
#include "core/report/diagnose/diagnosis.h"

namespace ductus {
namespace {

struct GroupedWord {
    const Shift::Group* group = nullptr;
    const Shift::Word* word = nullptr;

    QString name() const
    {
        return !word->text.isEmpty()              ? word->text
               : group->name == lackingWordsGroup ? tr("absent words")
                                                  : tr("white space");
    }
    /// Whether it moves the score by adding less to the test documents than it did in training.
    bool actsByAbsence() const
    {
        return word->test.documents.empty() || std::abs(word->inTest) < std::abs(word->inTraining);
    }
};

enum BarSeries : std::uint8_t { Towards, Away, Total };

BarPlot emptyWaterfall(const Diagnosis& diagnosis)
{
    BarPlot plot{
        .series = diagnosis.directionSeries(),
        .axis = {tr("Cumulative shift of the mean score for %1").arg(shownClass(diagnosis.className()))},
        .isWaterfall = true};
    plot.series.push_back({{}, {Ink::Strong}});
    return plot;
}

QString groupTitle(const Shift::Group& group)
{
    return translated(group.name);
}

/// With as many decimals as it takes to show that it is not 0.
QString shiftLabel(double value, int decimals)
{
    constexpr int mostDecimals = 5;
    while (decimals < mostDecimals && std::abs(value) < 0.5 * std::pow(10.0, -decimals))
        ++decimals;
    return formatSigned(value, decimals);
}

/// Anything smaller is rounding, and gets no bar.
constexpr double leastShiftShown = 0.5e-5;

Link sourcesLink(const Diagnosis& diagnosis, const QString& what, const Shift::Sources& sources)
{
    Link link = diagnosis.link(what, sources.documents);
    link.measure = tr("adds");
    link.measures = sources.values;
    return link;
}

/// Its documents in training or in the test set.
Link wordLink(const Diagnosis& diagnosis, const GroupedWord& grouped, bool training)
{
    const Shift::Word& word = *grouped.word;
    Link link =
        sourcesLink(diagnosis,
                    (training ? tr("%1 in training, by what it adds for %2") : tr("%1, by what it adds for %2"))
                        .arg(inQuotes(grouped.name()), shownClass(diagnosis.className())),
                    training ? word.training : word.test);
    if (!word.text.isEmpty())
        link.marked = {{word.text, Pattern::Literal}};
    return link;
}

QString examplesOf(const Shift::Group& group)
{
    QStringList words;
    for (int rank = 0; rank < std::min(5, sizeOf(group.words)); ++rank) {
        const Shift::Word& word = group.words[group.value > 0 ? rank : sizeOf(group.words) - 1 - rank];
        if (word.value() * group.value > 0 && std::abs(word.value()) >= 0.001 && !word.text.isEmpty())
            words.append((word.text.size() == 1 && word.text[0].isPunct() ? inQuotes(word.text) : word.text) +
                         (GroupedWord{&group, &word}.actsByAbsence() ? "↓" : ""));
    }
    return words.join(", ");
}

Link groupLink(const Diagnosis& diagnosis, const Shift::Group& group)
{
    Link link = sourcesLink(
        diagnosis,
        tr("by what %1 add for %2").arg(inQuotes(groupTitle(group)), shownClass(diagnosis.className())),
        group.test);
    if (group.test.documents.empty()) {
        link =
            diagnosis.link(tr("%1 in training; no test document has any").arg(inQuotes(groupTitle(group))), {});
        for (const Shift::Word& word : group.words)
            link.documents = united(link.documents, word.training.documents);
    }
    link.detail = group.name;
    return link;
}

Figure waterfallFigure(const Diagnosis& diagnosis, const Shift& shift, const QString& openGroup)
{
    BarPlot plot = emptyWaterfall(diagnosis);
    double sum = 0;
    Link small = diagnosis.link(tr("with words of the other classes"), {});
    int smallGroups = 0;
    for (const Shift::Group& group : shift.groups) {
        if (std::abs(group.value) < 0.005 && std::abs(group.value) < 0.02 * std::abs(shift.total())) {
            small.documents = united(small.documents, group.test.documents);
            ++smallGroups;
        } else if (std::abs(group.value) >= leastShiftShown) {
            plot.rows.push_back(
                {groupTitle(group),
                 {{sum, sum + group.value, group.value < 0 ? Away : Towards, groupLink(diagnosis, group)}},
                 shiftLabel(group.value, 2),
                 examplesOf(group),
                 group.name == openGroup});
            sum += group.value;
        }
    }
    if (const double rest = shift.total() - sum; smallGroups > 0 && std::abs(rest) >= leastShiftShown)
        plot.rows.push_back({counted(smallGroups, "%n other class", "%n other classes"),
                             {{sum, shift.total(), rest < 0 ? Away : Towards, small}},
                             shiftLabel(rest, 2)});
    Link all = diagnosis.link(tr("all test documents"), diagnosis.run().documents);
    all.detail = "all";
    plot.rows.push_back(
        {tr("Total shift"), {{0, shift.total(), Total, all}}, shiftLabel(shift.total(), 2), {}, true});
    return {diagnosis.id("shift"), tr("%1: the score shift by word class").arg(taskTitle(diagnosis.run().task)),
            tr("Exact split of the move in mean score from training to test, each feature’s part spread over "
               "the tokens it covers. ↓ marks a word that counts by being rarer in the test documents. One "
               "fitted model; no "
               "intervals."),
            diagnosis.footer(), plot};
}

/// The largest value first.
std::vector<GroupedWord> wordsOf(const Shift& shift, const Shift::Group* only)
{
    std::vector<GroupedWord> words;
    for (const Shift::Group& group : shift.groups) {
        for (int index = 0; (only == nullptr || only == &group) && index < sizeOf(group.words); ++index)
            words.push_back({&group, &group.words[index]});
    }
    std::ranges::stable_sort(words, std::greater(),
                             [](const GroupedWord& grouped) { return grouped.word->value(); });
    return words;
}

/// The words between the `first` and the `last` few, as one.
struct Tail {
    int begin = 0;
    int end = 0;
    double inTest = 0;
    double inTraining = 0;
    Link link;

    Tail(const Diagnosis& diagnosis, const std::vector<GroupedWord>& words, int first, int last)
        : begin(std::min(first, sizeOf(words))), end(std::max(begin, sizeOf(words) - last))
    {
        const Selection& test = diagnosis.run().documents;
        Shift::Sources sources{test, std::vector<double>(test.size())};
        for (const auto& [group, word] : std::span(words).subspan(begin, end - begin)) {
            inTest += word->inTest;
            inTraining += word->inTraining;
            for (int index = 0; index < sizeOf(word->test.documents); ++index)
                sources.values[positionIn(test, word->test.documents[index])] += word->test.values[index];
        }
        link = sourcesLink(diagnosis,
                           tr("by what %1 add for %2").arg(name(), shownClass(diagnosis.className())), sources);
    }

    QString name() const { return counted(end - begin, "%n other word", "%n other words"); }
};

Figure wordsFigure(const Diagnosis& diagnosis, const std::vector<GroupedWord>& words, const QString& scope)
{
    BarPlot plot = emptyWaterfall(diagnosis);
    double sum = 0;
    const auto add = [&](const QString& name, double value, Link link, bool byAbsence) {
        if (std::abs(value) >= leastShiftShown)
            plot.rows.push_back({name,
                                 {{sum, sum + value, value < 0 ? Away : Towards, std::move(link)}},
                                 shiftLabel(value, 3),
                                 byAbsence ? tr("↓ rarer in the test documents") : QString()});
        sum += value;
    };
    const Tail tail(diagnosis, words, 10, 5);
    for (int index = 0; index < sizeOf(words); ++index) {
        if (index == tail.begin && tail.begin < tail.end)
            add(tail.name(), tail.inTest - tail.inTraining, tail.link, false);
        if (index < tail.begin || index >= tail.end)
            add(words[index].name().left(40), words[index].word->value(),
                wordLink(diagnosis, words[index], words[index].actsByAbsence()), words[index].actsByAbsence());
    }
    plot.rows.push_back({tr("Sum"), {{0, sum, Total}}, shiftLabel(sum, 3), {}, true});
    return {diagnosis.id("shift-words"),
            tr("%1: the shift by word (%2)").arg(taskTitle(diagnosis.run().task), scope),
            tr("A cue for one class moves the score the other way by being rarer in the test documents. Such a "
               "word opens its training documents."),
            diagnosis.footer(), plot};
}

Table wordsTable(const Diagnosis& diagnosis, const std::vector<GroupedWord>& words, const QString& scope)
{
    Table table{diagnosis.id("shift-words"),
                tr("The shift by word (%1)").arg(scope),
                {},
                {{tr("Word")},
                 {tr("Shift"), tr("Its part of the mean test score minus its part of the mean training score")},
                 {tr("In test"), tr("Its part of the mean test score")},
                 {tr("In training"), tr("Its part of the mean training score")},
                 {tr("Documents"), tr("Test documents that have it")},
                 {tr("Word class")}}};
    const Tail tail(diagnosis, words, 500, 500);
    for (int index = 0; index < sizeOf(words); ++index) {
        const Shift::Word& word = *words[index].word;
        if (index == tail.begin && tail.begin < tail.end) {
            table.rows.push_back(
                {{textCell(tail.name()), signedCell(tail.inTest - tail.inTraining, 4),
                  signedCell(tail.inTest, 4), signedCell(tail.inTraining, 4), missingCell(), textCell({})},
                 tail.link});
        }
        if (index < tail.begin || index >= tail.end) {
            table.rows.push_back({{textCell(words[index].name()), signedCell(word.value(), 4),
                                   signedCell(word.inTest, 4, wordLink(diagnosis, words[index], false)),
                                   signedCell(word.inTraining, 4, wordLink(diagnosis, words[index], true)),
                                   documentsCell(wordLink(diagnosis, words[index], false)),
                                   textCell(groupTitle(*words[index].group))},
                                  wordLink(diagnosis, words[index], words[index].actsByAbsence())});
        }
    }
    return table;
}

Table groupsTable(const Diagnosis& diagnosis, const Shift& shift)
{
    Table table{diagnosis.id("shift"),
                tr("The shift by word class"),
                {},
                {{tr("Word class")},
                 {tr("Shift"), tr("Positive towards the class")},
                 {tr("Words"), tr("Distinct words in training or test")},
                 {tr("Strongest")}}};
    for (const Shift::Group& group : shift.groups)
        table.rows.push_back({{textCell(groupTitle(group)), signedCell(group.value, 3),
                               countCell(sizeOf(group.words)), textCell(examplesOf(group))},
                              groupLink(diagnosis, group)});
    table.rows.push_back(
        {{textCell(tr("Total shift")), signedCell(shift.total(), 3), missingCell(), textCell({})},
         diagnosis.link(tr("all test documents"), diagnosis.run().documents)});
    return table;
}

Table shiftByFamilyTable(const Diagnosis& diagnosis, const Shift& shift)
{
    Table table{
        diagnosis.id("shift-families"),
        tr("The shift by feature family"),
        tr("The same total, split another way. In the split by word, a measure of the whole text, such as "
           "its layout, is spread over all its words."),
        {{tr("Family")},
         {tr("Shift"), tr("Positive towards the class")},
         {tr("In test"), tr("Its part of the mean test score")},
         {tr("In training"), tr("Its part of the mean training score")}}};
    for (const auto& [name, part] : shift.families.asKeyValueRange()) {
        table.rows.push_back(
            {{textCell(name), signedCell(part.inTest - part.inTraining, 3), signedCell(part.inTest, 3),
              signedCell(part.inTraining, 3)},
             sourcesLink(diagnosis, tr("by what %1 adds for %2").arg(name, shownClass(diagnosis.className())),
                         part.test)});
    }
    return table;
}

Figure shareByLengthFigure(const Diagnosis& diagnosis)
{
    const Result& result = diagnosis.result();
    const Corpus& corpus = diagnosis.corpus();
    const QString name = shownClass(diagnosis.className());
    DotPlot plot{.series = {{{}, diagnosis.classSeries().ink, diagnosis.classSeries().marker}},
                 .panels = {{.axis = {tr("Predicted %1 (%)").arg(name), Axis::Percent, 0,
                                      result.hasManyClasses() ? undefined : 1},
                             .referenceName = tr("true share")}}};
    for (const LengthBin& bin :
         lengthBins(corpus, result.run->documents, std::clamp(result.scores.documents / 25, 2, 6))) {
        const Selection predicted = intersected(bin.documents, result.predictedAs(diagnosis.label()));
        const Estimate share = result.share(predicted, bin.documents);
        plot.panels[0].dots.push_back(
            {sizeOf(plot.rows), 0, share, formatPercent(share.value, 0),
             diagnosis.link(tr("%1, predicted %2").arg(bin.name(), name), predicted)});
        plot.panels[0].references.push_back(
            result.hasGold() ? ratio(sizeOf(intersected(bin.documents, result.belongingTo(diagnosis.label()))),
                                     sizeOf(bin.documents))
                             : undefined);
        plot.rows.push_back({bin.name(), "n = " + formatCount(sizeOf(bin.documents))});
    }
    return {diagnosis.id("share-by-length"),
            tr("%1: share predicted %2 by document length").arg(taskTitle(result.task()), name),
            tr("With 95% Wilson intervals. A small lean in every word adds up over a long text; the median "
               "training document has %1 words.")
                .arg(formatNumber(lengthQuartiles(corpus, result.task().training()).value, 0)),
            diagnosis.footer(), plot};
}

QString causeHeadline(const Diagnosis& diagnosis, const Shift& shift)
{
    const QString move =
        tr("From the training to the test documents, the mean score for %1 moves by %2, from %3 to %4.")
            .arg(shownClass(diagnosis.className()), formatSigned(shift.total(), 2),
                 formatSigned(shift.trainingMean, 2), formatSigned(shift.testMean, 2));
    if (shift.groups.empty())
        return move;
    const Shift::Group& largest = shift.total() >= 0 ? shift.groups.front() : shift.groups.back();
    return move + ' ' +
           tr("The largest part, %1, comes from %2.")
               .arg(formatSigned(largest.value, 2), inQuotes(groupTitle(largest)));
}

} // namespace

Sheet causeSheet(const Diagnosis& diagnosis, const QString& group, const Job& job)
{
    if (!hasExactEvidence(diagnosis.run(), job)) {
        Sheet sheet = cuesSheet(diagnosis, job);
        sheet.blocks.emplace_back(shareByLengthFigure(diagnosis));
        return sheet;
    }
    const Shift& shift = diagnosis.shift(job);
    const auto open = std::ranges::find(shift.groups, group, &Shift::Group::name);
    const std::vector<GroupedWord> words = wordsOf(shift, open == shift.groups.end() ? nullptr : &*open);
    const QString scope = open == shift.groups.end() ? tr("all word classes") : groupTitle(*open);
    Sheet sheet{causeHeadline(diagnosis, shift),
                {waterfallFigure(diagnosis, shift, group), wordsFigure(diagnosis, words, scope),
                 wordsTable(diagnosis, words, scope), shareByLengthFigure(diagnosis),
                 groupsTable(diagnosis, shift), shiftByFamilyTable(diagnosis, shift)}};
    if (!matchesStoredScore(shift.testMean, shift.storedTestMean))
        addCaution(sheet, {changedScoreNotice(shift.testMean, shift.storedTestMean)});
    return sheet;
}

} // namespace ductus
