#include "tests/bench/outsized_inputs.h"

#include "core/base/files.h"
#include "core/base/random.h"
#include "core/formats/readers/read_corpus.h"

#include <QTemporaryDir>

namespace ductus {
namespace {

/// Three syllables; there are 216,000.
QByteArray syllabicWord(int number)
{
    const QByteArrayView consonants = "bcdfglmnprst";
    const QByteArrayView vowels = "aeiou";
    QByteArray word;
    for (int syllable = 0; syllable < 3; ++syllable, number /= 60)
        word.append(consonants[number % 12]).append(vowels[number / 12 % 5]);
    return word;
}

QByteArrayList syllabicWords(int count, Random& random)
{
    QByteArrayList words;
    while (words.size() < count)
        words.append(syllabicWord(random.below(5000)));
    return words;
}

/// A CSV file that is removed with the object.
class TemporaryTable {
public:
    explicit TemporaryTable(const QByteArray& bytes) { writeFile(path(), bytes); }
    QString path(const QString& name = "table.csv") const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

/// 38 MB with 300 columns of numbers: whole ones below 100, or fractions with so many `decimals`.
Timing inspectWideTable(int decimals)
{
    constexpr int columns = 300;
    Random random(defaultSeed);
    QByteArray bytes = "text,label";
    for (int column = 0; column < columns; ++column)
        bytes += ",f" + QByteArray::number(column);
    while (bytes.size() < 38'000'000) {
        bytes += '\n' + syllabicWords(5, random).join(' ') + (random.below(2) == 0 ? ",a" : ",b");
        for (int column = 0; column < columns; ++column)
            bytes +=
                ',' + QByteArray::number(decimals == 0 ? random.below(100) : random.below(1'000'000'000) / 1e9,
                                         'f', decimals);
    }
    return timedProgram({"inspect", TemporaryTable(bytes).path()});
}

/// 100 words, of which 4 vary: most pairs just miss being near duplicates.
Timing auditTemplatedMessages(int messages)
{
    Random random(defaultSeed);
    QByteArrayList words = syllabicWords(100, random);
    QByteArray bytes = "text,label,split\n";
    for (int message = 0; message < messages; ++message) {
        for (const int place : {10, 35, 60, 85})
            words[place] = syllabicWord(random.below(5000));
        bytes += words.join(' ') + (random.below(2) == 0 ? ",a" : ",b") +
                 (message % 5 == 4 ? ",test\n" : ",train\n");
    }
    return timedProgram({"audit", TemporaryTable(bytes).path()});
}

/// They alternate between two classes, which normalising must sort.
Timing refuseCombiningMarks()
{
    const TemporaryTable table("text,label\none,a\nx" + QByteArray("\u0301\u0323").repeated(100'000) + ",b\n");
    return median([&] {
        QString outcome = "read";
        const Timing timing = timed([&] {
            try {
                readCorpus(table.path(), {}, Job());
            } catch (const Error& error) {
                outcome = error.cause();
            }
        });
        return Timing{timing.milliseconds, outcome};
    });
}

/// Ten texts for each class, each with two of its class's favourite words.
Timing reportOnManyClasses(int classes)
{
    Random random(defaultSeed);
    QByteArray bytes = "text,label,split\n";
    for (int row = 0; row < 10 * classes; ++row) {
        QByteArrayList words = syllabicWords(25, random);
        for (int favourite = 0; favourite < 2; ++favourite)
            words.append(syllabicWord(10 * (row % classes) + random.below(10)));
        bytes += words.join(' ') + ",author" + QByteArray::number(row % classes) +
                 (row < 7 * classes ? ",train\n" : ",test\n");
    }
    const TemporaryTable table(bytes);
    const QString study = table.path("classes.ductus");
    programTrial({DUCTUS_PROGRAM, "run", table.path(), "--recipe", "ngram-svm", "--study", study});
    return timedProgram({"report", study, "--out", table.path("report")});
}

} // namespace

Measurements outsizedInputMeasurements()
{
    Measurements all{{"outsized: 300 columns of counts", [] { return inspectWideTable(0); }},
                     {"outsized: 300 columns of fractions", [] { return inspectWideTable(6); }},
                     {"outsized: 200,000 combining marks", refuseCombiningMarks},
                     {"outsized: report on 500 classes", [] { return reportOnManyClasses(500); }}};
    for (const int messages : {1000, 10'000, 40'000})
        all.emplace_back(QString("outsized: audit %1 templated").arg(messages),
                         [messages] { return auditTemplatedMessages(messages); });
    return all;
}

} // namespace ductus
