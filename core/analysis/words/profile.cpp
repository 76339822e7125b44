#include "core/analysis/words/profile.h"

#include "core/base/wording.h"
#include "core/corpus/word_index.h"
#include "core/text/contacts.h"
#include "core/text/layout.h"

#include <QHash>

namespace ductus {
namespace {

/// The text with what it quotes blanked out, so that offsets stay the same.
QString withQuotationsBlank(QString text)
{
    for (const Span& quoted : quotedParts(text))
        std::fill_n(text.begin() + quoted.begin, quoted.length(), QChar(' '));
    return text;
}

/// A short line whole; of a longer one, the two words at the document's end. Empty if there is no word.
QString formulaIn(const WordIndex& index, int document, const QString& text, bool closing)
{
    constexpr int maxWordsOfWholeLine = 5;
    const Span line = closing ? lastLine(text) : firstLine(text);
    const TokenRange range = index.tokensIn(document, line);
    std::vector<Span> words;
    for (int step = 0; step < range.end - range.begin && sizeOf(words) <= maxWordsOfWholeLine; ++step) {
        const WordIndex::Place place =
            index.tokensOf(document)[closing ? range.end - 1 - step : range.begin + step];
        if (index.isWord(index.wordAt(place)))
            words.push_back(index.spanOf(place));
    }
    if (sizeOf(words) <= maxWordsOfWholeLine)
        return words.empty() ? QString() : line.in(text).toString().simplified();
    const QString whole = line.in(text).toString();
    int cut = (closing ? words[1].begin : words[1].end) - line.begin;
    // Half of a contact would not be recognised when it is to be masked.
    for (const Span& contact : contactsIn(whole)) {
        if (contact.begin < cut && cut < contact.end)
            cut = closing ? contact.begin : contact.end;
    }
    return (closing ? whole.mid(cut) : whole.left(cut)).simplified();
}

class FormulaTally {
public:
    /// The class's own documents come first: of the others', only the formulas that it uses matter.
    void add(const QString& text, int document, bool isOwn)
    {
        if (isOwn && !text.isEmpty() && !m_positions.contains(text)) {
            m_positions.insert(text, sizeOf(m_formulas));
            m_formulas.push_back({text});
        }
        if (const int position = m_positions.value(text, -1); position >= 0)
            (isOwn ? m_formulas[position].documents : m_formulas[position].others).push_back(document);
    }

    std::vector<Formula> takeTypical(const Keyness& keyness, int most)
    {
        for (Formula& formula : m_formulas) {
            formula.contrast = {double(formula.documents.size()), double(formula.others.size()),
                                double(keyness.sides[0].documents.size()),
                                double(keyness.sides[1].documents.size())};
        }
        std::erase_if(m_formulas, [](const Formula& formula) {
            return formula.contrast.first < 2 || !formula.contrast.favoursFirst();
        });
        std::ranges::stable_sort(m_formulas, std::greater(),
                                 [](const Formula& formula) { return logLikelihood(formula.contrast); });
        return firstOf(std::move(m_formulas), most);
    }

private:
    QHash<QString, int> m_positions;
    std::vector<Formula> m_formulas;
};

} // namespace

QStringList profileLabels(const Corpus& corpus)
{
    QStringList labels = corpus.classes().values;
    if (const Column* authors = corpus.authors(); authors != nullptr && authors != &corpus.classes())
        labels += authors->values;
    return labels;
}

const Column& profiledColumn(const Corpus& corpus, const QString& label)
{
    for (const Column* column : {&corpus.classes(), corpus.authors()}) {
        if (column != nullptr && column->values.contains(label))
            return *column;
    }
    throw Error(tr("The corpus has no author or class %1.").arg(inQuotes(label)),
                suggest(label, profileLabels(corpus)));
}

Profile profileOf(const Corpus& corpus, const Selection& documents, const QString& label, int length, int most,
                  const Job& job)
{
    const Column& column = profiledColumn(corpus, label);
    const auto code = int(column.values.indexOf(label));
    const NamedSelection own{label,
                             where(documents, [&](int document) { return column.codes[document] == code; })};
    // A document without a label may be the class's own.
    const NamedSelection known{[] { return tr("the others"); },
                               where(documents, [&](int document) { return column.has(document); })};
    Profile profile{.keyness = keynessOf(corpus, own, known, length, most, job)};

    const WordIndex& index = wordIndex(corpus, job);
    FormulaTally openings;
    FormulaTally closings;
    for (const int side : {0, 1}) {
        for (const int document : profile.keyness.sides[side].documents) {
            job.throwIfCancelled();
            const QString text = corpus.conventions.hasMessages ? withQuotationsBlank(corpus.text(document))
                                                                : corpus.text(document);
            openings.add(formulaIn(index, document, text, false), document, side == 0);
            closings.add(formulaIn(index, document, text, true), document, side == 0);
        }
    }
    profile.openings = openings.takeTypical(profile.keyness, most);
    profile.closings = closings.takeTypical(profile.keyness, most);
    return profile;
}

} // namespace ductus
