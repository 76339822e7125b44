#include "core/formats/tables/assign_roles.h"

#include "core/base/registry.h"
#include "core/base/sha256.h"
#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/corpus/size_limits.h"
#include "core/corpus/task_design.h"
#include "core/formats/tables/distinct_ids.h"
#include "core/formats/tables/label_spellings.h"
#include "core/formats/tables/labels.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

/// "it" for "it", "ita", "it-IT" and "Italian"; empty for what is no language.
QString languageCodeFor(const QString& value)
{
    QLocale::Language language = QLocale::codeToLanguage(plainLanguageCode(value));
    for (int each = QLocale::C + 1; each <= QLocale::LastLanguage; ++each) {
        if (QLocale::languageToString(QLocale::Language(each)).compare(value, Qt::CaseInsensitive) == 0)
            language = QLocale::Language(each);
    }
    return language > QLocale::C ? QLocale::languageToCode(language) : QString();
}

class RoleAssignment {
public:
    RoleAssignment(std::vector<Document>& documents, Roles roles, const Roles& chosen, Place place,
                   std::vector<Warning> warnings, const Job& job)
        : m_documents(documents), m_roles(std::move(roles)), m_chosen(chosen), m_place(std::move(place)),
          m_warnings(std::move(warnings)), m_job(job)
    {
    }

    /// `isGeneral` is false for a corpus that a format of its own has made already.
    Corpus build(const Selection& leftOut, bool isGeneral, std::vector<Column> plain = {})
    {
        const auto reportStep = [&](int done) { m_job.report(tr("Finding sets and labels"), done, 3); };
        reportStep(0);
        assignSplit();
        nameRemainingSets();
        reportStep(1);
        const bool hasGenres = assignGenre();
        reportStep(2);
        assignTarget();
        if (isGeneral)
            makeIdsDistinct(m_documents, m_warnings, m_job);
        Corpus corpus = buildCorpus(m_documents, m_roles.target, m_job, std::move(plain));
        corpus.warnings = std::move(m_warnings);
        corpus.reading = {.genre = m_roles.genre, .split = m_roles.split};
        const bool areWorks = isGeneral && corpus.column(attribute::file).values.size() == corpus.size();
        if (!areWorks && corpus.size() > 2 && corpus.classes().values.size() == corpus.size()) {
            corpus.warnings.push_back(
                {m_place,
                 tr("The target %1 has as many classes as there are documents (%2), as an id has, so "
                    "there is no task.")
                     .arg(inQuotes(corpus.target), formatCount(corpus.size())),
                 {ReadingOption::Target}});
        } else {
            addTasksFrom({m_chosen.split != noRole && corpus.target != attribute::set, hasGenres, leftOut},
                         corpus, m_place);
        }
        if (areWorks)
            dropFoldsOfLoneWorks(corpus);
        // The same documents with another target or other tasks must not share a study's runs.
        const QStringList identity = QStringList{corpus.hash, corpus.target} + corpus.taskNames();
        corpus.hash = sha256Of(identity.join('\n').toUtf8()).toHex();
        return corpus;
    }

private:
    void dropFoldsOfLoneWorks(Corpus& corpus) const
    {
        const auto isFolded = [](const Task& task) { return task.setting == Setting::CrossValidation; };
        if (corpus.classes().values.size() == sizeOf(labelled(corpus, corpus.all())) &&
            std::erase_if(corpus.tasks, isFolded) > 0)
            corpus.warnings.push_back({m_place,
                                       tr("Each class has one document, which cannot be both learned and "
                                          "tested. Cut the documents into samples, or add more."),
                                       {ReadingOption::SampleWords}});
    }

    /// Without both sides of a split the rows would be pooled, and the user's test set trained on.
    void refuseUnknownSets(const QHash<QString, QString>& setOf) const
    {
        QSet<SetKind> kinds;
        const Document* unknown = nullptr;
        QHash<QString, SetKind> kindOf;
        for (const Document& document : m_documents) {
            const QString value = document.attributes.value(m_roles.split);
            const QString set = setOf.value(value, document.attributes.value(attribute::set));
            if (!kindOf.contains(set))
                kinds.insert(kindOf[set] = set.isEmpty() ? SetKind::Training : kindOfSet(set));
            if (unknown == nullptr && kindOf[set] == SetKind::Other && set != u"all" && set != u"unassigned" &&
                !document.attributes.value(m_roles.target).isEmpty())
                unknown = &document;
        }
        if (unknown != nullptr && !(kinds.contains(SetKind::Training) &&
                                    (kinds.contains(SetKind::Test) || kinds.contains(SetKind::Validation))))
            throw Error(unknown->place,
                        tr("The split %1 is not known as a training, validation or test set.")
                            .arg(inQuotes(unknown->attributes.value(m_roles.split))),
                        tr("Write train, dev or test in its place, or do without a split."),
                        {ReadingOption::Split, noRole});
    }

