// PAN author profiling: one XML file of posts for each author, and a truth file for each folder.
#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/formats/decoders/html_text.h"
#include "core/formats/readers/pan_profiling_truth.h"
#include "core/formats/tables/gold.h"
#include "core/formats/tables/label_spellings.h"
#include "core/text/decoding.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

namespace ductus {
namespace {

bool holdsAuthorProfile(const SourceFile& file)
{
    static const QRegularExpression start(R"(^\s*(<[?!][^>]*>\s*)*<author\b[^>]*>\s*<(document|conversation))",
                                          QRegularExpression::CaseInsensitiveOption);
    return file.head.contains(start);
}

/// Blogs, reviews and some years' tweets are stored as HTML. Where any post has tags, entities are HTML's too.
void removeMarkup(QStringList& posts)
{
    static const QRegularExpression tag(
        R"((?i)<(br ?/?|/(p|a|div|span|b|i|em|strong|font|li|td|h\d)|(p|a|img|div|span) [^<>]*=[^<>]*)>)");
    static const QRegularExpression entity(R"(&#?\w+;)");
    if (posts.filter(tag).isEmpty())
        return;
    for (QString& post : posts) {
        if (post.contains(tag) || post.contains(entity))
            post = textOfHtml(post, {});
    }
}

Document profiledAuthor(const SourceFile& file, const QString& encoding)
{
    static const QMap<QString, QString> keptAttributes{
        {"lang", attribute::language}, {"gender", "gender"}, {"age_group", "age"}, {"type", "type"}};
    Document author{QFileInfo(file.relativePath).completeBaseName(), {}, {}, {file.path, 1}};
    QXmlStreamReader xml(file.text(encoding));
    QStringList posts;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString element = xml.name().toString().toLower();
        if (element == "document" || element == "conversation")
            posts.append(xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed());
        for (const QXmlStreamAttribute& given :
             element == "author" ? xml.attributes() : QXmlStreamAttributes()) {
            const QString name = given.name().toString().toLower();
            const QString value = given.value().trimmed().toString();
            if (name == "id" && !value.isEmpty())
                author.id = value;
            else if (keptAttributes.contains(name) && !isWithheldTrait(value))
                author.attributes[keptAttributes[name]] = name == "lang" ? value.toLower() : value;
        }
    }
    if (xml.hasError()) {
        throw Error({file.path, int(xml.lineNumber())},
                    tr("This is not well-formed XML: %1").arg(xml.errorString()),
                    tr("Correct the file, or get a whole copy."));
    }
    removeMarkup(posts);
    posts.removeAll(QString());
    author.text = normalised(posts.join("\n\n"));
    author.attributes["posts"] = QString::number(posts.size());
    author.attributes[attribute::file] = file.relativePath;
    return author;
}

/// With its final slash; empty at the top of the source.
QString profileFolderOf(const QString& relativePath)
{
    return relativePath.left(relativePath.lastIndexOf('/') + 1);
}

/// The authors in or under the truth's folder, by the names that it may call them. Ids recur across languages,
/// so a truth named "en.txt" is for English alone.
QMultiHash<QString, Document*> authorsInReachOf(const SourceFile& truth, std::vector<Document>& authors)
{
    const QString named = QFileInfo(truth.relativePath).completeBaseName().toLower();
    QMultiHash<QString, Document*> reached;
    for (const QString& folder : {profileFolderOf(truth.relativePath), QString()}) {
        for (Document& author : authors) {
            const QString file = author.attributes[attribute::file];
            if (!file.startsWith(folder) ||
                (named.size() == 2 && author.attributes.value(attribute::language, named) != named))
                continue;
            // Before 2015, files were named ID_LANGUAGE_AGE_GENDER.xml.
            const QString stem = QFileInfo(file).completeBaseName();
            for (const QString& name : QSet<QString>{author.id, stem, stem.section('_', 0, 0)})
                reached.insert(name, &author);
        }
        if (!reached.isEmpty())
            break;
    }
    return reached;
}

void labelProfiledAuthor(Document& author, const ProfileTruth& row, const SourceFile& truth)
{
    for (const auto& [name, value] : row.attributes.asKeyValueRange()) {
        const QString earlier = author.attributes.value(name, value);
        if (earlier.compare(value, Qt::CaseInsensitive) != 0) {
            throw Error({truth.path, row.line},
                        tr("The truth says %1, but the %2 of %3 is already given as %4.")
                            .arg(inQuotes(value), name, inQuotes(row.id), inQuotes(earlier)),
                        tr("Correct one of them."));
        }
        author.attributes[name] = value;
    }
}

/// Returns the rows that name no author.
std::vector<ProfileTruth> joinProfileTruth(const SourceFile& truth, const QString& encoding,
                                           std::vector<Document>& authors)
{
    const QMultiHash<QString, Document*> reached = authorsInReachOf(truth, authors);
    std::vector<ProfileTruth> unused;
    for (const ProfileTruth& row : parseProfileTruth(truth, encoding)) {
        const QList<Document*> named = reached.values(row.id);
        if (named.size() > 1) {
            throw Error({truth.path, row.line},
                        tr("Both %1 and %2 have the id %3.")
                            .arg(named[1]->attributes[attribute::file], named[0]->attributes[attribute::file],
                                 inQuotes(row.id)),
                        tr("Keep each truth file in the folder of its authors."));
        }
        if (named.isEmpty())
            unused.push_back(row);
        else
            labelProfiledAuthor(*named[0], row, truth);
    }
    return unused;
}

/// A folder is a test set if its name says so, or if it says nothing and no author there has a label.
void assignProfileSets(std::vector<Document>& authors, const QString& target, std::vector<Warning>& warnings)
{
    QMap<QString, std::vector<Document*>> byFolder;
    for (Document& author : authors)
        byFolder[profileFolderOf(author.attributes[attribute::file])].push_back(&author);
    for (const auto& [folder, members] : byFolder.asKeyValueRange()) {
        const auto lacksLabel = [&](const Document* author) { return !author->attributes.contains(target); };
        const auto unlabelled = std::ranges::count_if(members, lacksLabel);
        QString set = setNamedByPath(folder);
        if (set.isEmpty())
            set = unlabelled == sizeOf(members) ? "test" : "training";
        for (Document* author : members)
            author->attributes[attribute::set] = set;
        if (unlabelled > 0) {
            const QString message =
                set == "test" ? tr("No truth was found for %1: the test set can be predicted, but not scored.")
                              : tr("No truth was found for %1, left out of training.");
            warnings.push_back({(*std::ranges::find_if(members, lacksLabel))->place,
                                message.arg(counted(unlabelled, "%n author", "%n authors"))});
        }
    }
}

/// One task for each language: `test` where there is a test set, else `cv`.
void addProfilingTasks(Corpus& corpus)
{
    const Column& sets = corpus.column(attribute::set);
    const Column* languages = corpus.findColumn(attribute::language);
    const bool several = languages != nullptr && languages->values.size() > 1;
    for (const Selection& authors :
         several ? languages->split(corpus.all()) : std::vector<Selection>(1, corpus.all())) {
        const Selection test = where(authors, [&](int author) { return sets.valueOf(author) == "test"; });
        const Selection training = labelled(corpus, without(authors, test));
        Task task{.name = "test", .target = corpus.target, .folds = {{training, test}}};
        if (training.empty() || test.empty()) {
            task.name = "cv";
            task.setting = Setting::CrossValidation;
            task.folds = crossValidationFolds(corpus, corpus.classes(), labelled(corpus, authors));
        }
        if (several)
            task.name += '-' + languages->valueOf(authors[0]);
        if (corpus.classes().valuesIn(task.training()).size() > 1)
            corpus.tasks.push_back(std::move(task));
    }
    if (languages != nullptr && !several)
        corpus.language = languages->values[0];
}

Corpus readProfiling(const SourceFiles& files, const Job& job)
{
    std::vector<Document> authors;
    for (const SourceFile& file : files.documents) {
        job.report(tr("Reading"), sizeOf(authors), sizeOf(files.documents));
        authors.push_back(profiledAuthor(file, files.options.encoding));
    }
    std::vector<Warning> warnings;
    for (const SourceFile& truth : files.gold) {
        if (const std::vector<ProfileTruth> unused = joinProfileTruth(truth, files.options.encoding, authors);
            !unused.empty())
            warnings.push_back(
                {{truth.path, unused[0].line},
                 tr("The truth names %1 without a file, first %2.")
                     .arg(counted(sizeOf(unused), "%n author", "%n authors"), inQuotes(unused[0].id))});
    }
    for (const SourceFile& truth : files.goldNearby)
        joinProfileTruth(truth, files.options.encoding, authors);

    const auto anyHas = [&](const QString& name) {
        return std::ranges::any_of(authors,
                                   [&](const Document& author) { return author.attributes.contains(name); });
    };
    const QString target = !anyHas("gender") && anyHas("label") ? "label" : "gender";
    unifyLetterCase(authors, target, warnings);
    assignProfileSets(authors, target, warnings);
    Corpus corpus = buildCorpus(authors, target, job);
    corpus.warnings = std::move(warnings);
    addProfilingTasks(corpus);
    return corpus;
}

} // namespace

Format panProfilingFormat()
{
    return {.name = "pan-profiling",
            .title = tr("PAN profiling"),
            .holdsDocuments = holdsAuthorProfile,
            .holdsGold = holdsProfileTruth,
            .read = readProfiling,
            .refusesEmptyFiles = true,
            .conventions = {
                .minorAttributes = {"extroverted", "stable", "agreeable", "conscientious", "open", "posts"}}};
}

} // namespace ductus
