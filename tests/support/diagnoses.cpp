#include "tests/support/diagnoses.h"

namespace ductus {

Study trainedStudy(Corpus corpus)
{
    const auto shared = std::make_shared<const Corpus>(std::move(corpus));
    return {shared, trainAll(*shared)};
}

Study plantedStudy(const QString& language, int perGenre)
{
    std::vector<Document> documents = genreDocuments(perGenre);
    for (Document& document : documents) {
        const auto& attributes = document.attributes;
        if (attributes["genre"] == "news" ? attributes["set"] == "test" : attributes["gender"] == "M")
            document.text += " attraverso attraverso attraverso";
    }
    Corpus corpus = genreCorpus(documents);
    corpus.language = language;
    return trainedStudy(std::move(corpus));
}

std::vector<Document> documentsOfClasses(int count)
{
    std::vector<Document> documents = genreDocuments();
    for (int index = 0; index < sizeOf(documents); ++index) {
        const QChar letter('A' + index % count);
        documents[index].attributes["gender"] = letter;
        if (index % 4 != 3)
            documents[index].text += ' ' + QString(6, letter);
    }
    return documents;
}

Diagnosis diagnosisOf(const Study& study, const QString& task, const QString& label)
{
    const RunPtr run = findRun(study.runs, "default", task);
    if (!run)
        throw Error(QString("There is no run on %1.").arg(task));
    return {study.corpus, study.runs, run, label};
}

QMap<QString, Sheet> viewsOf(const Diagnosis& diagnosis)
{
    const Job job;
    const Runs rivals = rivalsOf(diagnosis);
    return {{"skew", skewSheet(diagnosis)},
            {"cause", causeSheet(diagnosis, {}, job)},
            {"model", modelSheet(diagnosis, job)},
            {"slices", slicesSheet(diagnosis, job)},
            {"errors", errorsSheet(diagnosis)},
            {"transfer", transferSheet(diagnosis, job)},
            {"rival", rivalSheet(diagnosis, rivals.empty() ? nullptr : rivals[0])}};
}

} // namespace ductus
