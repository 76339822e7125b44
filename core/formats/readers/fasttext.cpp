// fastText's training files: a document on each line, with its label as in "__label__ann".

#include "core/formats/readers/line_documents.h"
#include "core/formats/readers/table_files.h"

#include <QRegularExpression>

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
        return holdsFastText(file) &&
               (file.head.startsWith(u"__label__") || !isSurelyATable(file, options, false));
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
        const QStringList lines = linesOfFile(file, files.options.encoding, job);
        for (int index = 0; index < lines.size(); ++index) {
            job.throwIfCancelled();
            const FastTextLine line = fastTextLine(lines[index]);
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
