// The PAN 2011 authorship corpus: sets such as LargeTrain, LargeValid and LargeTest+, one to a file, with the
// authors of each tested set in a ground-truth file.

#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/formats/readers/format.h"
#include "core/formats/readers/pan11_parser.h"
#include "core/formats/tables/gold.h"
#include "core/text/decoding.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ductus {
namespace {

constexpr auto ignoreCase = QRegularExpression::CaseInsensitiveOption;

struct Pan11Set {
    QString name;
    QString path;
    bool isTraining = false;
    Selection documents;

    /// What the sets of one problem share: "large" for LargeTrain and LargeTest+.
    QString problem() const
    {
        static const QRegularExpression role(R"([\s_.-]*(train(ing)?|valid(ation)?|dev|test(ing)?)[\s_.-]*\+?)",
                                             ignoreCase);
        return name.toCaseFolded().remove(role);
    }
    bool isOpen() const { return name.endsWith('+'); }
    bool isValidation() const { return name.contains("valid", Qt::CaseInsensitive); }
};

/// Whether a tested set's name says more than its role, as "LargeTest" does and "test" does not.
bool namesItsProblem(const QString& setName)
{
    static const QRegularExpression pattern(R"(.(test|valid)\+?$)", ignoreCase);
    return pattern.match(setName).hasMatch();
}

bool startsLikePan11(const SourceFile& file)
{
    static const QRegularExpression start(
        R"(^\s*(<[?!][^>]*>\s*)*<(training|testing|results)\b|<text\s+file\s*=)", ignoreCase);
    return start.match(file.head).hasMatch();
}

/// Ground truth can have the root <testing> too; it differs in having no bodies.
bool hasOnlyAuthors(const SourceFile& file)
{
    return !file.head.contains("<body", Qt::CaseInsensitive) &&
           !file.head.contains("<training", Qt::CaseInsensitive) &&
           (file.head.contains("<author", Qt::CaseInsensitive) ||
            file.head.contains("<results", Qt::CaseInsensitive));
}

bool holdsPan11Documents(const SourceFile& file)
{
    return startsLikePan11(file) && !hasOnlyAuthors(file);
}

bool holdsPan11Gold(const SourceFile& file)
{
    return startsLikePan11(file) && hasOnlyAuthors(file);
}

/// A submission has the format of ground truth, so a name that says "truth" or "gold" counts for more.
const QRegularExpression& truthWord()
{
    static const QRegularExpression word(R"([\s_.-]*((ground[\s_.-]*)?truth|gold)[\s_.-]*)", ignoreCase);
    return word;
}

class Pan11Reader {
public:
    explicit Pan11Reader(const SourceFiles& files) : m_files(files) {}

    Corpus read(const Job& job)
    {
        for (const SourceFile& file : m_files.documents) {
            job.report(tr("Reading"), sizeOf(m_sets), sizeOf(m_files.documents));
            readSet(file);
        }
        refuseRepeatedIds(m_documents, job);
        for (const SourceFile& file : m_files.gold) {
            job.throwIfCancelled();
            if (!joinTruth(file, true))
                m_warnings.push_back({{file.path, 1},
                                      tr("Not used as ground truth: it needs “truth” or “gold” in its name, "
                                         "and a test set with its name or ids.")});
        }
        for (const SourceFile& file : m_files.goldNearby)
            joinTruth(file, false);

        Corpus corpus = buildCorpus(m_documents, attribute::author, job);
        for (const Pan11Set& set : m_sets) {
            warnOfMissingAuthors(corpus, set);
            if (!set.isTraining)
                addTask(corpus, set);
        }
        std::ranges::stable_sort(corpus.tasks, {},
                                 [](const Task& task) { return std::pair(task.kind, task.name); });
        corpus.warnings = std::move(m_warnings);
        return corpus;
    }

private:
    void readSet(const SourceFile& file)
    {
        Pan11File parsed = parsePan11(file.path, file.text(m_files.options.encoding), true, m_warnings);
        const bool isTraining = parsed.root.isEmpty() ? parsed.records[0].attributes.contains(attribute::author)
                                                      : parsed.root == "training";
        Pan11Set set{QFileInfo(file.relativePath).completeBaseName(), file.path, isTraining};
        if (const auto twin = std::ranges::find(m_sets, set.name, &Pan11Set::name); twin != m_sets.end()) {
            throw Error({file.path, 1}, tr("The set %1 is also in %2.").arg(inQuotes(set.name), twin->path),
                        tr("Rename or remove one of the files."));
        }
        for (Document& document : parsed.records) {
            document.attributes[attribute::set] = set.name;
            document.attributes[attribute::file] = file.relativePath;
            set.documents.push_back(sizeOf(m_documents));
            m_documents.push_back(std::move(document));
        }
        m_sets.push_back(std::move(set));
    }

    std::vector<Document*> documentsOf(const Pan11Set& set)
    {
        std::vector<Document*> documents;
        for (const int index : set.documents)
            documents.push_back(&m_documents[index]);
        return documents;
    }

    Gold readTruth(const SourceFile& file)
    {
        Gold gold{file.path};
        for (const Document& record :
             parsePan11(file.path, file.text(m_files.options.encoding), false, m_warnings).records)
            gold.rows.push_back({record.id, record.attributes[attribute::author], record.place.line});
        return gold;
    }

