#include "core/report/blind/blind_spreadsheet.h"

#include "core/base/wording.h"
#include "core/formats/tables/label_spellings.h"
#include "core/formats/tables/records.h"
#include "core/metrics/scores.h"
#include "core/report/blocks/table_writers.h"

#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

const QStringList numberHeadings{"number", "numero"};
const QStringList answerHeadings{"answer", "risposta"};
const QString exampleMark = QStringLiteral("example");
const QStringList abstentions{"?", "cannot tell", "can't tell", "don't know", "non so", "non si può dire"};

/// The corpus's own pseudonyms could shift with an edit while the spreadsheet is away.
QString numberedClass(int label)
{
    return "candidate-" + QString::number(label + 1);
}

QString spreadsheetRow(QStringList cells, int width)
{
    cells.resize(width);
    return spreadsheetLine(cells);
}

/// Without what a spreadsheet or a typist may add: capitals, an apostrophe, a full stop, noughts.
QString plainAnswer(const QString& written)
{
    QString plain = plainKeyword(written).toCaseFolded().replace(u'’', u'\'');
    if (plain.startsWith('\''))
        plain.remove(0, 1);
    const std::optional<double> number = numberIn(plain);
    return number ? QString::number(*number, 'g', 15) : plain;
}

/// Finds the class behind a written answer, under its present name or the one that it had.
class AnswerSpellings {
public:
    AnswerSpellings(const Corpus& corpus, const BlindSample& sample) : m_names(presentClassesOf(corpus, sample))
    {
        for (int label = 0; label < m_names.size(); ++label) {
            const int first = int(m_names.indexOf(m_names[label]));
            for (const QString& name : {m_names[label], sample.classes[label]}) {
                m_exact[name].insert(first);
                m_plain[plainAnswer(name)].insert(first);
            }
        }
        for (int label = 0; label < m_names.size(); ++label)
            addUnlessTaken(numberedClass(label), label);
        for (const QString& abstention : abstentions)
            addUnlessTaken(abstention, noAnswer);
    }

    int labelOf(const QString& written, const Place& place) const
    {
        const QSet<int> labels = m_exact.value(written, m_plain.value(plainAnswer(written)));
        if (labels.isEmpty())
            throw Error(place, tr("The answer %1 is none of the choices.").arg(inQuotes(written)),
                        suggest(written, m_names) + ' ' + tr("A question mark says “cannot tell”."));
        if (labels.size() > 1)
            throw Error(place, tr("The answer %1 could mean several classes.").arg(inQuotes(written)),
                        tr("Write it exactly as in the choices, and undo any renaming that passed a name on."));
        return *labels.begin();
    }

private:
    void addUnlessTaken(const QString& name, int label)
    {
        if (!m_plain.contains(name))
            m_plain[name].insert(label);
    }

    QStringList m_names;
    QHash<QString, QSet<int>> m_exact;
    QHash<QString, QSet<int>> m_plain;
};

/// The place of the document with that number, or -1.
int placeOfNumber(const BlindSample& sample, const QString& cell)
{
    static const QRegularExpression decimals(R"([.,]0{1,2}\z)");
    static const QRegularExpression separators(R"([.,'’\s])", QRegularExpression::UseUnicodePropertiesOption);
    const auto found =
        std::ranges::find(sample.numbers, plainKeyword(cell).remove(decimals).remove(separators).toInt());
    return found == sample.numbers.end() ? -1 : int(found - sample.numbers.begin());
}

BlindExperiment experimentOfNumbers(const Corpus& corpus, const Annotations& annotations,
                                    const Records& records)
{
    const int column = records.column(numberHeadings);
    const auto matches = [&](const BlindExperiment& experiment) {
        return std::ranges::count_if(records.rows, [&](const Records::Row& row) {
            return placeOfNumber(experiment.sample, row.cells[column]) >= 0;
        });
    };
    const std::vector<BlindExperiment> experiments = blindExperiments(corpus, annotations);
    const auto best = std::ranges::max_element(experiments, {}, matches);
    if (best == experiments.end() || matches(*best) == 0)
        throw Error({records.file}, tr("Its numbers are not those of any sample in this study."),
                    tr("Open the study that the spreadsheet was written from."));
    return *best;
}