    QStringList valuesOf(const QString& name) const
    {
        QSet<QString> values;
        for (const Document& document : m_documents) {
            m_job.throwIfCancelled();
            values.insert(document.attributes.value(name));
        }
        values.remove({});
        QStringList sorted = values.values();
        sorted.sort();
        return sorted;
    }

    /// What the user asked for must be done; what was only recognised may be declined.
    void decline(const QString& asked, const QString& cause, const QString& remedy, ReadingOption option)
    {
        if (!asked.isEmpty())
            throw Error(m_place, cause, remedy, {option});
        m_warnings.push_back({m_place, cause + ' ' + tr("It is kept as a plain attribute.")});
    }

    void assignSplit()
    {
        if (m_roles.split.isEmpty() || m_roles.split == attribute::set)
            return;
        static const QRegularExpression oneWord(R"(^\p{L}\p{Ll}*([ _-]?set)?$|^\p{Lu}+$)");
        const QStringList values = valuesOf(m_roles.split);
        QHash<QString, QString> setOf;
        bool isUnderstood = values.isEmpty();
        for (const QString& value : values) {
            const QString plain = plainKeyword(value);
            const SetKind kind = kindOfSet(plain);
            isUnderstood = isUnderstood || kind != SetKind::Other || value == "all";
            setOf[value] = kind != SetKind::Other && oneWord.match(plain).hasMatch() ? nameOf(kind) : value;
        }
        if (!isUnderstood || values.size() > maxCorpusGenres) {
            decline(m_chosen.split,
                    tr("%1 gives no split: its values (%2) do not name training and test sets.")
                        .arg(inQuotes(m_roles.split), listed(values, 4)),
                    tr("Write train, dev or test in the column of the split."), ReadingOption::Split);
            m_roles.split.clear();
            return;
        }
        if (std::ranges::any_of(values,
                                [](const QString& value) { return kindOfSet(value) == SetKind::Other; }))
            refuseUnknownSets(setOf);
        for (Document& document : m_documents) {
            m_job.throwIfCancelled();
            if (const QString value = document.attributes.value(m_roles.split); !value.isEmpty())
                document.attributes[attribute::set] = setOf[value];
            if (m_roles.split == attributeNameFor(attribute::set))
                document.attributes.remove(m_roles.split);
        }
    }

    /// Beside a test set and no training set, the rest is for training.
    void nameRemainingSets()
    {
        const QStringList sets = valuesOf(attribute::set);
        const auto has = [&](SetKind kind) {
            return std::ranges::any_of(sets, [&](const QString& set) { return kindOfSet(set) == kind; });
        };
        const bool lacksTraining = !has(SetKind::Training) && (has(SetKind::Test) || has(SetKind::Validation));
        const QString rest = sets.isEmpty() ? "all" : lacksTraining ? nameOf(SetKind::Training) : "unassigned";
        for (Document& document : m_documents) {
            m_job.throwIfCancelled();
            if (QString& set = document.attributes[attribute::set]; set.isEmpty())
                set = rest;
        }
    }

    /// Whether there are genres to make tasks of.
    bool assignGenre()
    {
        if (const qsizetype count = valuesOf(m_roles.genre).size(); count > maxCorpusGenres) {
            decline(m_chosen.genre,
                    tr("%1 has %2 values, more than the limit of %3 genres.")
                        .arg(inQuotes(m_roles.genre), formatCount(count), formatCount(maxCorpusGenres)),
                    tr("Choose an attribute with fewer values."), ReadingOption::Genre);
            m_roles.genre.clear();
        }
        const bool staysAsTarget = m_roles.target == attribute::genre && m_roles.genre.isEmpty();
        if (m_roles.genre != attribute::genre && !staysAsTarget)
            replaceGenre();
        if (m_roles.genre.isEmpty())
            return false;
        unifyLetterCase(m_documents, attribute::genre, m_warnings);
        const auto lacksGenre = [](const Document& document) {
            return document.attributes.value(attribute::genre).isEmpty();
        };
        const bool hasGenres = valuesOf(attribute::genre).size() > 1;
        if (const auto count = std::ranges::count_if(m_documents, lacksGenre); count > 0 && hasGenres)
            m_warnings.push_back(
                {std::ranges::find_if(m_documents, lacksGenre)->place,
                 tr("The genre tasks do not test %1 with no genre.").arg(countedDocuments(count))});
        return hasGenres;
    }

    void replaceGenre()
    {
        const QString former = "doc_" + attribute::genre;
        for (Document& document : m_documents) {
            m_job.throwIfCancelled();
            const QString genre = document.attributes.value(m_roles.genre);
            if (document.attributes.contains(attribute::genre))
                document.attributes[former] = document.attributes.take(attribute::genre);
            if (!genre.isEmpty())
                document.attributes[attribute::genre] = genre;
        }
        if (m_roles.target == attribute::genre)
            m_roles.target = former;
    }

