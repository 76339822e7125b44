#include "core/corpus/editing.h"

#include "core/base/sha256.h"
#include "core/base/wording.h"
#include "core/corpus/grouping.h"
#include "core/corpus/revised_corpus.h"
#include "core/corpus/size_limits.h"
#include "core/text/decoding.h"

namespace ductus {
namespace {

void requireEffect(const Corpus& corpus, const CorpusEdit& edit)
{
    const EditStacks stacks = editStacksOf(corpus);
    if (edit.kind == CorpusEdit::Undo && stacks.done.empty())
        throw Error(tr("There is no edit to undo."));
    if (edit.kind == CorpusEdit::Redo && stacks.undone.empty())
        throw Error(tr("There is no edit to redo."));
    if (edit.kind == CorpusEdit::Undo || edit.kind == CorpusEdit::Redo)
        return;
    if (edit.documents.empty())
        throw Error(tr("This would change no document."));
    if (edit.kind == CorpusEdit::Exclude && sizeOf(edit.documents) == corpus.includedCount())
        throw Error(tr("This would exclude every document."), tr("Choose fewer."));
    // Keys and tasks are made of these two.
    if ((edit.kind == CorpusEdit::Add || edit.kind == CorpusEdit::Relabel) &&
        (corpus.target == attribute::set || corpus.target == attribute::file))
        throw Error(tr("The target is %1, which cannot be edited.").arg(inQuotes(corpus.target)),
                    tr("Open the corpus with another target."));
    const bool changesLabels =
        edit.kind == CorpusEdit::Relabel || edit.kind == CorpusEdit::Rename || edit.kind == CorpusEdit::Merge;
    if (changesLabels && corpus.conventions.hasProblems && corpus.target == attribute::person)
        throw Error(tr("Each problem has its own candidates, so the labels of a collection cannot be edited."),
                    tr("Open the folder of one problem."));
}

QString hashAfter(const Corpus& corpus, const CorpusEdit& edit)
{
    const EditLog& log = editLogOf(corpus);
    const auto [done, undone] = editStacksOf(corpus);
    if (edit.kind == CorpusEdit::Undo)
        return done.size() > 1 ? log[done[done.size() - 2]].hash : originalOf(corpus).hash;
    if (edit.kind == CorpusEdit::Redo)
        return log[undone.back()].hash;
    CorpusEdit timeless = edit;
    timeless.time = {};
    Sha256 hash;
    hash.add(QString(corpus.hash + ':' + QString::number(corpus.size())).toUtf8());
    hash.add(storedEdit(timeless));
    return hash.result().toHex();
}

/// Finds the copies and last lines of `added`, the last documents of `revised`.
void findRelatives(std::vector<AddedDocument>& added, Corpus revised, const Job& job)
{
    const std::vector<int> originals = revised.groups.originals;
    const std::vector<int> lastLines = revised.lastLines;
    const int first = revised.size() - sizeOf(added);
    findGroups(revised, noGroups, true, job);
    for (int place = first; AddedDocument & document : added) {
        // Numbers that the earlier documents have already must stay in use.
        const int original = revised.groups.originals.empty() ? place : revised.groups.originals[place];
        document.original = original < first && !originals.empty() ? originals[original] : original;
        const int line = revised.lastLines[place];
        document.lastLine = line >= 0 && line < first && lastLines[line] >= 0 ? lastLines[line] : line;
        ++place;
    }
}

void warnOfAdditions(const Corpus& revised, const CorpusEdit& edit, std::vector<Warning>& warnings)
{
    Selection used;
    for (const Task& task : revised.tasks)
        used = united(used, united(task.training(), task.test()));
    if (const int idle = sizeOf(without(edit.documents, used)); idle > 0) {
        const bool hasGenres = !revised.tasks.empty() && !revised.tasks[0].genre.isEmpty();
        warnings.push_back(
            {{},
             tr("No task uses %1 of these.").arg(formatCount(idle)) + ' ' +
                 (revised.conventions.hasProblems ? tr("Each problem of this corpus keeps its own documents.")
                  : hasGenres                     ? tr("A labelled document needs a genre to be trained on.")
                              : tr("A task needs labelled documents of at least two classes."))});
    }
    QStringList copies;
    for (int index = 0; index < sizeOf(edit.added); ++index) {
        if (const int original = edit.added[index].original; original < edit.documents[0])
            copies.append(tr("%1 of %2").arg(revised.key(edit.documents[index]), revised.key(original)));
    }
    if (!copies.isEmpty())
        warnings.push_back(
            {{}, tr("The study had copies or near duplicates already: %1.").arg(listed(copies, 3))});
}

} // namespace

CorpusPtr withEdit(const CorpusPtr& corpus, CorpusEdit edit, std::vector<Warning>& warnings, const Job& job)
{
    job.report(tr("Editing the corpus"));
    requireEffect(*corpus, edit);
    job.forEach(sizeOf(edit.added), [&](int index) { measureLength(edit.added[index]); });
    edit.time = QDateTime::currentDateTimeUtc();
    edit.time.setSecsSinceEpoch(edit.time.toSecsSinceEpoch());
    edit.hash = hashAfter(*corpus, edit);

    const CorpusPtr original = corpus->revisions ? corpus->revisions->original : corpus;
    EditLog log = editLogOf(*corpus);
    log.push_back(std::move(edit));
    CorpusEdit& latest = log.back();
    if (!latest.added.empty())
        findRelatives(latest.added, revisedCorpus(original, log, job), job);
    Corpus revised = revisedCorpus(original, log, job);
    revised.language = corpus->language;
    if (latest.added.empty()) {
        revised.index = corpus->index;
        revised.ranks = corpus->ranks;
    }

    if (revised.classes().values.size() > maxCorpusClasses)
        throw Error(
            tr("The corpus would have more classes than the limit of %1.").arg(formatCount(maxCorpusClasses)));
    if (latest.kind != CorpusEdit::Rename && !latest.label.isEmpty() &&
        !corpus->classes().values.contains(latest.label))
        warnings.push_back({{}, tr("%1 is a new class.").arg(inQuotes(latest.label))});
    if (latest.kind == CorpusEdit::Add)
        warnOfAdditions(revised, latest, warnings);
    return std::make_shared<const Corpus>(std::move(revised));
}

QString labelFrom(const QString& typed)
{
    const QString label = normalised(typed).simplified();
    return label == u"?" ? QString() : label;
}

CorpusEdit editToRelabel(const Corpus& corpus, const Selection& documents, const QString& label)
{
    const Column& classes = corpus.classes();
    const QString wanted = classes.values.contains(label) ? label : labelFrom(label);
    return {CorpusEdit::Relabel,
            where(without(documents, corpus.excluded),
                  [&](int document) { return classes.valueOf(document) != wanted; }),
            wanted};
}

CorpusEdit editToRename(const Corpus& corpus, const QString& from, const QString& to)
{
    const QStringList& classes = corpus.classes().values;
    if (!classes.contains(from))
        throw Error(tr("The corpus has no class %1.").arg(inQuotes(from)), suggest(from, classes));
    const QString name = classes.contains(to) ? to : labelFrom(to);
    if (name.isEmpty() || name == from)
        throw Error(tr("The class needs another name."));
    return {classes.contains(name) ? CorpusEdit::Merge : CorpusEdit::Rename,
            corpus.classes().split(corpus.all())[classes.indexOf(from)], name, from};
}

CorpusEdit editToExclude(const Corpus& corpus, const Selection& documents)
{
    return {CorpusEdit::Exclude, without(documents, corpus.excluded)};
}

CorpusEdit editToInclude(const Corpus& corpus, const Selection& documents)
{
    return {CorpusEdit::Include, intersected(documents, excludedByUser(corpus))};
}

} // namespace ductus
