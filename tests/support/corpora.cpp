#include "tests/support/corpora.h"

#include "core/corpus/task_design.h"
#include "core/experiment/runner.h"
#include "core/formats/readers/read_corpus.h"

namespace ductus {
namespace {

QString randomText(const QString& genre, const QString& gender, Random& random)
{
    const QStringList common = QString("il la che non per una con oggi casa città , . sempre dopo").split(' ');
    const QStringList typical =
        QString(gender == "F" ? "stanca andata contenta stato" : "stanco andato contento stata").split(' ');
    QStringList words{genre};
    for (int count = 8 + random.below(8); count > 0; --count) {
        const QStringList& choices = random.below(4) == 0 ? typical : common;
        words.append(choices[random.below(sizeOf(choices))]);
    }
    return words.join(' ');
}

Selection addLettered(std::vector<Document>& documents, const QString& letters, const QString& set,
                      const QString& genre)
{
    Selection added;
    for (const QChar letter : letters) {
        added.push_back(sizeOf(documents));
        Document document{QString::number(documents.size()), "text", {{"set", set}, {"file", set}}};
        if (letter != '?')
            document.attributes["gender"] = letter;
        if (!genre.isEmpty())
            document.attributes["genre"] = genre;
        documents.push_back(document);
    }
    return added;
}

} // namespace

QByteArray gxgDoc(const QByteArray& id, const QByteArray& genre, const QByteArray& gender,
                  const QByteArray& text)
{
    return "<doc id=\"" + id + "\" genre=\"" + genre + "\" gender=\"" + gender + "\">\n" + text + "\n</doc>\n";
}

QByteArray panText(const QByteArray& id, const QByteArray& author, const QByteArray& text)
{
    return "<text file=\"" + id + "\">" + (author.isEmpty() ? "" : "<author id=\"" + author + "\"/>") +
           (text.isEmpty() ? "" : "<body>" + text + "</body>") + "</text>\n";
}

CorpusPtr corpusAt(const QString& path)
{
    return readCorpus(path, {}, Job());
}

QStringList valuesOf(const Corpus& corpus, const QString& attributeName)
{
    QStringList values;
    for (const int document : corpus.all())
        values.append(corpus.column(attributeName).valueOf(document));
    return values;
}

QStringList textsOf(const Corpus& corpus)
{
    QStringList texts;
    for (const int document : corpus.all())
        texts.append(corpus.text(document));
    return texts;
}

std::vector<Document> genreDocuments(int perGenre)
{
    Random random(7);
    std::vector<Document> documents;
    for (const QString genre : {"blog", "diary", "news"}) {
        for (int number = 0; number < perGenre; ++number) {
            const QString gender = number % 2 == 0 ? "F" : "M";
            const QString set = number < perGenre * 2 / 3 ? "Training" : "Test";
            documents.push_back({QString::number(100 + number),
                                 randomText(genre, gender, random),
                                 {{"genre", genre},
                                  {"gender", gender},
                                  {"set", set.toLower()},
                                  {"file", set + '/' + genre + ".txt"}}});
        }
    }
    return documents;
}

Corpus genreCorpus(const std::vector<Document>& documents)
{
    Corpus corpus = buildCorpus(documents, "gender", Job());
    const Selection test =
        where(corpus.all(), [&](int document) { return documents[document].attributes["set"] == "test"; });
    corpus.tasks = genreTasks(corpus, without(corpus.all(), test), test);
    return corpus;
}

void writeGxgCorpus(const TempFolder& folder, bool withGold)
{
    QMap<QString, QByteArray> files;
    for (const Document& document : genreDocuments()) {
        const QByteArray id = document.id.toUtf8();
        const QByteArray genre = document.attributes["genre"].toUtf8();
        const QByteArray gender = document.attributes["gender"].toUtf8();
        const bool isTest = document.attributes["set"] == "test";
        files[document.attributes["file"]] += gxgDoc(id, genre, isTest ? "?" : gender, document.text.toUtf8());
        if (isTest && withGold)
            files["Gold/" + genre + ".gold"] += id + '\t' + gender + '\n';
    }
    for (const auto& [name, bytes] : files.asKeyValueRange())
        folder.write(name, bytes);
}

Runs trainAll(const Corpus& corpus, int threads, Seed seed)
{
    std::vector<Warning> leftOut;
    return runRecipe(corpus, builtInRecipe("default"), chooseTasks(corpus, {}, leftOut), {seed}, Job(threads));
}

Staged::Staged(const std::vector<Outcomes>& outcomes)
{
    std::vector<Document> documents;
    std::vector<Task> tasks;
    QMap<QString, Selection> tests;
    for (const Outcomes& given : outcomes) {
        Task task{.name = given.task, .target = "gender", .genre = given.task.section('-', 1)};
        if (!task.genre.isEmpty())
            task.setting = given.task.startsWith("in-") ? Setting::InGenre : Setting::CrossGenre;
        Selection& test = tests[task.genre.isEmpty() ? task.name : task.genre];
        if (test.empty())
            test = addLettered(documents, given.truth, "test", task.genre);
        task.folds = {{addLettered(documents, given.training, "training", task.genre), test}};
        tasks.push_back(task);
    }
    corpus = buildCorpus(documents, "gender", Job());
    corpus.tasks = tasks;

    for (int index = 0; index < sizeOf(tasks); ++index) {
        Run run{"toy", tasks[index], corpus.classes().valuesIn(tasks[index].training()), tasks[index].test()};
        for (const QChar letter : outcomes[index].predicted)
            run.predicted.push_back(letter == '!'   ? someoneElse
                                    : letter == '?' ? noAnswer
                                                    : int(run.classes.indexOf(letter)));
        runs.push_back(std::make_shared<const Run>(run));
    }
    results = evaluateSystem(corpus, runs, "toy");
}

QString repeated(const std::vector<std::pair<char, int>>& stretches)
{
    QString letters;
    for (const auto& [letter, count] : stretches)
        letters += QString(count, letter);
    return letters;
}

void writeMailbox(const TempFolder& folder, int authors, const QByteArray& namePrefix)
{
    QByteArray training;
    QByteArray test;
    for (int author = 0; author < authors; ++author) {
        const QByteArray name = namePrefix + QByteArray::number(author);
        const auto textLike = [](int other) { return "regards from desk" + QByteArray::number(other * 37); };
        for (int message = 0; message < 2 + author / 2; ++message)
            training += panText(name + '-' + QByteArray::number(message), name, textLike(author));
        for (int message = 0; message < 3; ++message)
            test += panText(name + '-' + QByteArray::number(message), name,
                            textLike(message < author % 4 ? authors - 1 - message : author));
    }
    folder.write("BigTrain.xml", "<training>\n" + training + "</training>\n");
    folder.write("BigTest.xml", "<testing>\n" + test + "</testing>\n");
}

} // namespace ductus