    void assignTarget()
    {
        if (m_roles.target.isEmpty()) {
            m_roles.target =
                columnMeantBy("label", attributeNamesOf(m_documents, m_job)).isEmpty() ? "label" : "no_label";
            m_warnings.push_back({m_place,
                                  tr("No labels were recognised, so there is no task. If an attribute "
                                     "holds them, make it the target."),
                                  {ReadingOption::Target}});
            return;
        }
        clearMissingLabels(m_documents, m_roles.target, m_chosen, m_warnings, m_job);
        settleSeveralLabels(m_documents, m_roles.target, m_chosen, m_job);
        // Two files may differ in case alone, and their keys must stay apart.
        if (m_roles.target != attribute::file)
            unifyLabels(m_documents, m_roles.target, m_warnings);
    }

    std::vector<Document>& m_documents;
    Roles m_roles; ///< The attributes themselves; empty where there is none.
    const Roles& m_chosen;
    Place m_place;
    std::vector<Warning> m_warnings;
    const Job& m_job;
};

} // namespace

Document documentOf(const Corpus& corpus, int place, const Place& source)
{
    Document document{corpus.ids[place], corpus.text(place), {}, source};
    for (const Column& column : corpus.columns) {
        if (column.has(place))
            document.attributes[column.name] = column.valueOf(place);
    }
    return document;
}

QStringList attributeNamesOf(const std::vector<Document>& documents, const Job& job)
{
    QSet<QString> names;
    for (const Document& document : documents) {
        job.throwIfCancelled();
        for (auto entry = document.attributes.begin(); entry != document.attributes.end(); ++entry)
            names.insert(entry.key());
    }
    QStringList sorted = names.values();
    sorted.sort();
    return sorted;
}

void refuseColumnRoles(const Roles& chosen, const QString& source)
{
    if (chosen.text.isEmpty() && chosen.id.isEmpty())
        return;
    throw Error({source},
                tr("This corpus is not a table, so it has no column %1.")
                    .arg(inQuotes(chosen.text.isEmpty() ? chosen.id : chosen.text)),
                tr("Choose no column for its text or its ids."), {ReadingOption::Format, "table"});
}

Corpus assignRoles(std::vector<Document>& documents, const Roles& chosen, std::vector<Warning> warnings,
                   const Job& job, std::vector<Column> plain)
{
    const Place place{documents.front().place.file};
    QStringList names = attributeNamesOf(documents, job) + namesOf(plain);
    names.sort();
    if (chosen.target != attribute::set && chosen.split != attribute::set)
        names.removeOne(attribute::set);
    const Roles roles = rolesAmong(names, {noRole, chosen.target, chosen.genre, chosen.split}, place, warnings);
    Corpus corpus = RoleAssignment(documents, roles, chosen, place, std::move(warnings), job)
                        .build({}, true, std::move(plain));

    if (const Column* languages = corpus.findColumn(columnsNamed(known_headings::language, names).value(0))) {
        QSet<QString> codes;
        for (const QString& value : languages->values.mid(0, 10))
            codes.insert(languageCodeFor(value));
        corpus.language = codes.size() == 1 ? *codes.begin() : QString();
    }
    return corpus;
}

Corpus reassignRoles(Corpus corpus, const Roles& chosen, const QString& source, const Job& job)
{
    refuseColumnRoles(chosen, source);
    const QStringList names = namesOf(corpus.columns);
    Roles wanted{noRole, chosen.target.isEmpty() ? corpus.target : chosen.target, chosen.genre,
                 chosen.split.isEmpty() ? noRole : chosen.split};
    if (wanted.target == "id")
        throw Error({source}, tr("The ids cannot be the target: there would be as many classes as documents."),
                    tr("Choose from %1.").arg(listed(names)), {ReadingOption::Target});
    const Roles roles = rolesAmong(names, wanted, {source}, corpus.warnings);
    if (chosen.split.isEmpty() && chosen.oneVsRest.isEmpty() && roles.target == corpus.target &&
        roles.genre == columnMeantBy(attribute::genre, names))
        return corpus;

    std::vector<Document> documents;
    for (const int index : corpus.all()) {
        job.throwIfCancelled();
        documents.push_back(documentOf(corpus, index, {source}));
    }
    // What the reader kept out of its folds, such as copies of a message, stays out.
    Selection leftOut;
    if (corpus.tasks.size() == 1 && corpus.tasks[0].setting == Setting::CrossValidation)
        leftOut = without(labelled(corpus, corpus.all()), corpus.tasks[0].test());
    Corpus reassigned = RoleAssignment(documents, roles, chosen, {source}, std::move(corpus.warnings), job)
                            .build(leftOut, false);
    reassigned.language = corpus.language;
    reassigned.notice = corpus.notice;
    reassigned.groups = corpus.groups;
    return reassigned;
}

} // namespace ductus
