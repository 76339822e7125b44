#include "tests/support/audits.h"

namespace ductus {

Document genreDocument(const QString& genre, const QString& set, const QString& gender, const QString& text)
{
    return {
        "1", text, {{"genre", genre}, {"gender", gender}, {"set", set}, {"file", set + '/' + genre + ".txt"}}};
}

std::vector<Document> flawedDocuments()
{
    std::vector<Document> documents = genreDocuments();
    documents[59].text = documents[30].text;
    for (int number = 0; number < 80; ++number) {
        const bool isTest = number >= 40;
        const bool isF = number % 2 == 0;
        const QString word = isF == isTest ? "quindi" : "dunque";
        documents.push_back(genreDocument("blog", isTest ? "test" : "training", isF ? "F" : "M",
                                          QString("n%1 %2 m%1").arg(number).arg(word)));
        documents.back().id = QString::number(200 + number);
    }
    return documents;
}

QMap<QString, Finding> findingsOf(const Corpus& corpus, const QString& kind)
{
    QMap<QString, Finding> found;
    for (const Finding& finding : audit(corpus, Job())) {
        if (finding.kind == kind)
            found.insert(finding.place, finding);
    }
    return found;
}

QStringList instanceNames(const Finding& finding)
{
    QStringList names;
    for (const Finding::Instance& instance : finding.instances)
        names.append(instance.name.text());
    return names;
}

} // namespace ductus