    /// Joins the file to the set that it names or, failing that, to the one set that has its ids.
    bool joinTruth(const SourceFile& file, bool isInSource)
    {
        if (!truthWord().match(file.relativePath).hasMatch())
            return false;
        const QString named = normalised(QFileInfo(file.path).completeBaseName()).remove(truthWord());
        std::vector<const Pan11Set*> candidates;
        for (const Pan11Set& set : m_sets) {
            if (set.name.compare(named, Qt::CaseInsensitive) == 0) {
                joinGold(readTruth(file), documentsOf(set), attribute::author, m_warnings);
                return true;
            }
            // Ids may repeat across sets, so they count for nothing against names that disagree.
            if (namesItsProblem(named) && namesItsProblem(set.name))
                continue;
            // Outside the source, only a file that shows one of the set's ids is worth reading.
            if (!set.isTraining &&
                (isInSource || file.head.contains('"' + m_documents[set.documents[0]].id + '"')))
                candidates.push_back(&set);
        }
        if (candidates.empty())
            return false;

        const Gold gold = readTruth(file);
        std::erase_if(candidates, [&](const Pan11Set* set) {
            return std::ranges::none_of(set->documents,
                                        [&](int index) { return m_documents[index].id == gold.rows[0].id; });
        });
        if (candidates.size() > 1) {
            throw Error(
                {file.path, 1},
                tr("The ground truth has ids of both %1 and %2.").arg(candidates[0]->name, candidates[1]->name),
                tr("Name it after its set, as in GroundTruth%1.xml.").arg(candidates[0]->name));
        }
        if (!candidates.empty())
            joinGold(gold, documentsOf(*candidates[0]), attribute::author, m_warnings);
        return !candidates.empty();
    }

    void warnOfMissingAuthors(const Corpus& corpus, const Pan11Set& set)
    {
        const Selection unlabelled = without(set.documents, labelled(corpus, set.documents));
        if (unlabelled.empty())
            return;
        m_warnings.push_back(
            {m_documents[unlabelled[0]].place,
             set.isTraining
                 ? tr("Training leaves out %1 without an author.").arg(countedDocuments(sizeOf(unlabelled)))
                 : tr("No ground truth was found for %1: it can be read and predicted, but not scored.")
                       .arg(set.name)});
    }

    const Pan11Set* trainingFor(const Pan11Set& tested) const
    {
        const Pan11Set* last = nullptr;
        int trainingSets = 0;
        for (const Pan11Set& set : m_sets) {
            if (!set.isTraining)
                continue;
            if (set.problem() == tested.problem())
                return &set;
            last = &set;
            ++trainingSets;
        }
        // A lone training set serves any test set, unless the names say that they are of different problems.
        const bool namesDisagree = last != nullptr && last->problem() != last->name.toCaseFolded() &&
                                   !last->problem().isEmpty() && namesItsProblem(tested.name);
        return trainingSets == 1 && !namesDisagree ? last : nullptr;
    }

    static Selection byOtherAuthors(const Corpus& corpus, const Selection& documents, int example)
    {
        const std::vector<int>& authors = corpus.classes().codes;
        return where(labelled(corpus, documents),
                     [&](int document) { return authors[document] != authors[example]; });
    }

    void addTask(Corpus& corpus, const Pan11Set& tested)
    {
        const Pan11Set* training = trainingFor(tested);
        if (training == nullptr) {
            m_warnings.push_back(
                {{tested.path, 1},
                 tr("%1 has no training set of its name, such as LargeTrain for LargeTest.").arg(tested.name)});
            return;
        }
        Task task{.name = tested.name,
                  .target = attribute::author,
                  .folds = {{labelled(corpus, training->documents), tested.documents}}};
        if (corpus.classes().valuesIn(training->documents).size() == 1)
            task.kind = TaskKind::Verification;
        else if (tested.isOpen())
            task.kind = TaskKind::Open;
        for (const Pan11Set& set : m_sets) {
            if (set.isValidation() && !tested.isValidation() && set.problem() == tested.problem() &&
                set.isOpen() == tested.isOpen())
                task.validation = labelled(corpus, set.documents);
            if (task.kind == TaskKind::Verification && set.isTraining)
                task.background =
                    united(task.background, byOtherAuthors(corpus, set.documents, task.folds[0].training[0]));
        }
        corpus.tasks.push_back(std::move(task));
    }

    const SourceFiles& m_files;
    std::vector<Document> m_documents;
    std::vector<Pan11Set> m_sets;
    std::vector<Warning> m_warnings;
};

} // namespace

Format pan11Format()
{
    return {.name = "pan11",
            .title = "PAN 2011",
            .defaultLanguage = "en",
            .holdsDocuments = holdsPan11Documents,
            .holdsGold = holdsPan11Gold,
            .read = [](const SourceFiles& files, const Job& job) { return Pan11Reader(files).read(job); },
            .refusesEmptyFiles = true,
            .conventions = {.scoring = Scoring::Pan2011, .hasMessages = true}};
}

} // namespace ductus
