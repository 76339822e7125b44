#include "core/report/attribute/clues_sheet.h"

#include "core/analysis/attribution/word_evidence.h"
#include "core/report/attribute/verdict_wording.h"
#include "core/text/contacts.h"

namespace ductus {
namespace {

/// The strongest on each side, in their order.
std::vector<WordClue> strongestClues(const std::vector<WordClue>& clues)
{
    constexpr int onEachSide = 7;
    std::vector<WordClue> strongest;
    for (int index = 0; index < sizeOf(clues); ++index) {
        if (clues[index].weight > 0 ? index < onEachSide : index >= sizeOf(clues) - onEachSide)
            strongest.push_back(clues[index]);
    }
    return strongest;
}

/// A word that the text lacks opens the known texts of the author who uses it more.
Link clueLink(const AuthorshipCase& authorship, int text, const WordClues& found, const WordClue& clue)
{
    const int user = clue.expected > clue.expectedOfRival ? found.author : found.rival;
    Link link = clue.count > 0 ? questionedLink(authorship, text, clue.offset)
                : user >= 0    ? knownTextsLink(authorship, user)
                               : Link{tr("Known texts"), authorship.material().documents()};
    link.marked = {{clue.word, Pattern::Literal}};
    return link;
}

/// Whole words around an offset. A contact is never cut, or a mask would not find it.
QString wordsAround(const QString& text, int offset)
{
    constexpr int reach = 18;
    constexpr int margin = 200;
    const int from = std::max(0, offset - margin);
    const QString around = text.mid(from, 2 * margin);
    Span span{std::max(0, offset - from - reach), std::min(sizeOf(around), offset - from + 2 * reach)};
    while (span.begin > 0 && span.begin < offset - from && !around[span.begin - 1].isSpace())
        ++span.begin;
    while (span.end < around.size() && span.end > offset - from + reach && !around[span.end].isSpace())
        --span.end;
    for (const Span& contact : contactsIn(around)) {
        if (contact.begin < span.end && span.begin < contact.end)
            span = {std::min(span.begin, contact.begin), std::max(span.end, contact.end)};
    }
    return "…" + span.in(around).toString().simplified() + "…";
}

QString quotedClues(const std::vector<WordClue>& clues, bool favouring)
{
    QStringList words;
    for (const int index :
         descendingOrder(sizeOf(clues), [&](int each) { return std::abs(clues[each].weight); })) {
        const WordClue& clue = clues[index];
        if ((clue.weight > 0) != favouring)
            continue;
        const bool isFrequent = (clue.expected > clue.expectedOfRival) == favouring;
        words.append((clue.count == 0 ? tr("no %1")
                      : isFrequent    ? tr("the use of %1")
                                      : tr("the rarity of %1"))
                         .arg(inQuotes(clue.word)));
    }
    return words.isEmpty() ? tr("nothing") : listed(words.mid(0, 3));
}

} // namespace

QString maskingSentence(const AuthorshipCase& authorship, int text)
{
    const MaskedText& masked = authorship.material().questioned[text];
    return tr("Words read: %1. Masked: %2 in quotations, %3 in greetings and signatures, %4 in names.")
        .arg(formatCount(masked.size()), formatCount(masked.quotedWords), formatCount(masked.signatureWords),
             formatCount(masked.nameWords));
}

Sheet cluesSheet(const AuthorshipCase& authorship, int text)
{
    const QuestionedText& questioned = authorship.questioned()[text];
    Sheet sheet{.headline = verdictSentence(authorship, text),
                .title = tr("Evidence"),
                .subline = maskingSentence(authorship, text)};
    if (!isDefined(authorship.verdicts()[text].answer.probability))
        return sheet;
    const WordClues found = wordCluesOf(authorship, text);
    const std::vector<WordClue> clues = strongestClues(found.clues);
    const QString& author = authorship.authors()[found.author];
    Series rival = authorSeries(authorship, found.rival);
    rival.name = found.rival < 0 ? tr("Reference authors") : rival.name;
    sheet.headline =
        tr("For %1: %2. Against: %3.").arg(author, quotedClues(clues, true), quotedClues(clues, false));

    BarPlot plot{.series = {authorSeries(authorship, found.author), rival},
                 .axis = {tr("Weight for %1").arg(author)}};
    Table table{.id = "clues-in-" + questioned.name,
                .title = tr("The words in %1").arg(questioned.name),
                .note = tr("Beside each count stand those expected of a text of this length."),
                .headings = {{tr("Word")}, {tr("Count")}, {author}, {rival.name}, {tr("First use")}}};
    for (const WordClue& clue : clues) {
        const Link link = clueLink(authorship, text, found, clue);
        plot.rows.push_back({tr("%1 × %2").arg(inQuotes(clue.word), formatCount(clue.count)),
                             {{0, clue.weight, clue.weight > 0 ? 0 : 1, link}},
                             formatSigned(clue.weight, 1)});
        table.rows.push_back(
            {{textCell(clue.word), countCell(clue.count), numberCell(clue.expected, 2),
              numberCell(clue.expectedOfRival, 2),
              textCell(clue.count > 0 ? wordsAround(questioned.text, clue.offset) : QString())},
             link});
    }
    sheet.blocks = {Figure{.id = "clues-" + questioned.name,
                           .title = tr("The words that weigh most in %1").arg(questioned.name),
                           .subtitle = tr("By word rates, one of the three methods. Weights are log₁₀ ratios "
                                          "before calibration: they do not add up to the answer."),
                           .footer = caseFooter(authorship),
                           .plot = plot},
                    table};
    for (const Link& caution : caseCautions(authorship, text))
        addCaution(sheet, caution);
    return sheet;
}

} // namespace ductus
