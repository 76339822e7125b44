// The verification problems of PAN 2013 to 2015. A problem is a folder with known01.txt, known02.txt and so on,
// and unknown.txt. Beside the problems lie truth.txt and, from 2014, contents.json and truth.json.
#include "core/base/wording.h"
#include "core/corpus/verification_problems.h"
#include "core/formats/readers/format.h"
#include "core/formats/readers/problem_collection.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ductus {
namespace {

QString lowerFileName(const SourceFile& file)
{
    return QFileInfo(file.path).fileName().toLower();
}

/// Only the unknown text beside it tells a problem from an author's folder.
bool isKnownText(const SourceFile& file)
{
    static const QRegularExpression name(R"(^known\d+\.txt$)");
    return lowerFileName(file).contains(name) &&
           (file.content || !QFileInfo(file.path).dir().entryList({"unknown.txt"}, QDir::Files).isEmpty());
}

bool accompaniesKnownTexts(const SourceFile& file)
{
    return QStringList{"unknown.txt", "truth.txt", "truth.json", "contents.json"}.contains(lowerFileName(file));
}

QString parentOf(const QString& relativePath)
{
    return relativePath.left(std::max<qsizetype>(0, relativePath.lastIndexOf('/')));
}

/// As contents.json names it, or else as the organisers' names of problems begin. Empty if neither says.
QString languageOfProblem(const QString& stated, const QString& problem)
{
    static const QMap<QString, QString> byName{
        {"english", "en"}, {"dutch", "nl"}, {"greek", "el"}, {"spanish", "es"}};
    static const QMap<QString, QString> byCode{{"EN", "en"}, {"EE", "en"}, {"DU", "nl"}, {"DE", "nl"},
                                               {"DR", "nl"}, {"GR", "el"}, {"SP", "es"}};
    static const QRegularExpression coded(R"(^([A-Z]{2})\d+$)");
    return byName.value(stated.trimmed().toLower(), byCode.value(coded.match(problem).captured(1)));
}

Gold truthInJson(const SourceFile& file)
{
    const QJsonDocument json = QJsonDocument::fromJson(file.text("UTF-8").toUtf8());
    if (!json["problems"].isArray())
        throw Error({file.path, 1}, tr("This is not JSON with a list of “problems”."), tr("Get a whole copy."));
    Gold truth{file.path};
    for (const QJsonValue problem : json["problems"].toArray())
        truth.rows.push_back({problem["name"].toString().trimmed(), problem["answer"].toVariant().toString()});
    return truth;
}

class ProblemFolders {
public:
    explicit ProblemFolders(const SourceFiles& files) : m_files(files)
    {
        for (const SourceFile& file : files.gold)
            m_others[{parentOf(file.relativePath), lowerFileName(file)}] = &file;
    }

    Corpus read(const Job& job)
    {
        QMap<QString, QMap<QString, std::vector<const SourceFile*>>> byCollection;
        for (const SourceFile& file : m_files.documents) {
            const QString folder = parentOf(file.relativePath);
            byCollection[parentOf(folder)][folder].push_back(&file);
        }
        std::vector<ProblemCollection> collections;
        for (const auto& [path, problems] : byCollection.asKeyValueRange()) {
            ProblemCollection& collection = collections.emplace_back(ProblemCollection{path});
            const SourceFile* contents = m_others.take({path, "contents.json"});
            const QString language =
                contents != nullptr ? QJsonDocument::fromJson(contents->bytes())["language"].toString() : "";
            for (const auto& [folder, known] : problems.asKeyValueRange()) {
                job.report(tr("Reading"), sizeOf(collection.unknown), sizeOf(problems));
                addProblem(collection, folder, known, language);
            }
            const SourceFile* json = m_others.take({path, "truth.json"});
            if (const SourceFile* lines = m_others.take({path, "truth.txt"}))
                collection.join(parseGold(lines->path, lines->text(m_files.options.encoding),
                                          {"answer", "problem"}, m_warnings),
                                m_warnings);
            else if (json != nullptr)
                collection.join(truthInJson(*json), m_warnings);
        }
        for (const SourceFile* file : std::as_const(m_others))
            m_warnings.push_back({{file->path, 1}, tr("Not read: the file is part of no problem.")});
        return corpusOfProblems(std::move(collections), std::move(m_warnings), job);
    }

private:
    void addProblem(ProblemCollection& collection, const QString& folder,
                    const std::vector<const SourceFile*>& known, const QString& language)
    {
        const QString name = normalised(QFileInfo(known[0]->path).absoluteDir().dirName());
        const SourceFile* unknown = m_others.take({folder, "unknown.txt"});
        if (unknown == nullptr)
            throw Error({known[0]->path}, tr("The problem %1 has no unknown.txt.").arg(inQuotes(name)),
                        tr("Open the folder of the problem or its collection, and check that it is whole."),
                        {ReadingOption::Format, "texts"});
        const auto documentOf = [&](const SourceFile& file, const QString& id) {
            Document document{id,
                              file.text(m_files.options.encoding),
                              {{attribute::file, file.relativePath}, {attribute::problem, name}},
                              {file.path, 1}};
            if (const QString code = languageOfProblem(language, name); !code.isEmpty())
                document.attributes[attribute::language] = code;
            return document;
        };
        for (const SourceFile* file : known)
            collection.known.push_back(documentOf(*file, name + '/' + QFileInfo(file->path).fileName()));
        collection.unknown.push_back(documentOf(*unknown, name));
    }

    const SourceFiles& m_files;
    QMap<std::pair<QString, QString>, const SourceFile*> m_others; ///< Not yet read, by folder and name.
    std::vector<Warning> m_warnings;
};

} // namespace

Format panVerificationFormat()
{
    return {.name = "pan-verification",
            .title = "PAN 2013–2015",
            .holdsDocuments = isKnownText,
            .holdsGold = accompaniesKnownTexts,
            .read = [](const SourceFiles& files, const Job& job) { return ProblemFolders(files).read(job); },
            .conventions = {.scoring = Scoring::Pan2013, .minorAttributes = {attribute::language}}};
}

} // namespace ductus
