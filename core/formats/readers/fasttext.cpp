// fastText's training files: a document on each line, with its label as in "__label__ann". Older data
// sets have a bare number or code as the first word instead.

#include "core/corpus/set_tasks.h"
#include "core/formats/readers/line_documents.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/tables/column_kinds.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace ductus {
namespace {

struct FastTextLine {
    QStringList labels;
    QString text;
};

/// The labels stand before the text or after it. fastText's own scripts put a comma and a space after them.
FastTextLine fastTextLine(const QString& line)
{
    static const QRegularExpression label(R"((?<!\S)__label__([^\s,;]+)(?:\s*,(?=\s))?(?:\s+|$))");
    FastTextLine parsed;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : label.globalMatch(line)) {
        parsed.labels.append(match.captured(1));
        parsed.text += QStringView(line).sliced(from, match.capturedStart() - from);
        from = match.capturedEnd();
    }
    parsed.text = (parsed.text + line.sliced(from)).trimmed();
    return parsed;
}

FastTextLine labelFirstLine(const QString& line)
{
    const QString trimmed = line.trimmed();
    return trimmed.isEmpty() ? FastTextLine()
                             : FastTextLine{{trimmed.section(' ', 0, 0)}, trimmed.section(' ', 1).trimmed()};
}

/// Whether every line is a sentence after one of a few labels such as "0" or "HUM:ind". Numbered verses differ,
/// since their numbers seldom repeat.
bool startsWithLabels(const SourceFile& file)
{
    static const QRegularExpression labelled(R"(^([-+]?\d|[A-Z]+:[a-z]+) [^\t]+$)");
    constexpr int fewestLines = 10;
    QStringList lines = file.head.split('\n', Qt::SkipEmptyParts);
    if (lines.size() <= fewestLines)
        return false;
    lines.removeLast(); // It may be cut short.
    QSet<QString> labels;
    for (const QString& line : std::as_const(lines))
        labels.insert(labelFirstLine(line).labels.value(0));
    return lines.filter(labelled).size() == lines.size() && 2 * labels.size() <= lines.size() &&
           2 * std::ranges::count_if(lines, isSentence) > lines.size();
}

bool holdsFastText(const SourceFile& file)
{
    if (!file.head.contains(u"__label__") || file.head.startsWith('{'))
        return false;
    const QStringList lines = file.head.split('\n', Qt::SkipEmptyParts);
    // Its predictions are labels with no text, or with a probability.
    return 2 * std::ranges::count_if(
                   lines,
                   [](const QString& line) {
                       const FastTextLine parsed = fastTextLine(line);
                       return !parsed.labels.isEmpty() &&
                              std::ranges::any_of(parsed.text, [](QChar letter) { return letter.isLetter(); });
                   }) >
           lines.size();
}

std::vector<FileUse> classifyFastTextFiles(const std::vector<SourceFile>& files, const ReadOptions& options)
{
    const auto holds = [&](const SourceFile& file) {
        constexpr std::size_t mostFiles = 200;
        if (file.head.contains(u"__label__"))
            return holdsFastText(file) &&
                   (file.head.startsWith(u"__label__") || !isSurelyATable(file, options, false));
        return files.size() <= mostFiles && !isNamedAsTable(file) && startsWithLabels(file) &&
               (files.size() == 1 || !options.layout.format.isEmpty() ||
                kindOfSet(file.relativePath.section('/', -1)) != SetKind::Other);
    };
    // The file that the sets were cut from often lies beside them.
    const bool isSplit = std::ranges::any_of(
        files, [&](const SourceFile& file) { return holds(file) && !setOfFile(file).isEmpty(); });
    std::vector<FileUse> uses;
    for (const SourceFile& file : files) {
        const bool isBareTest =
            isSplit && file.decoder == nullptr && mayBeADocument(file) && !file.head.contains(u"__label__") &&
            file.relativePath.section('/', -1).section('.', 0, 0).compare(u"test", Qt::CaseInsensitive) == 0;
        uses.push_back(isBareTest || (holds(file) && (!isSplit || !setOfFile(file).isEmpty()))
                           ? FileUse::Documents
                           : FileUse::None);
    }
    return uses;
}

Corpus readFastText(const SourceFiles& files, const Job& job)
{
    LineDocuments read;
    for (const SourceFile& file : files.documents) {
        const QString set = setOfFile(file);
        const bool hasBareLabels = startsWithLabels(file);
        const QStringList lines = linesOfFile(file, files.options.encoding, job);
        for (int index = 0; index < lines.size(); ++index) {
            job.throwIfCancelled();
            const FastTextLine line = hasBareLabels ? labelFirstLine(lines[index]) : fastTextLine(lines[index]);
            // As a list, several labels are sure to be taken for several.
            const QString label =
                line.labels.size() > 1 ? QString('[' + line.labels.join(',') + ']') : line.labels.value(0);
            if (!label.isEmpty() || !line.text.isEmpty())
                read.add(file, set, index + 1, line.text, label);
        }
    }
    return read.build(files, job);
}

} // namespace

Format fastTextFormat()
{
    return {.name = "fasttext",
            .title = "fastText",
            .read = readFastText,
            .classifyFiles = classifyFastTextFiles,
            .conventions = {.hasFreeAttributes = true}};
}

} // namespace ductus
