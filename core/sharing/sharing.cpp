#include "core/sharing/sharing.h"

#include "core/analysis/audit/audit_redaction.h"
#include "core/base/sha256.h"
#include "core/corpus/revised_corpus.h"
#include "core/experiment/recipe.h"
#include "core/experiment/revised_runs.h"
#include "core/paper/pins.h"
#include "core/sharing/redacted_pins.h"
#include "core/sharing/redacted_readings.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace ductus {
namespace {

class StudyRedaction {
public:
    StudyRedaction(const Study& study, const SharingOptions& options, const Job& job)
        : m_study(study), m_corpus(*study.corpus), m_redactor(m_corpus, options, job), m_job(job),
          m_isChanged(m_corpus.size())
    {
    }

    Study redact() &&
    {
        const ReadingRedaction readings(m_study, m_redactor);
        const Runs runs = runsAsMade(m_study);
        for (const QString& system : systemsOf(runs))
            m_redactor.name(system);
        const CorpusPtr original = std::make_shared<const Corpus>(redactedOriginal());
        Study shared{
            .corpus = std::make_shared<const Corpus>(revisedCorpus(original, redactedLog(*original), m_job))};
        for (const int document : indices(m_corpus.size()))
            m_redactor.replace(m_corpus.key(document), shared.corpus->key(document));
        Runs made;
        for (const RunPtr& run : runs)
            made.push_back(std::make_shared<const Run>(redacted(*run, *shared.corpus)));
        const QStringList sources = sourcesOf(m_study.published);
        for (PublishedScore score : m_study.published) {
            score.system = m_redactor.name(score.system);
            score.task = m_redactor.name(score.task);
            const QString file = "scores" + QString::number(sources.indexOf(score.place.file) + 1);
            m_redactor.replace(std::exchange(score.place.file, file), file);
            shared.published.push_back(score);
        }
        shared = withRuns(std::move(shared), made);
        shared.annotations = redactedAnnotations();
        for (const DisplayNames names = displayNamesOf(m_study.annotations);
             const auto& [key, shown] : names.classes.names.asKeyValueRange()) {
            if (label(key) != key)
                m_redactor.replace(shown, label(key));
        }
        // Not the copy's own list, which may have another order, and keeps one of two runs that became alike.
        for (RunPtr& run : made)
            run = fittedToRevision(*shared.corpus, run);
        shared.annotations.paper = redactedPaper(m_study, made, [this](const QString& text) {
            m_job.throwIfCancelled();
            return m_redactor.text(text);
        });
        readings.addTo(shared.annotations);
        return shared;
    }

private:
    QString label(const QString& plain) const { return m_redactor.value(m_corpus.target, plain); }

    QString textAt(int document)
    {
        const QString plain = m_corpus.text(document);
        QString text = m_redactor.documentText(plain, document);
        m_isChanged[document] = char(text != plain);
        return text;
    }

    Task redacted(Task task)
    {
        task.name = m_redactor.name(task.name);
        task.target = m_redactor.name(task.target);
        task.genre = m_redactor.value(attribute::genre, task.genre);
        return task;
    }

    /// Its hash is of the redacted text, since the old one would confirm a guess at what was removed.
    Corpus redactedOriginal()
    {
        const Corpus& plain = originalOf(m_corpus);
        QStringList headings;
        for (const Column& column : plain.columns)
            headings.append(m_redactor.name(column.name));
        std::vector<Document> documents(plain.size());
        m_job.forEachRange(plain.size(), 64, [&](int begin, int end) {
            m_job.report(tr("Redacting"), begin, plain.size());
            for (int place = begin; place < end; ++place) {
                documents[place] = {m_redactor.id(place), textAt(place)};
                for (int index = 0; const Column& column : plain.columns)
                    documents[place].attributes[headings.at(index++)] =
                        m_redactor.value(column.name, column.valueOf(place));
            }
        });
        Corpus corpus = buildCorpus(documents, m_redactor.name(plain.target), m_job);
        corpus.name = "corpus";
        corpus.format = plain.format;
        corpus.language = m_corpus.language;
        const QString notice = QString(plain.notice).remove(redactionNotice).remove(sharingNotice).trimmed();
        corpus.notice =
            QStringList{m_redactor.text(notice), redactionNotice, sharingNotice}.join(' ').trimmed();
        corpus.conventions = plain.conventions;
        corpus.groups = plain.groups;
        for (QString& name : corpus.groups.attributes)
            name = m_redactor.name(name);
        corpus.lastLines = plain.lastLines;
        for (const Task& task : plain.tasks)
            corpus.tasks.push_back(redacted(task));
        // One about a file may quote any of it, and the copy has no files.
        for (const Warning& warning : plain.warnings) {
            if (warning.place.file.isEmpty())
                corpus.warnings.push_back({{}, m_redactor.text(warning.message)});
        }
        corpus.reading.sampleWords = plain.reading.sampleWords;
        for (const auto& [number, name] : plain.reading.classNames.asKeyValueRange())
            corpus.reading.classNames[number] = label(name);
        return corpus;
    }

