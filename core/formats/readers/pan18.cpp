// The cross-domain attribution problems of PAN 2018 and 2019. A problem is a folder with problem-info.json, a
// folder of texts for each candidate and one of unknown texts; collection-info.json lies above the problems.
#include "core/base/wording.h"
#include "core/corpus/verification_problems.h"
#include "core/formats/readers/format.h"
#include "core/formats/tables/gold.h"
#include "core/text/decoding.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

bool hasJsonKey(const SourceFile& file, const QString& key)
{
    static const QRegularExpression opening(R"(^\s*[\[{])");
    return file.head.contains(opening) && file.head.contains('"' + key + '"');
}

bool describesProblem(const SourceFile& file)
{
    return hasJsonKey(file, "candidate-authors");
}

bool isProblemText(const SourceFile& file)
{
    return file.relativePath.contains('/') && file.relativePath.endsWith(".txt", Qt::CaseInsensitive);
}

/// The texts are plain, and only a problem's description says what they are. So they come with its truth.
bool accompaniesProblem(const SourceFile& file)
{
    return isProblemText(file) || hasJsonKey(file, "true-author") || hasJsonKey(file, "problem-name");
}

QJsonDocument problemJson(const SourceFile& file)
{
    const QByteArray bytes = file.text("UTF-8").toUtf8();
    QJsonParseError failure;
    QJsonDocument json = QJsonDocument::fromJson(bytes, &failure);
    if (failure.error != QJsonParseError::NoError)
        throw Error({file.path, 1 + int(bytes.left(failure.offset).count('\n'))},
                    tr("This is not valid JSON: %1.").arg(failure.errorString()));
    return json;
}

QString requiredText(const QJsonValue& entry, const QString& key, const SourceFile& file)
{
    QString text = entry[key].toString().trimmed();
    if (text.isEmpty())
        throw Error({file.path}, tr("An entry has no %1.").arg(inQuotes(key)));
    return text;
}

struct AttributionProblem {
    QString name;
    QString folder; ///< Within the source, with its final slash.
    QString language;
    QString encoding;
    Fold fold;
    bool isOpen = false;
};

class Pan18Reader {
public:
    explicit Pan18Reader(const SourceFiles& files) : m_files(files)
    {
        for (const SourceFile& file : files.gold)
            m_unread[file.relativePath.left(file.relativePath.lastIndexOf('/') + 1)].push_back(&file);
    }

    Corpus read(const Job& job)
    {
        readCollections();
        std::vector<AttributionProblem> problems;
        for (const SourceFile& file : m_files.documents) {
            job.report(tr("Reading"), sizeOf(problems), sizeOf(m_files.documents));
            AttributionProblem problem = readProblem(file);
            if (std::ranges::count(problems, problem.name, &AttributionProblem::name) > 0)
                throw Error({file.path, 1}, tr("Two problems are named %1.").arg(inQuotes(problem.name)),
                            tr("Open the folder of one collection."));
            problems.push_back(std::move(problem));
        }
        for (const std::vector<const SourceFile*>& files : std::as_const(m_unread)) {
            for (const SourceFile* file : files)
                m_warnings.push_back({{file->path, 1}, tr("Not read: the file is part of no problem.")});
        }

        // Tasks keep the names of the answer files; all that looks across problems must tell their people
        // apart.
        const bool several = problems.size() > 1;
        for (Document& document : m_documents) {
            if (several && document.attributes.contains(attribute::author))
                document.attributes[attribute::person] =
                    document.attributes[attribute::problem] + '/' + document.attributes[attribute::author];
        }
        Corpus corpus = buildCorpus(m_documents, several ? attribute::person : attribute::author, job);
        for (const AttributionProblem& problem : problems)
            corpus.tasks.push_back({.name = problem.name,
                                    .target = attribute::author,
                                    .kind = problem.isOpen ? TaskKind::Open : TaskKind::Closed,
                                    .folds = {problem.fold}});
        if (std::ranges::count(problems, problems[0].language, &AttributionProblem::language) ==
            sizeOf(problems))
            corpus.language = problems[0].language;
        corpus.warnings = std::move(m_warnings);
        return corpus;
    }

private:
    std::vector<const SourceFile*> takeFiles(const QString& folder,
                                             const std::function<bool(const SourceFile&)>& wanted)
    {
        std::vector<const SourceFile*> taken;
        std::erase_if(m_unread[folder], [&](const SourceFile* file) {
            if (wanted(*file))
                taken.push_back(file);
            return !taken.empty() && taken.back() == file;
        });
        return taken;
    }

    std::vector<const SourceFile*> takeJson(const QString& folder, const QString& key)
    {
        return takeFiles(folder,
                         [&](const SourceFile& file) { return !isProblemText(file) && hasJsonKey(file, key); });
    }

    void readCollections()
    {
        const auto add = [&](const SourceFile& file) {
            for (const QJsonValue entry : problemJson(file).array())
                m_collection[requiredText(entry, "problem-name", file)] = entry.toObject();
        };
        for (const QString& folder : m_unread.keys()) {
            for (const SourceFile* file : takeJson(folder, "problem-name"))
                add(*file);
        }
        const SourceFile& first = m_files.documents[0];
        const QString above =
            QDir::cleanPath(QFileInfo(first.path).absolutePath() + "/../collection-info.json");
        if (m_collection.isEmpty() && !first.content && QFileInfo(above).isFile())
            add({above});
    }

