// A document on each line of a file, and its label on the same line of another. A third may name the classes.

#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/formats/readers/line_documents.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/tables/gold.h"

#include <QRegularExpression>

#include <algorithm>

namespace ductus {
namespace {

/// What a file's name says: "train_text.txt" and "train.labels" have the same `rest`.
struct ParallelName {
    QString rest;
    QString textWord;
    bool saysLabels = false;
};

ParallelName parallelNameOf(const SourceFile& file)
{
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    static const QStringList textWords{"text", "texts", "sentences", "sents", "tweets", "reviews",
                                       "docs", "data",  "x",         "seq",   "in",     "input"};
    static const QStringList labelWords{"label",   "labels", "lab",     "y",    "target",
                                        "targets", "class",  "classes", "gold", "truth"};
    const qsizetype slash = file.relativePath.lastIndexOf('/') + 1;
    ParallelName name{file.relativePath.first(slash)};
    for (const QString& typed : file.relativePath.sliced(slash).split(gap, Qt::SkipEmptyParts)) {
        const QString word = typed.toLower();
        if (labelWords.contains(word))
            name.saysLabels = true;
        else if (textWords.contains(word))
            name.textWord += word;
        else if (word != u"txt")
            name.rest += word + ' ';
    }
    return name;
}

bool isClassMapping(const SourceFile& file)
{
    static const QRegularExpression name(
        R"((?i)(^|/|[_.-])(mapping|(label|class)[_-]?(map(ping)?|names)|id2label|classes|labels)(\.(txt|tsv|csv))?$)");
    return file.relativePath.contains(name) && file.size() < textHeadBytes;
}

std::vector<FileUse> classifyParallelFiles(const std::vector<SourceFile>& files, const ReadOptions& options)
{
    constexpr std::size_t mostFiles = 500;
    const bool isChosen = !options.layout.format.isEmpty();
    std::vector<FileUse> uses(files.size(), FileUse::None);
    if (files.size() > mostFiles && !isChosen)
        return uses;
    std::vector<ParallelName> names;
    std::ranges::transform(files, std::back_inserter(names), parallelNameOf);
    const auto mayHoldTexts = [&](int index) {
        const SourceFile& file = files[index];
        return !names[index].saysLabels && file.decoder == nullptr && !isClassMapping(file) &&
               (isChosen || !isSurelyATable(file, options, false));
    };
    QHash<QString, int> labelFiles;
    for (int index = 0; index < sizeOf(files); ++index) {
        if (names[index].saysLabels && holdsOneLabelALine(files[index].head))
            labelFiles[names[index].rest] = index;
    }
    QStringList textWords;
    for (int index = 0; index < sizeOf(files); ++index) {
        if (labelFiles.contains(names[index].rest) && mayHoldTexts(index)) {
            uses[index] = FileUse::Documents;
            uses[labelFiles[names[index].rest]] = FileUse::Gold;
            textWords.append(names[index].textWord);
        }
    }
    for (int index = 0; index < sizeOf(files); ++index) {
        const bool isBare = textWords.isEmpty() ? isChosen
                                                : textWords.contains(names[index].textWord) &&
                                                      !setOfFile(files[index]).isEmpty() &&
                                                      !holdsOneLabelALine(files[index].head);
        if (uses[index] == FileUse::None && isBare && mayHoldTexts(index) &&
            !files[index].head.contains(QChar()))
            uses[index] = FileUse::Documents;
        else if (uses[index] == FileUse::None && !textWords.isEmpty() && isClassMapping(files[index]))
            uses[index] = FileUse::Gold;
    }
    return uses;
}

/// Lines of a number and a name in either order, or of names alone, which count from `first`.
QMap<QString, QString> classNamesIn(const QStringList& lines, int first)
{
    static const QRegularExpression numberFirst(R"(^\s*(?<number>-?\d+)[\s,;:=]+(?<name>.*\S))");
    static const QRegularExpression numberLast(R"(^\s*(?<name>.*?\S)\s*[\t,;:=]\s*(?<number>-?\d+)\s*$)");
    QMap<QString, QString> names;
    for (const QString& line : lines) {
        const QRegularExpressionMatch match =
            (line.contains(numberFirst) ? numberFirst : numberLast).match(line);
        if (match.hasMatch())
            names[match.captured("number")] = match.captured("name");
    }
    for (int index = 0, count = names.isEmpty() ? sizeOf(lines) : 0; index < count; ++index)
        names[QString::number(first + index)] = lines[index].trimmed();
    return names;
}

/// Returns the names by their numbers; none if the labels are not numbers.
QMap<QString, QString> nameClasses(std::vector<Document>& documents, const SourceFile& mapping,
                                   const QStringList& lines)
{
    QSet<QString> labels;
    for (const Document& document : documents)
        labels.insert(document.attributes.value("label"));
    labels.remove({});
    if (!std::ranges::all_of(labels, [](const QString& label) { return numberIn(label).has_value(); }))
        return {};
    const bool countsFromOne = !labels.contains("0") && labels.contains(QString::number(lines.size()));
    const QMap<QString, QString> names = classNamesIn(lines, int(countsFromOne));
    for (Document& document : documents) {
        QString& label = document.attributes["label"];
        if (!names.contains(label) && !label.isEmpty() && label != u"-1")
            throw Error({mapping.path},
                        tr("The label %1 has no name in this list of classes.").arg(inQuotes(label)),
                        tr("Add it, or move the list away."));
        label = names.value(label, label);
    }
    return names;
}

/// Where no file holds labels, "pos.txt" and "reviews.pos" hold a class each: what their names do not share.
QString classNamedBy(const SourceFile& file, const std::vector<SourceFile>& all)
{
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    QStringList words = file.relativePath.split(gap, Qt::SkipEmptyParts);
    words.removeIf([&](const QString& word) {
        const auto hasIt = [&](const SourceFile& each) { return each.relativePath.split(gap).contains(word); };
        return kindOfSet(word) != SetKind::Other || std::ranges::all_of(all, hasIt);
    });
    return words.join('_');
}

void addParallelLines(LineDocuments& read, const SourceFile& file, const SourceFile* labelFile,
                      const SourceFiles& files, const Job& job)
{
    const QStringList texts = linesOfFile(file, files.options.encoding, job);
    QStringList labels =
        labelFile != nullptr ? linesOfFile(*labelFile, files.options.encoding, job) : QStringList();
    if (labelFile != nullptr && labels.size() != texts.size())
        throw Error({labelFile->path},
                    tr("The labels have %1, but %2 has %3.")
                        .arg(counted(labels.size(), "%n line", "%n lines"), file.relativePath,
                             counted(texts.size(), "%n line", "%n lines")),
                    tr("Each text must be on one line, and its label on the same line."));
    if (files.gold.empty())
        labels.fill(classNamedBy(file, files.documents), texts.size());
    const QString set = setOfFile(file);
    for (int index = 0; index < texts.size(); ++index) {
        job.throwIfCancelled();
        const QString label = idIn(labels.value(index));
        if (!texts.at(index).trimmed().isEmpty() || (labelFile != nullptr && !label.isEmpty()))
            read.add(file, set, index + 1, texts.at(index), label);
    }
}

Corpus readParallelFiles(const SourceFiles& files, const Job& job)
{
    LineDocuments read;
    QSet<const SourceFile*> paired;
    for (const SourceFile& file : files.documents) {
        const auto found =
            std::ranges::find_if(files.gold, [rest = parallelNameOf(file).rest](const SourceFile& other) {
                return parallelNameOf(other).saysLabels && parallelNameOf(other).rest == rest;
            });
        const SourceFile* labelFile = found == files.gold.end() ? nullptr : &*found;
        if (labelFile != nullptr && paired.contains(labelFile))
            throw Error({labelFile->path},
                        tr("These labels could be those of several files, such as %1.").arg(file.relativePath),
                        tr("Keep one file of texts for them."));
        paired.insert(labelFile);
        addParallelLines(read, file, labelFile, files, job);
    }
    std::vector<const SourceFile*> mappings;
    for (const SourceFile& file : files.gold) {
        if (!paired.contains(&file))
            mappings.push_back(&file);
    }
    if (mappings.size() > 1)
        throw Error({mappings[1]->path},
                    tr("This is a second list of classes, beside %1.").arg(mappings[0]->relativePath),
                    tr("Open the folder of one corpus."));
    QMap<QString, QString> classNames;
    if (!mappings.empty())
        classNames =
            nameClasses(read.documents, *mappings[0], linesOfFile(*mappings[0], files.options.encoding, job));
    Corpus corpus = read.build(files, job);
    corpus.reading.classNames = classNames;
    corpus.reading.labelsFrom = files.gold.empty() ? "names" : "";
    for (const SourceFile& file : files.gold)
        corpus.reading.labelFiles.append(file.relativePath);
    return corpus;
}

} // namespace

Format parallelFilesFormat()
{
    return {.name = "lines",
            .title = tr("one text a line"),
            .read = readParallelFiles,
            .classifyFiles = classifyParallelFiles,
            .conventions = {.hasFreeAttributes = true}};
}

} // namespace ductus