    EditLog redactedLog(const Corpus& original)
    {
        EditLog log = editLogOf(m_corpus);
        int place = original.size();
        for (CorpusEdit& edit : log) {
            const int revision = revisionWithHash(m_corpus, edit.hash);
            edit.hash =
                revision == 0
                    ? original.hash
                    : QString(sha256Of(QString(original.hash + QString::number(revision)).toUtf8()).toHex());
            edit.label = label(edit.label);
            edit.oldLabel = label(edit.oldLabel);
            for (AddedDocument& document : edit.added) {
                m_job.throwIfCancelled();
                // Whoever undid adding a text does not mean to pass it on.
                const bool isWithdrawn = positionIn(m_corpus.revisions->withdrawn, place) >= 0;
                m_isChanged[place] = 1;
                document.id = m_redactor.id(place);
                document.text = isWithdrawn ? QString() : textAt(place);
                const QMap<QString, QString> attributes = std::exchange(document.attributes, {});
                for (const auto& [name, value] : attributes.asKeyValueRange()) {
                    if (!isWithdrawn || name == attribute::file || name == attribute::set)
                        document.attributes[m_redactor.name(name)] = m_redactor.value(name, value);
                }
                measureLength(document);
                ++place;
            }
        }
        return log;
    }

    /// Ductus wrote it, so it has no comments, and users' words are only in its strings.
    QString redactedRecipe(QString toml)
    {
        // A path tells of its owner's folders.
        static const QRegularExpression path(R"re(^(\s*file = )(?!'')(?!"")['"].*$)re",
                                             QRegularExpression::MultilineOption);
        toml.replace(path, R"(\1'vectors')");
        static const QRegularExpression string(
            R"re('{3}[\s\S]*?'{3}|"{3}[\s\S]*?"{3}|'[^'\n]*'|"(?:[^"\\\n]|\\.)*")re");
        QString redacted;
        qsizetype from = 0;
        for (const QRegularExpressionMatch& match : string.globalMatch(toml)) {
            redacted += toml.sliced(from, match.capturedStart() - from) + match.captured().front() +
                        m_redactor.text(match.captured().sliced(1).chopped(1)) + match.captured().back();
            from = match.capturedEnd();
        }
        redacted += toml.sliced(from);
        try {
            if (redacted != toml)
                parseRecipe(redacted, {});
            return redacted;
        } catch (const Error&) {
            return {}; // A name was one of its choices. The run stays, like one that was imported.
        }
    }

    Run redacted(Run run, const Corpus& shared)
    {
        m_job.throwIfCancelled();
        run.system = m_redactor.name(run.system);
        run.task = redacted(std::move(run.task));
        QStringList names = run.classes;
        for (QString& name : names)
            name = label(name) != name || m_corpus.classes().values.contains(name) ? label(name)
                                                                                   : m_redactor.name(name);
        if (names != run.classes)
            renameClassesOf(run, names);
        run.models.clear();
        run.curves.clear();
        run.surrogates = {};
        run.recipe = redactedRecipe(run.recipe);
        run.sourceRecipe = redactedRecipe(run.sourceRecipe);
        const int revision = revisionWithHash(m_corpus, run.corpusHash);
        run.corpusHash = revision == 0 ? originalOf(shared).hash : editLogOf(shared)[revision - 1].hash;
        // Their spans would fall on other words.
        std::erase_if(run.attributions, [&](const Attribution& span) {
            return span.document < 0 || span.document >= sizeOf(m_isChanged) || m_isChanged[span.document] != 0;
        });
        return run;
    }

    Annotations redactedAnnotations()
    {
        const Annotations& plain = m_study.annotations;
        Annotations annotations;
        for (const QString& tag : plain.tags) {
            annotations.tags.append(m_redactor.name(tag));
            annotations.tagged[annotations.tags.last()] = plain.tagged.value(tag);
        }
        for (const auto& [document, note] : plain.notes.asKeyValueRange())
            annotations.notes[document] = m_redactor.text(note, document);
        for (const QString& name : plain.filters.keys())
            m_redactor.name(name); // One may name another.
        for (const auto& [name, filter] : plain.filters.asKeyValueRange())
            annotations.filters[m_redactor.name(name)] = m_redactor.text(filter);
        return annotations;
    }

    const Study& m_study;
    const Corpus& m_corpus;
    Redactor m_redactor;
    const Job& m_job;
    std::vector<char> m_isChanged; ///< Per document.
};

std::map<QString, Selection> leftIn(const Study& study, const Job& job)
{
    const Corpus& corpus = *study.corpus;
    const Annotations& annotations = study.annotations;
    const auto textOf = [&](int document) {
        if (document == corpus.size())
            return (annotations.tags + annotations.filters.keys() + annotations.filters.values() +
                    systemsOf(runsAsMade(study)))
                .join('\n');
        QStringList parts{corpus.text(document), annotations.notes.value(document)};
        for (const Column& column : corpus.columns)
            parts.append(column.valueOf(document));
        return parts.join('\n');
    };
    std::map<QString, Selection> left = likelyPersonal(corpus.size() + 1, textOf, job);
    for (auto& [word, documents] : left)
        std::erase(documents, corpus.size());
    return left;
}

} // namespace

