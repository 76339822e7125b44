#include "core/report/words/words_sheets.h"

#include "core/metrics/significance.h"
#include "core/report/words/word_cells.h"
#include "core/text/contacts.h"

namespace ductus {
namespace {

/// Up to three of a side's significant words.
QStringList strongestKeyWords(const Keyness::Side& side)
{
    QStringList words;
    for (int rank = 0; rank < std::min({3, side.significant, sizeOf(side.words)}); ++rank)
        words.append(inQuotes(side.words[rank].text));
    return words;
}

QString keynessHeadline(const Keyness& keyness)
{
    const auto& [first, second] = keyness.sides;
    QStringList sentences;
    for (const Keyness::Side& side : keyness.sides) {
        if (side.significant > 0)
            sentences.append(
                tr("Most typical of %1: %2.").arg(side.name.text(), listed(strongestKeyWords(side))));
    }
    if (sentences.isEmpty())
        return tr("No %1 sets %2 apart from %3 beyond chance.")
            .arg(phraseUnit(keyness.length), first.name.text(), second.name.text());
    return sentences.join(' ');
}

Remark keynessRemark(const Keyness& keyness)
{
    const auto& [first, second] = keyness.sides;
    const QString units = phraseUnits(keyness.length);
    const auto sized = [&](const Keyness::Side& side) {
        return tr("%1 (%2, %3 %4)")
            .arg(side.name.text(), countedDocuments(sizeOf(side.documents)), formatCount(side.size), units);
    };
    QString text =
        tr("Compares %1 with %2. Of %3 %4 that occur at least %5 times, %6 differ at a false discovery rate of "
           "5%.")
            .arg(sized(first), sized(second), formatCount(keyness.tested), units, formatCount(minKeyWordCount),
                 formatCount(first.significant + second.significant));
    if (keyness.hasFewDocuments)
        text +=
            ' ' + tr("With so few documents, this holds for these texts only, not for others of their kind.");
    if (keyness.overlap > 0)
        text += ' ' + tr("The first selection's documents are not counted in the second.");
    return {text};
}

Table keyWordsTable(const Keyness& keyness, int side)
{
    const Keyness::Side& own = keyness.sides[side];
    const Keyness::Side& other = keyness.sides[1 - side];
    Table table{
        side == 0 ? "key-words" : "key-words-of-second",
        tr("More frequent in %1").arg(own.name.text()),
        tr("Rates are per 10,000 %1; “other” is %2. A high count in few documents is their topic, not a habit.")
            .arg(phraseUnits(keyness.length), other.name.text()),
        {phraseHeading(keyness.length),
         {tr("Count")},
         {tr("Documents")},
         {tr("Rate"), tr("Per 10,000 %1").arg(phraseUnits(keyness.length))},
         {tr("Other count"), tr("The count in the other selection")},
         {tr("Other rate"), tr("The rate in the other selection")},
         logLikelihoodHeading(),
         logRatioHeading(),
         {tr("p"), tr("Adjusted by Benjamini–Hochberg over all that were tested")}}};
    for (const KeyWord& word : own.words) {
        const Contrast& both = word.contrast;
        const Contrast seen =
            side == 0 ? both : Contrast{both.second, both.first, both.secondSize, both.firstSize};
        const Link otherLink = phraseLink(word.text, other.name.text(), word.documents[1 - side]);
        table.rows.push_back(
            {{textCell(word.text), countCell(qint64(seen.first)), countCell(sizeOf(word.documents[side])),
              rateCell(seen.first, seen.firstSize), countCell(qint64(seen.second), otherLink),
              rateCell(seen.second, seen.secondSize, otherLink), numberCell(logLikelihood(seen), 1),
              signedCell(logRatio(seen), 2), pValueCell(word.p)},
             phraseLink(word.text, own.name.text(), word.documents[side])});
    }
    return table;
}

/// Two sides that are each of one class keep those classes' colours.
std::vector<Series> keynessSeries(const Corpus& corpus, const Keyness& keyness)
{
    std::vector<Series> series{{{}, {Ink::Accent}, Marker::Dot}, {{}, {Ink::Soft}, Marker::Diamond}};
    const QStringList first = corpus.classes().valuesIn(keyness.sides[0].documents);
    const QStringList second = corpus.classes().valuesIn(keyness.sides[1].documents);
    if (first.size() == 1 && second.size() == 1 && first != second &&
        corpus.classes().values.size() <= maxDistinctClasses)
        series = {classSeries(corpus, first[0]), classSeries(corpus, second[0])};
    for (const int side : {0, 1})
        series[side].name = tr("More in %1").arg(keyness.sides[side].name.text());
    return series;
}

Figure keynessFigure(const Corpus& corpus, const Keyness& keyness)
{
    constexpr int maxPerSide = 25;
    XyPlot::Panel panel{.x = {tr("Occurrences in both (log scale)"), Axis::Log}, .y = {tr("Log ratio")}};
    // The sides take turns, since earlier points get their labels first.
    for (int rank = 0; rank < maxPerSide; ++rank) {
        for (const int side : {0, 1}) {
            const Keyness::Side& own = keyness.sides[side];
            if (rank >= std::min(own.significant, sizeOf(own.words)))
                continue;
            const KeyWord& word = own.words[rank];
            panel.points.push_back({.x = word.contrast.first + word.contrast.second,
                                    .y = {logRatio(word.contrast)},
                                    .series = side,
                                    .label = word.text,
                                    .link = phraseLink(word.text, own.name.text(), word.documents[side])});
        }
    }
    const auto [rarest, commonest] = std::ranges::minmax_element(panel.points, {}, &XyPlot::Point::x);
    panel.guides.push_back({{rarest->x / 1.3, 0}, {commonest->x * 1.3, 0}, {}});
    return {
        "keyness",
        tr("Key %1: %2 against %3")
            .arg(phraseUnits(keyness.length), keyness.sides[0].name.text(), keyness.sides[1].name.text()),
        tr("Each side's strongest by G², up to %1, all with adjusted p < .05. On the dashed line the rates are "
           "equal; each 1 of log ratio doubles one against the other.")
            .arg(maxPerSide),
        provenance(corpus), XyPlot{keynessSeries(corpus, keyness), {std::move(panel)}}};
}

Block formulasBlock(const Profile& profile, bool closing)
{
    const auto& [own, others] = profile.keyness.sides;
    const std::vector<Formula>& formulas = closing ? profile.closings : profile.openings;
    if (formulas.empty())
        return Remark{closing ? tr("No closing is used twice and more often than by the others.")
                              : tr("No opening is used twice and more often than by the others.")};
    Table table{closing ? "closings" : "openings",
                closing ? tr("Typical closings") : tr("Typical openings"),
                closing ? tr("The last line if it has at most 5 words, or else its last 2.")
                        : tr("The first line if it has at most 5 words, or else its first 2."),
                {{closing ? tr("Closing") : tr("Opening")},
                 {tr("Documents")},
                 {tr("%"), tr("Of the class's documents")},
                 {tr("Others"), tr("Documents of other classes that have it")},
                 {tr("Others %"), tr("Of the other classes’ documents")},
                 logLikelihoodHeading()}};
    for (const Formula& formula : formulas) {
        const Link otherLink = phraseLink(formula.text, others.name.text(), formula.others);
        const Contrast& counts = formula.contrast;
        table.rows.push_back({{textCell(formula.text), countCell(sizeOf(formula.documents)),
                               numberCell(100 * counts.first / counts.firstSize, 1),
                               countCell(sizeOf(formula.others), otherLink),
                               numberCell(100 * counts.second / counts.secondSize, 1, otherLink),
                               numberCell(logLikelihood(counts), 1)},
                              phraseLink(formula.text, own.name.text(), formula.documents)});
    }
    return table;
}

} // namespace

Sheet frequencySheet(const FrequencyList& list, const QString& place)
{
    const QString units = phraseUnits(list.length);
    if (list.entries.empty())
        return {tr("There are no %1 in %2.").arg(units, countedDocuments(list.documents))};
    Table table{
        "frequency",
        tr("The commonest %1 in %2").arg(units, place),
        list.length == 1
            ? tr("Case is ignored. Numbers count as words; punctuation and emoji do not.")
            : tr("Case is ignored. Words in a row, with no punctuation between them but an apostrophe."),
        {{tr("Rank")},
         phraseHeading(list.length),
         {tr("Count")},
         {tr("Per 10,000"), tr("Per 10,000 %1").arg(units)},
         {tr("Documents")},
         {tr("% of documents")}}};
    for (const FrequencyList::Entry& entry : list.entries) {
        table.rows.push_back({{countCell(sizeOf(table.rows) + 1), textCell(entry.text), countCell(entry.count),
                               rateCell(entry.count, double(list.size)), countCell(sizeOf(entry.documents)),
                               numberCell(100 * ratio(sizeOf(entry.documents), list.documents), 1)},
                              phraseLink(entry.text, place, entry.documents)});
    }
    return {tr("%1 in %2, of which %3 distinct.")
                .arg(list.length == 1 ? counted(list.size, "%n word", "%n words")
                                      : counted(list.size, "%n %1-gram", "%n %1-grams").arg(list.length),
                     countedDocuments(list.documents), formatCount(list.distinct)),
            {std::move(table)}};
}

Sheet keynessSheet(const Corpus& corpus, const Keyness& keyness)
{
    Sheet sheet{keynessHeadline(keyness), {keynessRemark(keyness)}};
    if (keyness.sides[0].significant + keyness.sides[1].significant > 0)
        sheet.blocks.emplace_back(keynessFigure(corpus, keyness));
    for (const int side : {0, 1}) {
        if (!keyness.sides[side].words.empty())
            sheet.blocks.emplace_back(keyWordsTable(keyness, side));
    }
    return sheet;
}

Sheet profileSheet(const Profile& profile)
{
    const Keyness::Side& own = profile.keyness.sides[0];
    QStringList sentences{tr("%1 has %2.").arg(own.name.text(), countedDocuments(sizeOf(own.documents)))};
    const auto mention = [&](const QString& sentence, const std::vector<Formula>& formulas) {
        // The best of many formulas needs more than the usual level to be worth a headline.
        constexpr double strictLevel = 0.001;
        if (!formulas.empty() && logLikelihoodP(logLikelihood(formulas[0].contrast)) < strictLevel) {
            sentences.append(
                sentence.arg(percentPhrase(formulas[0].contrast.first / formulas[0].contrast.firstSize),
                             inQuotes(withContactsMasked(formulas[0].text))));
        }
    };
    mention(tr("%1 open with %2."), profile.openings);
    mention(tr("%1 close with %2."), profile.closings);
    if (own.significant > 0)
        sentences.append(tr("Key: %1.").arg(listed(strongestKeyWords(own))));
    Sheet sheet{sentences.join(' '), {formulasBlock(profile, false), formulasBlock(profile, true)}};
    if (!own.words.empty())
        sheet.blocks.emplace_back(keyWordsTable(profile.keyness, 0));
    return sheet;
}

} // namespace ductus