    AttributionProblem readProblem(const SourceFile& file)
    {
        AttributionProblem problem{normalised(QFileInfo(file.path).absoluteDir().dirName()),
                                   file.relativePath.left(file.relativePath.lastIndexOf('/') + 1)};
        const QJsonObject listing = m_collection.value(problem.name);
        problem.language = listing["language"].toString().trimmed().toLower();
        if (problem.language == "sp") // The organisers' code for Spanish.
            problem.language = "es";
        problem.encoding = m_files.options.encoding == "UTF-8" ? listing["encoding"].toString("UTF-8")
                                                               : m_files.options.encoding;
        if (problem.language.isEmpty())
            m_warnings.push_back(
                {{file.path, 1}, tr("No collection-info.json gives the language of %1.").arg(problem.name)});

        const QJsonObject description = problemJson(file).object();
        QSet<QString> candidates;
        for (const QJsonValue entry : description["candidate-authors"].toArray()) {
            const QString candidate = requiredText(entry, "author-name", file);
            candidates.insert(candidate);
            for (const int document : readTexts(problem, candidate, "training", file)) {
                m_documents[document].id.prepend(candidate + '/');
                m_documents[document].attributes[attribute::author] = candidate;
                problem.fold.training.push_back(document);
            }
        }
        if (candidates.isEmpty())
            throw Error({file.path, 1}, tr("The problem lists no candidate."));
        problem.fold.test = readTexts(problem, requiredText(description, "unknown-folder", file), "test", file);
        const bool hasFandoms = readFandoms(problem);
        if (!readTruth(problem, candidates)) {
            problem.isOpen = hasFandoms;
            const QString message =
                hasFandoms
                    ? tr("%1 has no ground truth: it can be predicted, but not scored. It is taken to be "
                         "open, as it has the fandom-info.json of PAN 2019.")
                    : tr("%1 has no ground truth: it can be predicted, but not scored. It is taken to be "
                         "closed, as in PAN 2018.");
            m_warnings.push_back({{file.path, 1}, message.arg(problem.name)});
        }
        return problem;
    }

    Selection readTexts(const AttributionProblem& problem, const QString& folder, const QString& role,
                        const SourceFile& description)
    {
        Selection documents;
        for (const SourceFile* file : takeFiles(problem.folder + folder + '/', isProblemText)) {
            documents.push_back(sizeOf(m_documents));
            Document document{file->relativePath.section('/', -1),
                              file->text(problem.encoding),
                              {{attribute::file, file->relativePath},
                               {attribute::set, problem.name + '-' + role},
                               {attribute::problem, problem.name}},
                              {file->path, 1}};
            if (!problem.language.isEmpty())
                document.attributes[attribute::language] = problem.language;
            m_documents.push_back(std::move(document));
        }
        if (documents.empty())
            throw Error({description.path, 1}, tr("There are no texts in the folder %1.").arg(inQuotes(folder)),
                        tr("Open the folder of the problem or its collection, and check that it is whole."));
        return documents;
    }

    bool readFandoms(const AttributionProblem& problem)
    {
        QHash<QString, QString> fandoms;
        for (const SourceFile* file : takeJson(problem.folder, "fandom")) {
            for (const QJsonValue entry : problemJson(*file).array())
                fandoms[entry["true-author"].toString() + '/' + entry["known-text"].toString()] =
                    entry["fandom"].toString();
        }
        for (const int known : problem.fold.training) {
            Document& document = m_documents[known];
            if (const QString fandom = fandoms.value(document.id.section('.', 0, -2)); !fandom.isEmpty())
                document.attributes["fandom"] = fandom;
        }
        return !fandoms.isEmpty();
    }

    bool readTruth(AttributionProblem& problem, const QSet<QString>& candidates)
    {
        const std::vector<const SourceFile*> files = takeJson(problem.folder, "ground_truth");
        std::vector<Document*> unknown;
        for (const int document : problem.fold.test)
            unknown.push_back(&m_documents[document]);
        for (const SourceFile* file : files) {
            Gold gold{file->path};
            QSet<QString> strangers;
            for (const QJsonValue entry : problemJson(*file)["ground_truth"].toArray()) {
                const QString author = requiredText(entry, "true-author", *file);
                if (author != unknownAuthor && !candidates.contains(author) && !strangers.contains(author)) {
                    strangers.insert(author);
                    m_warnings.push_back(
                        {{file->path},
                         tr("The true author %1 is no candidate, and so counts as an outsider.")
                             .arg(inQuotes(author))});
                }
                problem.isOpen = problem.isOpen || !candidates.contains(author);
                gold.rows.push_back({requiredText(entry, "unknown-text", *file), author});
            }
            joinGold(gold, unknown, attribute::author, m_warnings);
        }
        return !files.empty();
    }

    const SourceFiles& m_files;
    QMap<QString, std::vector<const SourceFile*>> m_unread; ///< By folder.
    QHash<QString, QJsonObject> m_collection;               ///< By problem.
    std::vector<Document> m_documents;
    std::vector<Warning> m_warnings;
};

} // namespace

Format pan18Format()
{
    return {.name = "pan18",
            .title = "PAN 2018/2019",
            .holdsDocuments = describesProblem,
            .holdsGold = accompaniesProblem,
            .read = [](const SourceFiles& files, const Job& job) { return Pan18Reader(files).read(job); },
            .refusesEmptyFiles = true,
            .conventions = {.scoring = Scoring::Pan2018,
                            .hasProblems = true,
                            .minorAttributes = {attribute::person, attribute::language, attribute::problem}}};
}

} // namespace ductus
