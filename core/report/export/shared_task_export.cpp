#include "core/report/export/shared_task_export.h"

#include "core/base/files.h"
#include "core/base/wording.h"
#include "core/report/export/export_files.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// The documents that some task tests and none trains on.
Selection heldOutDocuments(const Corpus& corpus)
{
    Selection tested;
    Selection trained;
    for (const Task& task : corpus.tasks) {
        tested = united(tested, task.test());
        trained = united(trained, task.training());
    }
    // A test set that was opened without its training set is in no task, or is cross-validated.
    const Column& sets = corpus.column(attribute::set);
    return united(without(tested, trained), where(corpus.all(), [&](int document) {
                      return sets.valueOf(document).compare("test", Qt::CaseInsensitive) == 0;
                  }));
}

/// The sets of a PAN 2011 export by name. A document can be in one only, so a task whose documents an earlier
/// one has taken is left out.
QMap<QString, Selection> pan11SetsOf(const Corpus& corpus, const Selection& documents)
{
    QMap<QString, Selection> sets;
    if (corpus.conventions.scoring == Scoring::Pan2011) {
        for (const int document : documents)
            sets[corpus.column(attribute::set).valueOf(document)].push_back(document);
        return sets;
    }
    static const QRegularExpression role("^(test|dev|valid(ation)?)$",
                                         QRegularExpression::CaseInsensitiveOption);
    Selection rest = documents;
    for (const Task& task : corpus.tasks) {
        const Selection training = intersected(task.training(), documents);
        const Selection test = intersected(task.test(), documents);
        const QString stem = QString(task.name).remove(role);
        const bool isFree = intersected(training, rest) == training || sets.value(stem + "Train") == training;
        if (task.setting == Setting::CrossValidation || training.empty() || test.empty() || !isFree ||
            intersected(test, rest) != test)
            continue;
        sets[stem + "Train"] = training;
        // The tasks "test" and "dev" have the same stem.
        const QString openName = (sets.contains(stem + "Test+") ? task.name : QString(stem + "Test")) + '+';
        sets[task.kind == TaskKind::Closed ? task.name : openName] = test;
        rest = without(rest, united(training, test));
    }
    if (!rest.empty())
        sets[sets.isEmpty() ? "Train" : "OtherTrain"] = rest;
    return sets;
}

} // namespace

QStringList writeAsGxg(const SharedTaskExport& exported, const QDir& folder, const Job& job)
{
    static const QRegularExpression markup(R"(</doc>|<doc\s[^<>]*\b(id|genre|gender)\s*=)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression goldLabel(R"(\A[^\s",;]+\z)",
                                              QRegularExpression::UseUnicodePropertiesOption);
    const Corpus& corpus = exported.corpus;
    const Column* genres = corpus.findColumn(attribute::genre);
    const auto genreOf = [&](int document) {
        return genres != nullptr && genres->has(document) ? exported.mask.value(*genres, document) : "all";
    };
    const Selection test = heldOutDocuments(corpus);
    ExportFiles::Layout layout;
    for (const int document : exported.documents) {
        const QString set = positionIn(test, document) >= 0 ? "Test" : "Training";
        layout[set + "/GxG_" + safeFileName(genreOf(document)) + ".txt"].push_back(document);
    }

    ExportFiles files(exported, "GxG", layout);
    // Folds keep an author's documents together, so the tasks depend on it.
    const Column* authors = corpus.authors() == &corpus.classes() ? nullptr : corpus.authors();
    for (const auto& [path, documents] : layout.asKeyValueRange()) {
        job.throwIfCancelled();
        const bool hasGold = path.startsWith("Test/") && !corpus.classes().valuesIn(documents).isEmpty();
        for (const int document : documents) {
            const QString label = exported.label(document);
            if (hasGold && !label.contains(goldLabel))
                throw files.refusal(document, tr("gold needs a label of one word for every test document"));
            QString tag = "<doc" + files.attribute(document, "id", files.id(document)) +
                          files.attribute(document, "genre", genreOf(document)) +
                          files.attribute(document, "gender", hasGold || label.isEmpty() ? "?" : label);
            if (authors != nullptr && authors->has(document))
                tag += files.attribute(document, "author", exported.mask.value(*authors, document));
            files.add(path, tag + '>' + files.body(document, markup) + "</doc>\n");
            if (hasGold)
                files.add("Gold/test_" + safeFileName(genreOf(document)) + ".gold",
                          files.id(document) + '\t' + label + '\n');
        }
    }
    if (corpus.target != "gender")
        files.note(tr("The %1 was written as the gender, the one label that GxG has.").arg(corpus.target));
    return files.finish(folder, job);
}

QStringList writeAsPan11(const SharedTaskExport& exported, const QDir& folder, const Job& job)
{
    static const QRegularExpression markup(R"(</body>|<text\s+file\s*=)",
                                           QRegularExpression::CaseInsensitiveOption);
    const Corpus& corpus = exported.corpus;
    const QMap<QString, Selection> sets = pan11SetsOf(corpus, exported.documents);
    ExportFiles::Layout layout;
    for (auto set = sets.begin(); set != sets.end(); ++set)
        layout[safeFileName(set.key()) + ".xml"] = set.value();

    ExportFiles files(exported, "PAN 2011", layout);
    const Selection test = heldOutDocuments(corpus);
    for (const auto& [path, documents] : layout.asKeyValueRange()) {
        job.throwIfCancelled();
        const bool isTest = !path.endsWith("Train.xml") && !intersected(documents, test).empty();
        const bool hasTruth = isTest && !corpus.classes().valuesIn(documents).isEmpty();
        QString truth;
        files.add(path, isTest ? "<testing>\n" : "<training>\n");
        for (const int document : documents) {
            const QString label = exported.label(document);
            if (hasTruth && label.isEmpty())
                throw files.refusal(document, tr("ground truth needs a label for every test document"));
            const QString opening = "<text" + files.attribute(document, "file", files.id(document)) + ">\n";
            const QString author =
                label.isEmpty() ? QString() : "<author" + files.attribute(document, "id", label) + "/>\n";
            files.add(path, opening + (isTest ? QString() : author) + "<body>" + files.body(document, markup) +
                                "</body>\n</text>\n");
            truth += opening + author + "</text>\n";
        }
        files.add(path, isTest ? "</testing>\n" : "</training>\n");
        if (hasTruth)
            files.add("GroundTruth" + path, "<results>\n" + truth + "</results>\n");
    }
    if (corpus.target != attribute::author)
        files.note(tr("The %1 was written as the author, the one label that PAN 2011 has.").arg(corpus.target));
    return files.finish(folder, job);
}

} // namespace ductus
