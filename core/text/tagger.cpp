#include "core/text/tagger.h"

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/base/wording.h"

#include <QProcess>
#include <QStandardPaths>

namespace ductus {
namespace {

/// A text with nothing left that means something in Apertium's stream format.
struct TaggerInput {
    explicit TaggerInput(const QString& original)
    {
        // Apertium's buffers are of a fixed size, and no word is this long.
        constexpr int longestWord = 80;
        int wordLength = 0;
        for (int offset = 0; offset < original.size(); ++offset) {
            const QChar character = original[offset] == u'’' ? QChar('\'') : original[offset];
            const bool isSafe = character.isLetterOrNumber() || QStringView(u".,;:!?'()-").contains(character);
            if (isSafe ? wordLength < longestWord : wordLength > 0) {
                text.append(isSafe ? character : QChar(' '));
                offsets.push_back(offset);
            }
            wordLength = isSafe ? wordLength + 1 : 0;
        }
    }

    QString text;
    std::vector<int> offsets; ///< Of each character in the original.
};

/// "di<pr>+il<det><def>" has the lemma "di+il", the tag "pr+det" and the fine tag "pr+det.def".
LayerWord wordOfAnalysis(Span span, QStringView analysis, ValueCodes& codes)
{
    QStringList lemmas;
    QStringList tags;
    QStringList fineTags;
    for (const QStringView part : analysis.split(u'+')) {
        const qsizetype first = part.indexOf(u'<');
        const qsizetype last = part.lastIndexOf(u'>');
        if (first < 0 || last <= first)
            continue;
        lemmas.append(part.first(first).toString());
        fineTags.append(part.sliced(first + 1, last - first - 1).toString().replace("><", "."));
        tags.append(fineTags.last().section('.', 0, 0));
    }
    if (tags.isEmpty()) {
        lemmas.append(analysis.toString().remove('*'));
        fineTags = tags = QStringList{"unknown"};
    }
    return {span,
            -1,
            {codes.codeOf(lemmas.join('+')), codes.codeOf(tags.join('+')), codes.codeOf(fineTags.join('+'))}};
}

/// Reads units of the form ^surface/analysis$, and finds each surface in the text.
std::vector<LayerWord> wordsOfStream(const QString& stream, const TaggerInput& input, ValueCodes& codes)
{
    std::vector<LayerWord> words;
    qsizetype reached = 0;
    for (const QStringView piece : QStringView(stream).split(u'$')) {
        const QStringView unit = piece.sliced(piece.indexOf(u'^') + 1);
        const qsizetype length = unit.indexOf(u'/');
        const qsizetype begin = length > 0 ? input.text.indexOf(unit.first(length), reached) : -1;
        if (begin < 0)
            continue;
        reached = begin + length;
        words.push_back(wordOfAnalysis({input.offsets[begin], input.offsets[reached - 1] + 1},
                                       unit.sliced(length + 1), codes));
    }
    return words;
}

} // namespace

Tagger::Tagger(const QString& language)
    : m_packages(language == "it" ? tr("apertium, apertium-cat-ita and cg3")
                                  : tr("apertium and apertium-eng-spa"))
{
    const auto required = [&](const QString& path) {
        if (path.isEmpty())
            throw Error(
                tr("Part-of-speech tags need Apertium's tagger, which is not installed."),
                tr("Install the packages %1, or leave the family “part-of-speech” out.").arg(m_packages));
        return path;
    };
    const auto program = [&](const char* name) { return required(QStandardPaths::findExecutable(name)); };
    const auto data = [&](const char* ending) {
        const QString stem =
            language == "it" ? "apertium/apertium-cat-ita/ita-cat." : "apertium/apertium-eng-spa/eng-spa.";
        return required(QStandardPaths::locate(QStandardPaths::GenericDataLocation, stem + ending));
    };
    m_analyser = {program("lt-proc"), {"-z", data("automorf.bin")}};
    if (language == "it") {
        m_analyser.arguments.prepend("-w");
        m_disambiguators.push_back({program("cg-proc"), {"-w", data("rlx.bin")}});
    }
    m_disambiguators.push_back({program("apertium-tagger"), {"-g", "-p", data("prob")}});
}

std::vector<LayeredText> Tagger::tag(const QStringList& texts, const Job& job) const
{
    std::vector<TaggerInput> inputs;
    QByteArray batch;
    for (const QString& text : texts)
        batch += inputs.emplace_back(text).text.toUtf8() + " \n" + '\0';
    const QByteArrayList analysed = outputOf(m_analyser, batch, job).split('\0');
    if (analysed.size() <= texts.size())
        throw failureOf(m_analyser);

    // Only the analyser, which is slow to start, takes the whole batch. The others carry state from one text
    // into the next even across a flush, so each text gets its own.
    std::vector<LayeredText> tagged(inputs.size());
    ValueCodes codes;
    for (int index = 0; index < sizeOf(inputs); ++index) {
        QByteArray stream = analysed[index];
        if (!stream.contains('^'))
            continue;
        for (const Program& program : m_disambiguators)
            stream = outputOf(program, stream, job);
        tagged[index].words = wordsOfStream(QString::fromUtf8(stream), inputs[index], codes);
    }
    for (LayeredText& text : tagged)
        text.values = codes.values();
    return tagged;
}

QByteArray Tagger::outputOf(const Program& program, const QByteArray& input, const Job& job) const
{
    job.throwIfCancelled();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(program.path, program.arguments);
    if (!process.waitForStarted(-1))
        throw failureOf(program);
    process.write(input);
    process.closeWriteChannel();
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (job.isCancelled()) {
            process.kill();
            process.waitForFinished();
        }
    }
    job.throwIfCancelled();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw failureOf(program);
    return process.readAllStandardOutput();
}

Error Tagger::failureOf(const Program& program) const
{
    return {{program.path},
            tr("This program failed while tagging parts of speech."),
            tr("Install the packages %1 again.").arg(m_packages)};
}

} // namespace ductus