SharedStudy redactedStudy(const Study& study, const SharingOptions& options, const Job& job)
{
    SharedStudy shared{StudyRedaction(study, options, job).redact()};
    const QStringList identifying = identifyingAttributes(*study.corpus);
    for (const Column& column : study.corpus->columns) {
        const bool isKept = !identifying.contains(column.name) || options.keptAttributes.contains(column.name);
        (isKept ? shared.kept : shared.pseudonymised).append(column.name);
    }
    shared.lacksLayers = !study.corpus->layers.empty();
    shared.left = leftIn(shared.study, job);
    return shared;
}

QString describeSharing(const SharedStudy& shared)
{
    constexpr int most = 20;
    QStringList sentences;
    if (!shared.pseudonymised.isEmpty())
        sentences << tr("With pseudonyms: %1.").arg(listed(shared.pseudonymised, most));
    sentences << tr("Still there, less any names and contacts: %1.").arg(listed(shared.kept, most));
    if (const int excluded = sizeOf(excludedByUser(*shared.study.corpus)); excluded > 0)
        sentences << counted(excluded, "It holds %n excluded document too.",
                             "It holds %n excluded documents too.");
    if (shared.lacksLayers)
        sentences << tr("Layers and vectors are left out, since they would give away what was removed.");
    sentences << counted(sizeOf(shared.left), "%n word or number may still name someone.",
                         "%n words and numbers may still name someone.");
    return sentences.join(' ');
}

void requireFreeForCopy(const Study& study, const QString& path, bool mayReplace)
{
    const QFileInfo file(path);
    if (!file.dir().exists())
        throw Error({path}, tr("The study's folder does not exist."));
    if (!file.exists())
        return;
    if (file == QFileInfo(study.path) || file == QFileInfo(study.source))
        throw Error({path}, tr("The copy would replace the study itself."), tr("Choose a new file."));
    if (!isStudyFile(path))
        throw Error({path}, tr("This exists and is not a study."), tr("Choose a new file."));
    if (!mayReplace)
        throw Error({path}, tr("There is a study here already."), tr("Choose a new file."));
}

} // namespace ductus