/// For each of the sample's documents.
std::vector<int> answersInRecords(const Corpus& corpus, const BlindSample& sample, const Records& records)
{
    const AnswerSpellings spellings(corpus, sample);
    const int numbers = records.column(numberHeadings);
    const int answers = records.column(answerHeadings);
    std::vector<int> given(sample.documents.size(), notYetRead);
    for (const Records::Row& row : records.rows) {
        const Place place{records.file, row.line};
        const QString number = row.cells[numbers];
        const QString written = row.cells[answers].trimmed();
        if (written.isEmpty() || plainAnswer(number) == exampleMark ||
            numberHeadings.contains(plainHeading(number)))
            continue;
        const int item = placeOfNumber(sample, number);
        if (item < 0)
            throw Error(place, tr("The number %1 is not in the sample.").arg(inQuotes(number)),
                        tr("Restore the column of numbers as it was written."));
        const int label = spellings.labelOf(written, place);
        if (given[item] != notYetRead && given[item] != label)
            throw Error(place, tr("The number %1 has two different answers.").arg(inQuotes(number)),
                        tr("Remove one of its rows."));
        given[item] = label;
    }
    if (std::ranges::count(given, notYetRead) == sizeOf(given))
        throw Error({records.file, records.headerLine}, tr("The column “answer” is empty."),
                    tr("Choose the spreadsheet that the reader has filled in and saved."));
    return given;
}

} // namespace

QByteArray blindSpreadsheet(const BlindMaterial& material, const ContactMask& mask)
{
    QStringList names;
    for (const BlindMaterial::Choice& choice : material.choices)
        names.append(mask(choice.name) == choice.name ? choice.name : numberedClass(choice.label));
    const QString choices = names.join(" | ") + " | " + abstentions[names.contains(abstentions[0]) ? 1 : 0];
    const bool hasKnown = std::ranges::any_of(
        material.items, [](const BlindMaterial::Item& item) { return !item.known.isEmpty(); });
    const int width = hasKnown ? 5 : 4;

    // Excel reads UTF-8 only after a byte-order mark.
    QString text =
        QChar(QChar::ByteOrderMark) +
        spreadsheetRow({numberHeadings[0], answerHeadings[0], "choices", "text", "known texts"}, width);
    for (const BlindMaterial::Item& item : material.items)
        text += spreadsheetRow({QString::number(item.number), {}, choices, item.text, item.known}, width);
    for (int choice = 0; choice < names.size(); ++choice) {
        for (const QString& example : material.choices[choice].examples)
            text += spreadsheetRow({exampleMark, names[choice], {}, example}, width);
    }
    return text.toUtf8();
}

QString describeBlindSpreadsheet(const BlindMaterial& material, const BlindDesign& design, const QString& path)
{
    QStringList sentences{tr("Wrote %1 to %2.").arg(countedDocuments(sizeOf(material.items)), path)};
    if (sizeOf(material.items) < design.size)
        sentences.append(
            tr("With more, up to %1, the classes would not be balanced.").arg(formatCount(design.size)));
    sentences.append(tr("The reader puts one of the choices in each empty cell under “answer”."));
    sentences.append(tr("A question mark says “cannot tell”."));
    return sentences.join(' ');
}

FilledSpreadsheet readBlindSpreadsheet(const Corpus& corpus, const Annotations& annotations,
                                       const SpreadsheetRequest& request, const Job& job)
{
    const HeaderTest isHeader = [](const QStringList& cells) {
        return hasAnyHeading(numberHeadings)(cells) && hasAnyHeading(answerHeadings)(cells);
    };
    const Records records = readRecords(identifiedFile(request.path, request.decoding, job), request.decoding,
                                        isHeader, LoneColumn::Refused, job);
    if (!isHeader(records.headings))
        throw Error({request.path, 1}, tr("The table has no columns headed “number” and “answer”."),
                    tr("Keep the first row as Ductus wrote it."));
    const BlindExperiment experiment = experimentOfNumbers(corpus, annotations, records);
    FilledSpreadsheet filled{experiment.sample,
                             readingToContinue(corpus, experiment, request.reader, request.replaces),
                             records.warnings};
    for (int place = 0; const int answer : answersInRecords(corpus, filled.sample, records)) {
        if (answer != notYetRead)
            filled.reading.answers[place] = answer;
        ++place;
    }
    const int unread = unreadCount(corpus, filled.sample, filled.reading);
    if (unread > 0 &&
        experiment.readersWho(BlindReading::Finished).contains(filled.reading.reader, Qt::CaseInsensitive))
        throw Error({request.path}, tr("A spreadsheet with empty answers cannot replace a finished reading."),
                    tr("A question mark says “cannot tell”."));
    if (unread == 0)
        filled.reading = finishedReading(corpus, annotations, filled.sample, filled.reading);
    else
        filled.warnings.push_back({{request.path},
                                   counted(unread, "%n text has no answer, so the reading does not count yet.",
                                           "%n texts have no answer, so the reading does not count yet.") +
                                       ' ' + tr("A question mark says “cannot tell”.")});
    return filled;
}

} // namespace ductus
